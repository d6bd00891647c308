"""The schedule's page, and the actions that plan many games at once."""

from datetime import date, datetime, time, timedelta
from functools import partial
from typing import Any

from django.http import HttpResponse
from django.shortcuts import render
from django.utils import timezone

from league.errors import Conflict, Invalid
from league.queries.access import authorize
from league.rules.access import Action
from league.views.forms import posted
from league.views.pages import Request, page
from tournaments.forms.timetables import (
    CompareForm,
    MakeUpDayForm,
    PlanForm,
    SeasonForm,
)
from tournaments.models import Timetable, Tournament, Window
from tournaments.queries.scheduling.calling import calling_pause
from tournaments.queries.scheduling.comparisons import format_comparisons
from tournaments.queries.scheduling.grid import grid
from tournaments.queries.scheduling.overdue import games_to_make_up
from tournaments.queries.scheduling.snapshots import schedule_snapshot
from tournaments.queries.scheduling.under_way import at_boards
from tournaments.rules.scheduling.checker import Kind
from tournaments.services.scheduling import drafts, timetables
from tournaments.services.scheduling.make_up_days import hold_make_up_day
from tournaments.services.scheduling.solving import SEARCH_SECONDS
from tournaments.views.scheduling.schedules import schedule_confirmation, schedule_form

USUAL_START = time(9)


@page
def schedule(request: Request, tournament: Tournament) -> HttpResponse:
    authorize(request.actor, Action.SCHEDULE, tournament)
    snapshot = schedule_snapshot(tournament)
    now = snapshot.rows.read_at
    timetable = snapshot.timetable
    clashes = snapshot.clashes()
    bookings = snapshot.bookings
    seconds_searched = 0
    if timetable.search_began_at:
        seconds_searched = (now - timetable.search_began_at).seconds
    context = {
        "tournament": tournament,
        "title": "Schedule",
        "timetable": timetable,
        "clashes": [clash.words for clash in clashes],
        "stale": sum(
            bookings[key].starts_at < now for key in snapshot.drafted & bookings.keys()
        ),
        "stranded": bool(snapshot.before_first_day()),
        "left_out": len(snapshot.left_out()),
        "overrun": sum(clash.kind is Kind.HOURS for clash in clashes),
        "pause": calling_pause(snapshot.rows) if timetable.calling else "",
        "drafted": len(snapshot.drafted),
        "to_play": any(match.to_play for match in snapshot.matches.values()),
        "finish": max((booking.ends_at for booking in bookings.values()), default=None),
        "reserved": sum(
            game.key not in snapshot.matches for game in snapshot.problem.games
        ),
        "has_boards": bool(snapshot.problem.boards),
        "searched": min(seconds_searched, SEARCH_SECONDS),
        "search_seconds": SEARCH_SECONDS,
        **grid(snapshot, clashes, request.GET.get("day", "")),
    }
    return render(request, "tournaments/schedules/schedule.html", context)


def _usual_day(tournament: Tournament) -> dict[str, Any]:
    timetable = Timetable.of(tournament)
    return {
        "starts_at": lambda: _usual_start(timetable),
        "game_minutes": tournament.game_minutes,
        "rest_minutes": timetable.rest_minutes,
    }


def _usual_start(timetable: Timetable) -> datetime:
    """The last plan's kickoff, or when play opens, or else 9 am. Never in the past."""
    tournament = timetable.tournament
    zone = tournament.zone
    now = timezone.now().replace(second=0, microsecond=0)
    soon = now + timedelta(minutes=5 - now.minute % 5)
    hours = tournament.windows.filter(kind=Window.Kind.HOURS).first()
    first_day = tournament.starts_on or date.min
    for start in (timetable.starts_at, hours.starts_at if hours else None):
        # After a change of date, the old times say nothing about the new day.
        if start and start.astimezone(zone).date() >= first_day:
            return max(soon, start)
    day = tournament.starts_on or now.astimezone(zone).date()
    return max(soon, datetime.combine(day, USUAL_START, zone))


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
        intro="Every game that is not pinned or begun gets a board and a time, "
        "within the playing hours.",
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
        title="Plan the season",
        intro="The rounds are played in order, one or several at a meet. "
        "Playoffs follow.",
        button="Make a draft",
    )


@page
def make_up_day(request: Request, tournament: Tournament) -> HttpResponse:
    authorize(request.actor, Action.SCHEDULE, tournament)
    overdue = games_to_make_up(tournament)
    if not overdue:
        raise Conflict("No game is overdue or postponed, so none needs making up.")
    return schedule_form(
        request,
        tournament,
        MakeUpDayForm(overdue, **posted(request)),
        lambda starts_at, venue, games: hold_make_up_day(
            request.actor, tournament, starts_at, venue, games
        ),
        title="Hold a make-up day",
        intro="Each game kicks off as soon as both of its coaches are free. "
        "They are told, and its play-by date moves to the day after.",
        button="Set the day",
        done="The make-up day is set, and its coaches are told.",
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
    form = CompareForm(request.GET or None, initial=usual)
    rows = []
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
        intro="The coaches and officials whose games have moved are told, "
        "and nobody else.",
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
