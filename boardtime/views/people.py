"""The pages that change a person in every app at once."""

from functools import partial
from typing import Any

from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse

from boardtime.privacy.anonymizing import (
    account_going_with,
    anonymize,
    authorize_anonymizing,
    check_free_to_go,
)
from boardtime.privacy.merging import merge_people
from boardtime.privacy.roles import change_person_and_roles
from boardtime.privacy.unlinking import linked_account, unlink_account
from league.errors import Conflict
from league.forms.fields import values_of
from league.forms.people import AnonymizeForm, ClaimForm, MergeForm, PersonForm
from league.models import Actor, League, Person
from league.queries.access import authorize, rights_in
from league.queries.claims import coach_to_claim
from league.rules.access import Action
from league.services.people.claims import claim_record
from league.views.forms import confirm_page, form_page, posted
from league.views.pages import Request, page
from tournaments.models import Entry


def _page_after(actor: Actor, league: League) -> str:
    """The league's people, unless the change took that page from whoever made it."""
    if rights_in(actor, league).may(Action.MANAGE_PEOPLE):
        return reverse("people", args=[league.id])
    return reverse("home")


@page
def edit(request: Request, person: Person) -> HttpResponse:
    def act(**changes: Any) -> str:
        change_person_and_roles(request.actor, person, **changes)
        return _page_after(request.actor, person.league)

    authorize(request.actor, Action.MANAGE_PEOPLE, person.league)
    initial = values_of(person, PersonForm)
    initial["roles"] = [held.role for held in person.league_roles.all()]
    form = PersonForm(person.league, initial=initial, **posted(request))
    if person.account or person.guardian:
        note = "For staff to look up. Changing it does not change where mail goes."
        form.fields["email"].help_text = note
    return form_page(
        request,
        form,
        act,
        title=person.name,
        button="Save",
        back=reverse("people", args=[person.league_id]),
        done="Saved.",
        template="league/people/edit.html",
        league=person.league,
        person=person,
    )


@page
def unlink(request: Request, person: Person) -> HttpResponse:
    def act() -> str:
        unlink_account(request.actor, person)
        return _page_after(request.actor, person.league)

    authorize(request.actor, Action.MANAGE_PEOPLE, person.league)
    account = linked_account(person)
    intro = (
        f"That account will no longer act as {person.name} or their children, or get "
        "their mail, and its holder is told. The record keeps its teams, results and "
        "roles, and loses its PINs. You can then invite the right person."
    )
    if person.name_when_linked not in ("", person.name):
        intro += f" The record's name goes back to {person.name_when_linked}."
    return confirm_page(
        request,
        act,
        title=f"Unlink {account.email} from {person.name}?",
        intro=intro,
        button="Unlink",
        danger=True,
        back=person.get_absolute_url(),
        then=None,
        done="The account is unlinked.",
        league=person.league,
    )


@page
def merge(request: Request, person: Person) -> HttpResponse:
    def act(duplicate: Person, sure: bool) -> None:
        merge_people(request.actor, person, duplicate)

    authorize(request.actor, Action.MANAGE_PEOPLE, person.league)
    return form_page(
        request,
        MergeForm(person, **posted(request)),
        act,
        title=f"Merge a duplicate into {person.name}",
        intro=f"{person.name} keeps this name and takes over the other record's "
        "teams, results, roles and sign-in. The other record is then removed.",
        button="Merge",
        danger=True,
        back=person.get_absolute_url(),
        then=reverse("people", args=[person.league_id]),
        done="Merged.",
        league=person.league,
    )


@page
def anonymize_record(request: Request, person: Person) -> HttpResponse:
    def act(sure: bool) -> str:
        anonymize(request.actor, person)
        if own and unused_account:
            return reverse("home")
        return back

    authorize_anonymizing(request.actor, person)
    own = request.actor.is_author(person.id)
    back = reverse("own_records") if own else reverse("people", args=[person.league_id])
    title = f"Anonymize {person.name}?"
    if request.method != "POST":
        try:
            check_free_to_go(person)
        except Conflict as refusal:
            context = {"title": title, "refusal": refusal, "back": back}
            return render(request, "boardtime/cannot_delete.html", context)
    unused_account = account_going_with(person)
    return form_page(
        request,
        AnonymizeForm(**posted(request)),
        act,
        title=title,
        button="Anonymize",
        danger=True,
        back=back,
        done="The record is anonymized.",
        template="boardtime/people/anonymize.html",
        person=person,
        unused_account=unused_account,
    )


@page
def claim(request: Request, entry: Entry) -> HttpResponse:
    account = request.actor.signed_in()
    coach = coach_to_claim(entry.coach)
    return form_page(
        request,
        ClaimForm(**posted(request)),
        partial(claim_record, request.actor, coach),
        title=f"Are you {coach}?",
        intro="If the commissioner agrees, "
        f"you will act for {entry} when you sign in as {account.email}.",
        button="Ask the commissioner",
        back=entry.get_absolute_url(),
        then=entry.get_absolute_url(),
        done="The commissioner has your request. "
        "You will get a notice once it is decided.",
        tournament=entry.tournament,
    )
