"""Replans the rest of the day when games run late or a board goes out."""

from dataclasses import replace
from datetime import datetime

from django.utils import timezone

from league.errors import Conflict
from league.models import Actor
from league.queries.access import authorize
from league.rules.access import Action
from league.rules.phrases import say
from league.rules.words import count
from tournaments.models import Board, Match, Stage, Timetable, Tournament, Window
from tournaments.queries.scheduling.snapshots import (
    ScheduleSnapshot,
    rest_of_day,
    schedule_snapshot,
    snapshot_of,
)
from tournaments.queries.scheduling.under_way import at_boards
from tournaments.rules.scheduling.problem import MINUTE, Problem, Span
from tournaments.rules.scheduling.replanning import board_out, replan, running_late
from tournaments.services.bulk import prepare_update
from tournaments.services.scheduling.changes import (
    ATTEMPTS,
    KEPT_CHANGING,
    Basis,
    changing_schedule,
)
from tournaments.services.scheduling.notices import tell_of_moves
from tournaments.services.scheduling.outages import (
    find_other_boards,
    move_games_under_way,
)
from tournaments.services.scheduling.places import save_places
from tournaments.services.scheduling.updates import (
    ScheduleUpdate,
    places_in,
    prepare_places,
)
from tournaments.services.scheduling.windows import save_window


def run_late(
    actor: Actor, tournament: Tournament, minutes: int, publish: bool = False
) -> Timetable:
    """Moves few games, and none earlier. With no minutes it only mends the clashes."""
    authorize(actor, Action.SCHEDULE, tournament)
    for _ in range(ATTEMPTS):
        basis = Basis.read(tournament)
        update = _prepare_delay(basis.tournament, minutes, publish)
        with changing_schedule(actor, tournament) as (change, tournament):
            if basis.still_stands(tournament):
                phrase = say("schedule.ran_late", delay=count(minutes, "minute"))
                change.audit(tournament, phrase)
                update.save(change)
                return Timetable.of(tournament)
    raise Conflict(KEPT_CHANGING)


def _prepare_delay(
    tournament: Tournament, minutes: int, publish: bool
) -> ScheduleUpdate:
    now = timezone.now()
    snapshot = schedule_snapshot(tournament, now)
    if snapshot.timetable.calling:
        raise Conflict(
            "Games are called as boards come free, so there are no times to move."
        )
    if not _has_times(snapshot):
        raise Conflict(
            "No game still to play has a board and a time, so there is nothing to move."
        )

    # A game under way keeps its kickoff and ends later. The new end is stored, so
    # that a second delay adds to this one.
    under_way = [snapshot.rows.matches[key] for key in snapshot.begun]
    for game in under_way:
        if game.ends_at:
            game.ends_at += minutes * MINUTE
    if under_way:
        snapshot = snapshot_of(snapshot.rows, now)

    problem = rest_of_day(snapshot)
    resumes_at = running_late(problem, snapshot.bookings, minutes).starts_at
    update = _prepare_replan(snapshot, replace(problem, starts_at=resumes_at), publish)
    update.writes.append(prepare_update(Match, under_way, ["ends_at"]))
    return update


def take_board_out(
    actor: Actor,
    board: Board,
    starts_at: datetime | None = None,
    ends_at: datetime | None = None,
    publish: bool = False,
) -> Timetable:
    """By default from now until further notice.

    The outage is saved first, and a game under way on the board moves at once. The
    games to come are replanned in a second change, which is worked out with no lock.
    """
    with changing_schedule(actor, board) as (change, board):
        tournament = board.tournament
        now = timezone.now()
        playing = at_boards(tournament, now)
        outage = Window(
            tournament=tournament,
            kind=Window.Kind.BOARD_OUT,
            board=board,
            starts_at=starts_at or now,
            ends_at=ends_at,
        )
        save_window(change, outage)
        move_games_under_way(tournament, now, playing)
        if Timetable.of(tournament).calling:
            cause = say("board.out_of_service", board=board)
            tell_of_moves(find_other_boards(tournament, now), cause)

    for _ in range(ATTEMPTS):
        basis = Basis.read(tournament)
        snapshot = schedule_snapshot(basis.tournament, now)
        if not _has_times(snapshot):
            return snapshot.timetable
        update = _prepare_outage(snapshot, board, outage.span, publish)
        with changing_schedule(actor, tournament) as (change, tournament):
            if basis.still_stands(tournament):
                update.save(change)
                return Timetable.of(tournament)
    raise Conflict(
        f"{board} is out, but the tournament kept changing while its games were being "
        "moved. Use Running late, with no minutes, to move them."
    )


def _prepare_outage(
    snapshot: ScheduleSnapshot, board: Board, outage: Span, publish: bool
) -> ScheduleUpdate:
    problem = board_out(rest_of_day(snapshot), board.id, outage)
    freed = snapshot.problem.fixed.keys() - problem.fixed.keys()
    unpinned = [snapshot.rows.matches[key] for key in freed]
    for game in unpinned:
        game.pinned = False
    update = _prepare_replan(snapshot, problem, publish)
    update.writes.append(prepare_update(Match, unpinned, ["pinned"]))
    return update


def _has_times(snapshot: ScheduleSnapshot) -> bool:
    if snapshot.timetable.calling:
        return False
    for key, booking in snapshot.bookings.items():
        if booking.board and snapshot.matches[key].to_play:
            return True
    return bool(snapshot.left_out())


def _prepare_replan(
    snapshot: ScheduleSnapshot, problem: Problem, publish: bool
) -> ScheduleUpdate:
    plan = replan(problem, snapshot.bookings)
    return prepare_places(snapshot, places_in(snapshot, plan.bookings), publish)


def seat_new_round(stage: Stage) -> None:
    """Gives a round, just paired, the room that the plan left for it."""
    timetable = Timetable.of(stage.tournament)
    if timetable.calling or not timetable.starts_at:
        return
    if not stage.matches.filter(published=True, starts_at__isnull=False).exists():
        return
    snapshot = schedule_snapshot(stage.tournament, timezone.now(), draft=False)
    plan = replan(rest_of_day(snapshot), snapshot.bookings)
    seated = []
    for key, place in places_in(snapshot, plan.bookings).items():
        match = snapshot.matches[key]
        if match.stage_id == stage.id and not match.published and place.board:
            seated.append(match.put(place.board, place.starts_at))
    save_places(seated)
