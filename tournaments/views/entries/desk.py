"""The desk at the door: who is here, who has paid, and walk-ins."""

from functools import partial

from django.contrib import messages
from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse

from league.queries.access import authorize
from league.rules.access import Action
from league.services.changes import lock
from league.views.forms import form_page, posted
from league.views.pages import Request, page
from tournaments.forms.entries import WalkInForm
from tournaments.forms.fees import NoteForm
from tournaments.models import Entry, Tournament
from tournaments.queries.entries.desk import desk_rows, note_on
from tournaments.queries.entries.fees import handles_money
from tournaments.rules.fees import totals
from tournaments.services.entries.desk import add_walk_in, write_note


def desk_address(entry: Entry) -> str:
    """With this team at the top, since checking in and paying go together."""
    return f"{reverse('check_in_desk', args=[entry.tournament_id])}?team={entry.id}"


@page
def desk(request: Request, tournament: Tournament) -> HttpResponse:
    rights = authorize(request.actor, Action.RUN_DESK, tournament)
    rows = desk_rows(tournament)
    coming = [row for row in rows if row.entry.status != Entry.Status.WITHDRAWN]
    gone = [row for row in rows if row.entry.status == Entry.Status.WITHDRAWN]
    placed = [row.entry for row in rows if row.entry.status == Entry.Status.ENTERED]
    in_hand = request.GET.get("team")
    coming.sort(key=lambda row: (row.entry.id != in_hand, row.entry.checked_in))
    context = {
        "tournament": tournament,
        "rows": coming,
        "withdrawn": [row for row in gone if row.balance.paid],
        "arrived": sum(entry.checked_in for entry in placed),
        "expected": len(placed),
        "checks_in": not (tournament.is_season or tournament.champion_id),
        "may": rights.allowed(),
        "anyone_waits": any(row.entry.status == Entry.Status.WAITING for row in rows),
    }
    if handles_money(tournament):
        context["totals"] = totals(row.balance for row in rows)
    return render(request, "tournaments/desk/desk.html", context)


@page
def walk_in(request: Request, tournament: Tournament) -> HttpResponse:
    @transaction.atomic
    def act(**_: object) -> str:
        # Adding a newcomer locks the league, which must come second.
        lock(tournament)
        coach = form.chosen(request.actor)
        entry = add_walk_in(request.actor, tournament, coach=coach, **form.details())
        if entry.status == Entry.Status.WAITING:
            waiting = (
                f"It is full, so {entry} is on the waiting list. "
                "A director can press Replace beside a team that has not come."
            )
            messages.warning(request, waiting)
        else:
            messages.success(request, f"{entry} is added and checked in.")
        return desk_address(entry)

    authorize(request.actor, Action.RUN_DESK, tournament)
    form = WalkInForm(tournament, **posted(request))
    return form_page(
        request,
        form,
        act,
        title="Add a walk-in",
        button="Add team",
        back=reverse("check_in_desk", args=[tournament.id]),
        tournament=tournament,
    )


@page
def note(request: Request, entry: Entry) -> HttpResponse:
    authorize(request.actor, Action.RUN_DESK, entry.tournament)
    return form_page(
        request,
        NoteForm(initial={"text": note_on(entry)}, **posted(request)),
        partial(write_note, request.actor, entry),
        title=f"Note on {entry}",
        button="Save",
        back=desk_address(entry),
        then=desk_address(entry),
        tournament=entry.tournament,
    )
