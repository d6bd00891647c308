from functools import partial

from django.contrib import messages
from django.db import transaction
from django.http import HttpResponse
from django.urls import reverse

from league.forms.fields import values_of
from league.rules.access import Action
from league.services.access import authorize
from league.views.forms import confirm_page, form_page, posted
from league.views.pages import Request, page
from tournaments.forms.entries import EntryForm, EntryListForm, RegistrationForm
from tournaments.models import Entry, Tournament
from tournaments.services import entries
from tournaments.services.imports import import_entries


@page
def add(request: Request, tournament: Tournament) -> HttpResponse:
    @transaction.atomic
    def act(**_: object) -> None:
        entries.add_entry(request.actor, tournament, coach=form.chosen(request.actor), **form.details())

    authorize(request.actor, Action.MANAGE_ENTRIES, tournament)
    form, back = EntryForm(tournament, **posted(request)), reverse("entries", args=[tournament.id])
    return form_page(
        request, form, act, title="Add a team", button="Add team", back=back, then=back, tournament=tournament
    )


@page
def edit(request: Request, entry: Entry) -> HttpResponse:
    @transaction.atomic
    def act(**_: object) -> None:
        entries.update_entry(request.actor, entry, coach=form.chosen(request.actor), **form.details())

    authorize(request.actor, Action.MANAGE_ENTRIES, entry.tournament)
    now = values_of(entry, EntryForm) | {"person": entry.coach}
    form = EntryForm(entry.tournament, initial=now, **posted(request))
    back = reverse("entries", args=[entry.tournament_id])
    return form_page(
        request,
        form,
        act,
        title=f"Change {entry}",
        button="Save",
        back=back,
        then=back,
        tournament=entry.tournament,
    )


@page
def paste(request: Request, tournament: Tournament) -> HttpResponse:
    def act(file: str) -> None:
        done = import_entries(request.actor, tournament, file)
        messages.success(
            request, f"{done.created} added, {done.updated} changed, {done.unchanged} already there."
        )
        for note in done.notes[:5]:
            messages.info(request, note)

    authorize(request.actor, Action.MANAGE_ENTRIES, tournament)
    back = reverse("entries", args=[tournament.id])
    form = EntryListForm(**posted(request))
    return form_page(
        request,
        form,
        act,
        title="Paste a list of teams",
        button="Add teams",
        back=back,
        then=back,
        tournament=tournament,
    )


@page
def register(request: Request, tournament: Tournament) -> HttpResponse:
    entries.check_may_register(request.actor, tournament)
    last = Entry.objects.filter(coach__in=request.actor.people(), tournament__league=tournament.league)
    return form_page(
        request,
        RegistrationForm(initial={"name": last.order_by("created_at").last()}, **posted(request)),
        partial(entries.register, request.actor, tournament),
        title="Register your team",
        button="Register",
        back=tournament.get_absolute_url(),
        done="You are registered.",
        tournament=tournament,
    )


@page
def withdraw(request: Request, entry: Entry) -> HttpResponse:
    authorize(request.actor, Action.WITHDRAW, entry.tournament, entry.parties)
    return confirm_page(
        request,
        partial(entries.withdraw, request.actor, entry),
        title=f"Withdraw {entry}?",
        intro="Games that it has played stand. Any that it has yet to play are forfeited.",
        button="Withdraw",
        danger=True,
        back=entry.get_absolute_url(),
        tournament=entry.tournament,
    )
