from typing import Any

from django.contrib import messages
from django.db import transaction
from django.http import HttpResponse
from django.urls import reverse

from league.queries.access import authorize
from league.rules.access import Action
from league.views.forms import form_page, posted
from league.views.pages import Request, page
from tournaments.forms.entries import EntryForm, RegistrationForm
from tournaments.models import Entry, Tournament
from tournaments.queries.entries.entries import check_may_register
from tournaments.services.entries import entries


@page
def add(request: Request, tournament: Tournament) -> HttpResponse:
    @transaction.atomic
    def act(**_: object) -> None:
        coach = form.chosen(request.actor)
        entries.add_entry(
            request.actor, tournament, coach=coach, checked_in=walk_in, **form.details()
        )

    authorize(request.actor, Action.MANAGE_ENTRIES, tournament)
    form, walk_in = EntryForm(tournament, **posted(request)), "walk-in" in request.GET
    back = reverse("check_in_desk" if walk_in else "entries", args=[tournament.id])
    return form_page(
        request,
        form,
        act,
        title="Add a walk-in" if walk_in else "Add a team",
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
            family,
            initial={"name": usual, "coach": usual and usual.coach_id},
            **posted(request),
        ),
        act,
        title="Register your team",
        button="Register",
        back=tournament.get_absolute_url(),
        tournament=tournament,
    )
