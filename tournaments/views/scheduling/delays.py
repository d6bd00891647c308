"""Replanning when games run late, or a board goes out."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpResponse

from league.queries.access import authorize
from league.rules.access import Action
from league.rules.words import count, listed
from league.views.forms import posted
from league.views.pages import Request, page
from tournaments.forms.timetables import (
    BoardOutForm,
    DelayForm,
)
from tournaments.models import Tournament
from tournaments.queries.scheduling.rows import pending_moves
from tournaments.queries.scheduling.snapshots import schedule_snapshot
from tournaments.rules.scheduling.replanning import moved
from tournaments.services.scheduling import delays
from tournaments.views.scheduling.schedules import schedule_form


def _replan_page(
    request: Request,
    tournament: Tournament,
    form: forms.Form,
    replan: Callable[..., Any],
    **page: Any,
) -> HttpResponse:
    def act(**fields: Any) -> None:
        before = schedule_snapshot(tournament, draft=False).bookings
        replan(**fields)
        after = schedule_snapshot(tournament)
        changed = len(moved(before, after.bookings))
        clashes = len(after.clashes())
        if after.drafted:
            messages.warning(
                request, "Replanned as a draft. Nobody is told until you publish it."
            )
        elif changed:
            messages.success(
                request, f"Moved {count(changed, 'game')}, and told the people in them."
            )
        else:
            messages.success(request, "No game still to come had to move.")
        if clashes:
            left = count(clashes, "clash remains", "clashes remain")
            messages.warning(
                request,
                f"{left}, listed below. Add hours or boards, or change games by hand.",
            )

    waiting = pending_moves(tournament).count()
    form.initial = {**request.GET.dict(), "publish": not waiting}
    if waiting:
        form.fields["publish"].help_text = (
            f"A draft with {count(waiting, 'game')} changed is already waiting. "
            "Check this to publish both. "
            "Otherwise this joins the draft, and nobody is told yet."
        )
    return schedule_form(request, tournament, form, act, **page)


@page
def delay(request: Request, tournament: Tournament) -> HttpResponse:
    authorize(request.actor, Action.SCHEDULE, tournament)
    title = "Running late"
    intro = (
        "The games under way or already due will end this much later. "
        "If there are none, the next ones start "
        "this much later."
    )
    form = DelayForm(**posted(request))
    if request.GET.get("minutes") == "0":
        title = "Fix the schedule"
        intro = "Games that are late or clash get new places, from now on."
        left_out = schedule_snapshot(tournament).left_out()
        if left_out:
            form.fields["minutes"].widget = forms.HiddenInput()
            games = listed(game.label for game in left_out)
            intro += f" So do those that need a board or a time: {games}."
    return _replan_page(
        request,
        tournament,
        form,
        partial(delays.run_late, request.actor, tournament),
        title=title,
        intro=f"{intro} Few games move, and none moves earlier.",
        button="Replan",
    )


@page
def board_out(request: Request, tournament: Tournament) -> HttpResponse:
    return _replan_page(
        request,
        tournament,
        BoardOutForm(tournament, **posted(request)),
        partial(delays.take_board_out, request.actor),
        title="A board is out",
        intro="Its games go to other boards, moving as few others as possible. "
        "A game under way on it "
        "goes on at the first free board, and its coaches are told at once.",
        button="Take it out and replan",
        done="The board is out. Put it back under Hours and boards.",
    )
