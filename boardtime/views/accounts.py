"""The pages for changing, downloading or deleting one's own account."""

from functools import partial

from django.contrib.auth import logout
from django.http import FileResponse, HttpResponse
from django.urls import reverse

from boardtime.exports.files import account_file
from boardtime.privacy.anonymizing import still_playing
from boardtime.privacy.leaving import delete_account, leagues_left_empty
from boardtime.privacy.renaming import rename_account
from league.forms.accounts import DeletionForm, NameForm
from league.views.forms import form_page, posted
from league.views.pages import Request, page
from tournaments.models import Entry


@page
def rename(request: Request) -> HttpResponse:
    return form_page(
        request,
        NameForm(initial={"name": request.actor.signed_in().name}, **posted(request)),
        partial(rename_account, request.actor),
        title="Change your name",
        intro="Your leagues will show the new name too. Your teams keep their names.",
        button="Save",
        back=reverse("account"),
        then=reverse("account"),
        done="Your name is saved.",
    )


@page
def export(request: Request) -> FileResponse:
    return account_file(request.actor)


@page
def delete(request: Request) -> HttpResponse:
    def act(anonymize: bool, sure: bool, password: str = "") -> None:
        delete_account(request.actor, password, anonymize)
        logout(request)

    entries = Entry.objects.filter(coach__in=request.actor.people())
    return form_page(
        request,
        DeletionForm(request.actor.signed_in(), **posted(request)),
        act,
        title="Delete your account?",
        button="Delete my account",
        danger=True,
        back=reverse("account"),
        then=reverse("home"),
        done="Your account is deleted.",
        template="boardtime/people/delete_account.html",
        slow=True,
        playing=still_playing(entries).select_related("tournament"),
        left_empty=leagues_left_empty(request.actor),
    )
