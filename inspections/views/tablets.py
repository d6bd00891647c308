from functools import partial

from django import forms
from django.conf import settings
from django.contrib.auth import logout
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from inspections.forms.tablets import PinForm, ReviewForm, TabletForm
from inspections.models import HeldUpload, Tablet
from inspections.queries.station.tablets import (
    PAIRING_MINUTES,
    officials,
    tablet_to_pair,
)
from inspections.services.station import tablets
from inspections.services.station.uploads import review_uploads
from league.errors import Conflict
from league.models import Person
from league.queries.access import acting_person, authorize, rights_in
from league.rules.access import Action
from league.views.forms import confirm_page, form_page, posted
from league.views.pages import Request, page
from tournaments.models import Tournament

COOKIE = "tablet"
COOKIE_SECONDS = 365 * 24 * 60 * 60


@page
def tablet_list(request: Request, tournament: Tournament) -> HttpResponse:
    authorize(request.actor, Action.PAIR_TABLET, tournament)
    form, pairing, link = TabletForm(**posted(request)), None, ""
    if form.is_valid():
        # Shown at once, since only the link's hash is kept.
        try:
            pairing, link = tablets.offer_pairing(
                request.actor, tournament, form.cleaned_data["name"]
            )
        except Conflict as refusal:
            form.add_error("name", refusal.message)
    context = {
        "tournament": tournament,
        "form": form,
        "pairing": pairing,
        "link": link,
        "minutes": PAIRING_MINUTES,
        "tablets": tournament.tablets.all(),
        "pins": [pin.person for pin in tournament.pins.select_related("person")],
        "held": HeldUpload.objects.visible_to(request.actor)
        .waiting()
        .filter(entry__tournament=tournament),
    }
    return render(request, "inspections/tablets/list.html", context)


@page
def pair(request: Request, token: str) -> HttpResponse:
    tablet = tablet_to_pair(token)
    if request.method != "POST":
        context = {
            "title": f"Use this device as “{tablet}”?",
            "intro": (
                f"It becomes an inspection station for {tablet.tournament}, opened by "
                "officials' PINs. Anyone who is signed in here is signed out."
            ),
            "form": forms.Form(),
            "button": "Pair this tablet",
        }
        return render(request, "form.html", context)
    response, secure = redirect("tablet"), settings.SESSION_COOKIE_SECURE
    response.set_cookie(
        COOKIE,
        tablets.pair(token),
        COOKIE_SECONDS,
        secure=secure,
        httponly=True,
        samesite="Lax",
    )
    logout(request)
    return response


@page
def revoke(request: Request, tablet: Tablet) -> HttpResponse:
    return confirm_page(
        request,
        partial(tablets.revoke_tablet, request.actor, tablet),
        title=f"Revoke “{tablet}”?",
        intro=(
            "No PIN will open it again. Anything that it still sends waits for the "
            "director."
        ),
        button="Revoke",
        danger=True,
        back=tablet.get_absolute_url(),
        tournament=tablet.tournament,
    )


@page
def set_pin(request: Request, tournament: Tournament) -> HttpResponse:
    me = acting_person(request.actor, Action.INSPECT, tournament)
    directs = rights_in(request.actor, tournament).may(Action.APPOINT_CREW)
    people = Person.objects.filter(
        id__in=[p.id for p in (officials(tournament) if directs else [me])]
    )
    back = reverse("tablets", args=[tournament.id])
    return form_page(
        request,
        PinForm(people, initial={"person": me}, **posted(request)),
        partial(tablets.set_pin, request.actor, tournament),
        title="Set a PIN",
        intro=(
            "It opens the station on this tournament's paired tablets, and nothing "
            "else."
        ),
        button="Set the PIN",
        back=back,
        then=back,
        done="The PIN is set.",
        tournament=tournament,
    )


@page
def review(request: Request, tournament: Tournament) -> HttpResponse:
    def act(uploads: list[HeldUpload], accept: bool) -> None:
        review_uploads(request.actor, tournament, list(uploads), accept)

    authorize(request.actor, Action.REVIEW_UPLOAD, tournament)
    held = HeldUpload.objects.waiting().filter(entry__tournament=tournament)
    back = reverse("tablets", args=[tournament.id])
    return form_page(
        request,
        ReviewForm(held, **posted(request)),
        act,
        title="Work from revoked tablets",
        button="Save",
        back=back,
        then=back,
        tournament=tournament,
    )
