"""Keeping the schedule true as the day goes: delays, failed boards, the likely finish and what is next."""

from collections.abc import Collection
from dataclasses import replace
from datetime import datetime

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
from tournaments.services.drafts import draft_plan, open_schedule, publish_draft, save_places
from tournaments.services.planning import Snapshot, key_of, rest_of_day, snapshot
from tournaments.services.windows import add_window


@transaction.atomic
def run_late(actor: Actor, tournament: Tournament, minutes: int, publish: bool = False) -> Timetable:
    """Moves as few games as it can, and none earlier. With no minutes it only mends the clashes."""
    authority, now, delay = open_schedule(actor, tournament), timezone.now(), minutes * MINUTE
    # Stored, so that a second delay adds to this one.
    tournament.matches.filter(status=Status.LIVE).update(ends_at=F("ends_at") + delay)
    state = snapshot(tournament, now)
    if not _has_times(state):
        raise Conflict("No game still to play has a board and a time, so there is nothing to move.")
    problem, games = rest_of_day(state, now), []
    for game in problem.games:
        if game.fixed and game.state == "begun" and state.matches[game.key].to_play:
            # Only presumed begun, so it is taken to have started this late.
            at = state.bookings[game.key]
            ends_at = max(at.ends_at + delay, game.fixed.ends_at)
            game = replace(game, fixed=replace(at, starts_at=at.starts_at + delay, ends_at=ends_at))
        games.append(game)
    resumes = running_late(problem, state.bookings, minutes).starts_at
    authority.audit(tournament, f"Replanned the schedule, running {count(minutes, 'minute')} late.")
    return _mend(actor, state, replace(problem, games=tuple(games), starts_at=resumes), publish)


@transaction.atomic
def take_board_out(
    actor: Actor,
    board: Board,
    starts_at: datetime | None = None,
    ends_at: datetime | None = None,
    publish: bool = False,
) -> Timetable:
    """From now and until further notice, unless told otherwise. Its referee moves a game under way."""
    tournament, now = board.tournament, timezone.now()
    open_schedule(actor, tournament, board)
    out = add_window(actor, tournament, Window.Kind.BOARD_OUT, starts_at or now, ends_at, board).span
    state = snapshot(tournament, now)
    if not _has_times(state):
        return state.timetable
    problem = board_out(rest_of_day(state, now), board.id, out)
    unpinned = state.problem.fixed.keys() - problem.fixed.keys()
    tournament.matches.filter(id__in=[state.matches[key].id for key in unpinned]).update(pinned=False)
    return _mend(actor, state, problem, publish)


def _has_times(state: Snapshot) -> bool:
    placed = (at.board and state.matches[key].to_play for key, at in state.bookings.items())
    return not state.timetable.calling and any(placed)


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
    state = snapshot(stage.tournament, now := timezone.now(), draft=False)
    bookings = replan(rest_of_day(state, now), state.bookings).bookings
    boards = stage.tournament.boards.in_bulk()
    seats = ((match, bookings.get(key_of(match))) for match in stage.matches.filter(published=False))
    save_places([match.put(boards[at.board], at.starts_at) for match, at in seats if at and at.board])


def forecast_finish(tournament: Tournament, now: datetime) -> datetime | None:
    """When play should end, going by the published schedule and how the day has gone so far.

    None if nothing is left to play, or if it cannot be told, as when games have no times or no board works.
    """
    state = snapshot(tournament, now, draft=False)
    problem = rest_of_day(state, now)
    left = [game.key for game in problem.games if game.state != "finished"]
    booked = [state.bookings[key] for key in left if key in state.bookings]
    if not left or not (state.timetable.calling or any(at.board for at in booked)):
        return max((at.ends_at for at in booked), default=None)
    plan = replan(problem, state.bookings)
    return None if any(clash.kind is Kind.UNPLACED for clash in plan.clashes) else plan.finish


def on_deck(tournament: Tournament, limit: int = 12, besides: Collection[str] = ()) -> list[Match]:
    """The published games next to start, soonest first: one for each board, then ready ones with no board."""
    games = tournament.matches.to_play().filter(published=True).exclude(status=Status.POSTPONED).with_teams()
    next_up: dict[str, Match] = {}
    for match in games.exclude(id__in=besides).order_by(F("starts_at").asc(nulls_last=True), "position"):
        if match.board_id or match.status == Status.READY:
            next_up.setdefault(match.board_id or match.id, match)
    return list(next_up.values())[:limit]


def delay_url(tournament: Tournament) -> str:
    return reverse("schedule_delay", args=[tournament.id])


def board_out_url(tournament: Tournament, board: Board | None = None) -> str:
    return reverse("board_out", args=[tournament.id]) + (f"?board={board.id}" if board else "")
