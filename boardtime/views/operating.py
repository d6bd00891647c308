from functools import partial

from django import forms
from django.conf import settings
from django.http import HttpResponse

from boardtime.hosting import operating
from league.views.forms import form_page, posted
from league.views.pages import Request, page


class FounderForm(forms.Form):
    email = forms.EmailField(
        label="Let this account create leagues", help_text="The address that they sign in with."
    )
    stop = forms.BooleanField(required=False, widget=forms.HiddenInput)


@page
def operator(request: Request) -> HttpResponse:
    allow = partial(operating.set_founder, request.actor)
    return form_page(
        request,
        FounderForm(**posted(request)),
        lambda email, stop: allow(email, not stop),
        title="This installation",
        button="Allow",
        back="",
        then=request.path,
        done="Saved.",
        template="boardtime/operator.html",
        status=operating.status(request.actor),
        open_to_new_leagues=settings.OPEN_TO_NEW_LEAGUES,
        founders=operating.founders(request.actor),
    )
