"""Keeping the schedule true as the day goes: delays, failed boards, the likely finish and what is next."""

from dataclasses import replace
from datetime import datetime, timedelta
from typing import NamedTuple

from django.db import transaction
from django.db.models import F
from django.urls import reverse
from django.utils import timezone

from league.errors import Conflict
from league.models import Actor
from league.rules.words import count
from tournaments.models import Board, Match, Stage, Timetable, Tournament, Window
from tournaments.models.matches import Status
from tournaments.rules.planning.checker import Kind
from tournaments.rules.planning.problem import MINUTE, Problem
from tournaments.rules.planning.replanning import board_out, replan, running_late
from tournaments.rules.under_way import lapsed
from tournaments.services.drafts import draft_plan, open_schedule, publish_draft, save_places, tell_of_moves
from tournaments.services.outages import find_other_boards, move_games_under_way
from tournaments.services.planning import Snapshot, key_of, rest_of_day, snapshot
from tournaments.services.under_way import at_boards, under_way
from tournaments.services.windows import add_window


@transaction.atomic
def run_late(actor: Actor, tournament: Tournament, minutes: int, publish: bool = False) -> Timetable:
    """Moves as few games as it can, and none earlier. With no minutes it only mends the clashes."""
    authority, now, delay = open_schedule(actor, tournament), timezone.now(), minutes * MINUTE
    if Timetable.of(tournament).calling:
        raise Conflict("Games are called as boards come free, so there are no times to move.")
    # A game under way keeps its kickoff and ends later. That is stored, so a second delay adds to this one.
    state = snapshot(tournament, now)
    under_way = [state.matches[key].id for key in state.begun]
    tournament.matches.filter(id__in=under_way).update(ends_at=F("ends_at") + delay)
    state = snapshot(tournament, now)
    if not _has_times(state):
        raise Conflict("No game still to play has a board and a time, so there is nothing to move.")
    problem = rest_of_day(state)
    resumes = running_late(problem, state.bookings, minutes).starts_at
    authority.audit(tournament, f"Replanned the schedule, running {count(minutes, 'minute')} late.")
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
    out = add_window(actor, tournament, Window.Kind.BOARD_OUT, starts_at or now, ends_at, board).span
    move_games_under_way(tournament, now, playing)
    if Timetable.of(tournament).calling:
        tell_of_moves(find_other_boards(tournament, now), f"{board} is out of service.")
    state = snapshot(tournament, now)
    if not _has_times(state):
        return state.timetable
    problem = board_out(rest_of_day(state), board.id, out)
    unpinned = state.problem.fixed.keys() - problem.fixed.keys()
    tournament.matches.filter(id__in=[state.matches[key].id for key in unpinned]).update(pinned=False)
    return _mend(actor, state, problem, publish)


def _has_times(state: Snapshot) -> bool:
    placed = (at.board and state.matches[key].to_play for key, at in state.bookings.items())
    return not state.timetable.calling and (any(placed) or bool(state.left_out()))


def _mend(actor: Actor, state: Snapshot, problem: Problem, publish: bool) -> Timetable:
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
    state = snapshot(stage.tournament, timezone.now(), draft=False)
    bookings = replan(rest_of_day(state), state.bookings).bookings
    boards = stage.tournament.boards.in_bulk()
    seats = ((match, bookings.get(key_of(match))) for match in stage.matches.filter(published=False))
    save_places([match.put(boards[at.board], at.starts_at) for match, at in seats if at and at.board])


class Outlook(NamedTuple):
    finish: datetime | None
    # How much later than its published time the last game should end.
    behind: timedelta = timedelta()


def outlook(tournament: Tournament, now: datetime) -> Outlook:
    """When play should end, going by the published schedule and how the day has gone so far.

    No finish if nothing is left to play, or it cannot be told, as when games have no times or no board works.
    """
    state = snapshot(tournament, now, draft=False)
    problem = rest_of_day(state)
    left = [game.key for game in problem.games if game.state != "finished"]
    booked = [state.bookings[key] for key in left if key in state.bookings]
    if not left or not (state.timetable.calling or any(at.board for at in booked)):
        return Outlook(max((at.ends_at for at in booked), default=None))
    plan = replan(problem, state.bookings)
    if any(clash.kind is Kind.UNPLACED for clash in plan.clashes):
        return Outlook(None)
    # Only a game that has a time can be behind it.
    planned = {key: end for key in left if key in state.matches and (end := state.matches[key].ends_at)}
    ends = [plan.bookings[key].ends_at for key in planned if key in plan.bookings]
    if state.timetable.calling or not ends:
        return Outlook(plan.finish)
    return Outlook(plan.finish, max(max(ends) - max(planned.values()), timedelta()))


def forecast_finish(tournament: Tournament, now: datetime) -> datetime | None:
    return outlook(tournament, now).finish


def on_deck(tournament: Tournament, now: datetime, limit: int = 12) -> list[Match]:
    """The published games next to start, soonest first: one for each board, then ready ones with no board."""
    games = tournament.matches.to_play().filter(published=True).exclude(status=Status.POSTPONED).with_teams()
    next_up: dict[str, Match] = {}
    games = games.exclude(id__in=under_way(tournament, now))
    for match in games.order_by(F("starts_at").asc(nulls_last=True), "position"):
        if match.board_id and match.ends_at and lapsed(match.ends_at, now):
            continue
        if match.board_id or match.status == Status.READY:
            next_up.setdefault(match.board_id or match.id, match)
    return list(next_up.values())[:limit]


def delay_url(tournament: Tournament) -> str:
    """With no minutes: a replan already allows for how late the games are by now."""
    return reverse("schedule_delay", args=[tournament.id]) + "?minutes=0"
