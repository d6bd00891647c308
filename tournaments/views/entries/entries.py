from typing import Any

from django.conf import settings
from django.contrib import messages
from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from league.queries.access import authorize
from league.rules.access import Action
from league.views.forms import form_page, posted
from league.views.pages import Request, page
from tournaments.forms.entries import EntryForm, RegistrationForm, SignUpForm
from tournaments.models import Entry, Tournament
from tournaments.queries.entries.entries import check_may_register, check_may_sign_up
from tournaments.services.entries import entries, sign_ups


@page
def add(request: Request, tournament: Tournament) -> HttpResponse:
    @transaction.atomic
    def act(**_: object) -> None:
        coach = form.chosen(request.actor)
        entries.add_entry(request.actor, tournament, coach=coach, **form.details())

    if "walk-in" in request.GET:
        return redirect("walk_in", tournament.id)
    authorize(request.actor, Action.MANAGE_ENTRIES, tournament)
    form = EntryForm(tournament, **posted(request))
    back = reverse("entries", args=[tournament.id])
    return form_page(
        request,
        form,
        act,
        title="Add a team",
        button="Add team",
        back=back,
        then=back,
        tournament=tournament,
    )


@page
def register(request: Request, tournament: Tournament) -> HttpResponse:
    def act(**fields: Any) -> Entry:
        entry = entries.register(request.actor, tournament, **fields)
        waiting = entry.status == Entry.Status.WAITING
        messages.success(
            request,
            "It is full, so you are on the waiting list."
            if waiting
            else "You are registered.",
        )
        return entry

    check_may_register(request.actor, tournament)
    family = request.actor.people().filter(league=tournament.league)
    last = Entry.objects.filter(coach__in=family).exclude(
        coach__entries__tournament=tournament
    )
    usual = last.order_by("sequence").last()
    return form_page(
        request,
        RegistrationForm(
            tournament,
            family,
            initial={"name": usual, "coach": usual and usual.coach_id},
            **posted(request),
        ),
        act,
        title="Register your team",
        button="Register",
        back=tournament.get_absolute_url(),
        template="tournaments/registration/register.html",
        tournament=tournament,
    )


@page
def sign_up(request: Request, tournament: Tournament) -> HttpResponse:
    def act(**fields: Any) -> None:
        network_address = request.META.get("REMOTE_ADDR", "")
        entry = sign_ups.sign_up(tournament, network_address, **fields)
        messages.success(request, _signed_up(entry, fields["email"]))

    check_may_sign_up(tournament)
    return form_page(
        request,
        SignUpForm(tournament, **posted(request)),
        act,
        title="Register your team",
        button="Register",
        back=tournament.get_absolute_url(),
        then=tournament.get_absolute_url(),
        template="tournaments/registration/sign_up.html",
        tournament=tournament,
    )


def _signed_up(entry: Entry, email: str) -> str:
    place = f"{entry} is registered."
    if entry.status == Entry.Status.WAITING:
        place = f"It is full, so {entry} is on the waiting list."
    if settings.MAIL_ENABLED:
        return f"{place} A link to finish your account is on its way to {email}."
    return f"{place} The director will give you a sign-in card or an invitation."
