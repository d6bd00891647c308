"""The schedule's page, and the actions that plan or replan many games at once."""

from collections.abc import Callable
from datetime import date, datetime, time, timedelta
from functools import partial
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import render
from django.utils import timezone

from league.errors import Invalid
from league.queries.access import authorize
from league.rules.access import Action
from league.rules.words import count, listed
from league.views.forms import posted
from league.views.pages import Request, page
from tournaments.forms.timetables import (
    BoardOutForm,
    CompareForm,
    DelayForm,
    PlanForm,
    SeasonForm,
)
from tournaments.models import Timetable, Tournament, Window
from tournaments.queries.scheduling.calling import calling_pause
from tournaments.queries.scheduling.rows import pending_moves
from tournaments.queries.scheduling.snapshots import schedule_snapshot
from tournaments.queries.scheduling.timetable_grid import grid
from tournaments.queries.scheduling.timetables import format_comparisons
from tournaments.queries.scheduling.under_way import at_boards
from tournaments.rules.scheduling.checker import Kind
from tournaments.rules.scheduling.replanning import moved
from tournaments.services.scheduling import delays, drafts, timetables
from tournaments.services.scheduling.solving import SEARCH_SECONDS
from tournaments.views.scheduling.schedules import schedule_confirmation, schedule_form

USUAL_START = time(9)


@page
def schedule(request: Request, tournament: Tournament) -> HttpResponse:
    authorize(request.actor, Action.SCHEDULE, tournament)
    state, now = schedule_snapshot(tournament), timezone.now()
    timetable, clashes, began = (
        state.timetable,
        state.clashes(),
        state.timetable.search_began_at,
    )
    context = {
        "tournament": tournament,
        "title": "Schedule",
        "timetable": timetable,
        "clashes": [clash.words for clash in clashes],
        "stale": sum(
            at.starts_at < now
            for key, at in state.bookings.items()
            if key in state.drafted
        ),
        "stranded": bool(state.before_first_day()),
        "left_out": len(state.left_out()),
        "overrun": sum(clash.kind is Kind.HOURS for clash in clashes),
        "pause": calling_pause(tournament, now) if timetable.calling else "",
        "drafted": len(state.drafted),
        "to_play": any(match.to_play for match in state.matches.values()),
        "finish": max((at.ends_at for at in state.bookings.values()), default=None),
        "reserved": sum(game.key not in state.matches for game in state.problem.games),
        "has_boards": bool(state.problem.boards),
        "searched": min((now - began).seconds, SEARCH_SECONDS) if began else 0,
        "search_seconds": SEARCH_SECONDS,
        **grid(state, clashes, request.GET.get("day", "")),
    }
    return render(request, "tournaments/schedules/schedule.html", context)


def _usual_day(tournament: Tournament) -> dict[str, Any]:
    timetable, now = (
        Timetable.of(tournament),
        timezone.now().replace(second=0, microsecond=0),
    )
    hours = tournament.windows.filter(kind=Window.Kind.HOURS).first()
    morning = datetime.combine(
        tournament.starts_on or now.astimezone(tournament.zone),
        USUAL_START,
        tournament.zone,
    )
    soon = now + timedelta(minutes=5 - now.minute % 5)
    # After a change of date, the last plan's kickoff and the old hours say nothing about the new day.
    known = [timetable.starts_at, hours.starts_at if hours else None]
    first_day = tournament.starts_on or date.min
    usable = (
        start
        for start in known
        if start and start.astimezone(tournament.zone).date() >= first_day
    )
    return {
        "starts_at": lambda: max(soon, next(usable, morning)),
        "game_minutes": tournament.game_minutes,
        "rest_minutes": timetable.rest_minutes,
    }


@page
def plan(request: Request, tournament: Tournament) -> HttpResponse:
    authorize(request.actor, Action.SCHEDULE, tournament)
    due = tournament.matches.to_play().filter(
        id__in=at_boards(tournament, timezone.now())
    )
    return schedule_form(
        request,
        tournament,
        PlanForm(
            list(tournament.stages.all()),
            list(due),
            initial=_usual_day(tournament),
            **posted(request),
        ),
        partial(
            timetables.plan_schedule, request.actor, tournament, keep_searching=True
        ),
        title="Plan the games",
        intro="Every game that is not pinned or begun gets a board and a time, within the playing hours.",
        button="Make a draft",
        slow=True,
    )


@page
def season(request: Request, tournament: Tournament) -> HttpResponse:
    return schedule_form(
        request,
        tournament,
        SeasonForm(initial={"first_day": tournament.starts_on}, **posted(request)),
        partial(timetables.plan_season, request.actor, tournament),
        title="Plan a season",
        intro="One round is played each week, and playoffs follow.",
        button="Make a draft",
    )


@page
def compare(request: Request, tournament: Tournament) -> HttpResponse:
    authorize(request.actor, Action.SCHEDULE, tournament)
    teams = max(tournament.entries.playing().count(), tournament.cap or 2)
    usual = {
        "teams": teams,
        "boards": tournament.boards.count() or max(1, teams // 4),
        **_usual_day(tournament),
    }
    form, rows = CompareForm(request.GET or None, initial=usual), []
    with timezone.override(tournament.zone):
        try:
            if form.is_valid():
                rows = format_comparisons(
                    request.actor, tournament, **form.cleaned_data
                )
        except Invalid as refusal:
            form.add_error(refusal.field, refusal.message)
        context = {
            "tournament": tournament,
            "title": "Compare formats",
            "form": form,
            "rows": rows,
        }
        return render(request, "tournaments/schedules/compare.html", context)


@page
def publish(request: Request, tournament: Tournament) -> HttpResponse:
    return schedule_confirmation(
        request,
        tournament,
        drafts.publish_draft,
        title="Publish the schedule?",
        intro="The coaches and officials whose games have moved are told, and nobody else.",
        button="Publish",
        done="The schedule is published.",
    )


@page
def discard(request: Request, tournament: Tournament) -> HttpResponse:
    return schedule_confirmation(
        request,
        tournament,
        drafts.discard_draft,
        title="Discard the draft?",
        intro="Every game goes back to its published board and time.",
        button="Discard",
        danger=True,
    )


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
        state = schedule_snapshot(tournament)
        changed, clashes = len(moved(before, state.bookings)), len(state.clashes())
        if state.drafted:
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
            "Tick this to publish both. Otherwise this joins the draft, and nobody is told yet."
        )
    return schedule_form(request, tournament, form, act, **page)


@page
def delay(request: Request, tournament: Tournament) -> HttpResponse:
    authorize(request.actor, Action.SCHEDULE, tournament)
    title = "Running late"
    intro = (
        "The games under way or already due will end this much later. If there are none, the next ones start "
        "this much later."
    )
    if request.GET.get("minutes") == "0":
        title, intro = (
            "Mend the schedule",
            "Games that are late or clash get new places, from now on.",
        )
        if left_out := schedule_snapshot(tournament).left_out():
            intro += f" So do those that need a board or a time: {listed(game.label for game in left_out)}."
    return _replan_page(
        request,
        tournament,
        DelayForm(**posted(request)),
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
        intro="Its games go to other boards, moving as few others as possible. A game under way on it "
        "goes on at the first free board, and its coaches are told at once.",
        button="Take it out and replan",
        done="The board is out. Put it back under Hours and boards.",
    )
