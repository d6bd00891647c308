"""Keeping the schedule true as the day goes: delays, failed boards, the likely finish and what is next."""

from dataclasses import replace
from datetime import datetime

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from league.errors import Conflict
from league.models import Actor
from league.rules.words import count
from tournaments.models import Board, Stage, Timetable, Tournament, Window
from tournaments.queries.scheduling.planning import (
    ScheduleSnapshot,
    key_of,
    rest_of_day,
    schedule_snapshot,
)
from tournaments.queries.scheduling.under_way import at_boards
from tournaments.rules.scheduling.problem import MINUTE, Problem
from tournaments.rules.scheduling.replanning import board_out, replan, running_late
from tournaments.services.scheduling.drafts import (
    draft_plan,
    open_schedule,
    publish_draft,
    save_places,
    tell_of_moves,
)
from tournaments.services.scheduling.outages import (
    find_other_boards,
    move_games_under_way,
)
from tournaments.services.scheduling.windows import add_window


@transaction.atomic
def run_late(
    actor: Actor, tournament: Tournament, minutes: int, publish: bool = False
) -> Timetable:
    """Moves as few games as it can, and none earlier. With no minutes it only mends the clashes."""
    change, now, delay = (
        open_schedule(actor, tournament),
        timezone.now(),
        minutes * MINUTE,
    )
    if Timetable.of(tournament).calling:
        raise Conflict(
            "Games are called as boards come free, so there are no times to move."
        )
    # A game under way keeps its kickoff and ends later. That is stored, so a second delay adds to this one.
    state = schedule_snapshot(tournament, now)
    under_way = [state.matches[key].id for key in state.begun]
    tournament.matches.filter(id__in=under_way).update(ends_at=F("ends_at") + delay)
    state = schedule_snapshot(tournament, now)
    if not _has_times(state):
        raise Conflict(
            "No game still to play has a board and a time, so there is nothing to move."
        )
    problem = rest_of_day(state)
    resumes = running_late(problem, state.bookings, minutes).starts_at
    change.audit(
        tournament, f"Replanned the schedule, running {count(minutes, 'minute')} late."
    )
    return _mend(actor, state, replace(problem, starts_at=resumes), publish)


@transaction.atomic
def take_board_out(
    actor: Actor,
    board: Board,
    starts_at: datetime | None = None,
    ends_at: datetime | None = None,
    publish: bool = False,
) -> Timetable:
    """From now and until further notice, unless told otherwise. A game under way on it moves at once."""
    tournament, now = board.tournament, timezone.now()
    open_schedule(actor, tournament, board)
    playing = at_boards(tournament, now)
    out = add_window(
        actor, tournament, Window.Kind.BOARD_OUT, starts_at or now, ends_at, board
    ).span
    move_games_under_way(tournament, now, playing)
    if Timetable.of(tournament).calling:
        tell_of_moves(find_other_boards(tournament, now), f"{board} is out of service.")
    state = schedule_snapshot(tournament, now)
    if not _has_times(state):
        return state.timetable
    problem = board_out(rest_of_day(state), board.id, out)
    unpinned = state.problem.fixed.keys() - problem.fixed.keys()
    tournament.matches.filter(
        id__in=[state.matches[key].id for key in unpinned]
    ).update(pinned=False)
    return _mend(actor, state, problem, publish)


def _has_times(state: ScheduleSnapshot) -> bool:
    placed = (
        at.board and state.matches[key].to_play for key, at in state.bookings.items()
    )
    return not state.timetable.calling and (any(placed) or bool(state.left_out()))


def _mend(
    actor: Actor, state: ScheduleSnapshot, problem: Problem, publish: bool
) -> Timetable:
    draft_plan(state, replan(problem, state.bookings).bookings)
    if publish:
        publish_draft(actor, state.timetable.tournament)
    return state.timetable


def seat_new_round(stage: Stage) -> None:
    """Gives a Swiss round, just paired and not yet published, the room that the plan left for it."""
    timetable = Timetable.of(stage.tournament)
    if timetable.calling or not timetable.starts_at:
        return
    if not stage.matches.filter(published=True, starts_at__isnull=False).exists():
        return
    state = schedule_snapshot(stage.tournament, timezone.now(), draft=False)
    bookings = replan(rest_of_day(state), state.bookings).bookings
    boards = stage.tournament.boards.in_bulk()
    seats = (
        (match, bookings.get(key_of(match)))
        for match in stage.matches.filter(published=False)
    )
    save_places(
        [
            match.put(boards[at.board], at.starts_at)
            for match, at in seats
            if at and at.board
        ]
    )
