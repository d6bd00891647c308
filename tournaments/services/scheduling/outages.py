"""What follows at once when a board cannot be played on. The caller holds the tournament's lock."""

from collections.abc import Collection
from dataclasses import replace
from datetime import datetime

from django.db import transaction
from django.db.models import Min, Q

from league.queries.access import deciders
from league.rules.access import Action
from league.rules.words import count, listed
from league.services.notices.notices import notify
from tournaments.models import Board, Match, Move, Timetable, Tournament, Window
from tournaments.models.matches import Status
from tournaments.queries.scheduling.drafts import Place, place_of
from tournaments.queries.scheduling.planning import (
    ScheduleSnapshot,
    pending_moves,
    rest_of_day,
    schedule_snapshot,
)
from tournaments.queries.scheduling.under_way import at_boards
from tournaments.rules.scheduling.problem import FOREVER, MINUTE, Problem
from tournaments.rules.scheduling.replanning import replan
from tournaments.rules.under_way import lapsed
from tournaments.services.locks import lock_tournament
from tournaments.services.scheduling.drafts import (
    PLACE_FIELDS,
    save_places,
    tell_of_moves,
)


def move_games_under_way(
    tournament: Tournament, now: datetime, playing: Collection[str]
) -> list[Match]:
    """Each of the games `playing` whose board is out goes on at a free board, or waits for the first.

    Returns those that lost or found a board.
    """
    games = list(
        tournament.matches.filter(id__in=playing)
        .with_teams()
        .order_by("starts_at", "position")
    )
    working = [
        board
        for board in tournament.boards.prefetch_related("outages")
        if not board.trouble(now)
    ]
    stopped = {
        game.id: game.board
        for game in games
        if game.board and game.board not in working
    }
    for game in games:
        if game.id in stopped:
            game.board, game.interrupted_at, game.pinned = None, now, False
            Move.objects.filter(match=game).delete()
    waiting = sorted(
        (game for game in games if game.interrupted_at),
        key=lambda game: game.interrupted_at or now,
    )
    changed = []
    for game in waiting:
        assert game.interrupted_at
        if board := _free_board(working, games, game.interrupted_at, now):
            if game.ends_at:
                game.ends_at += max((now - game.interrupted_at) // MINUTE, 0) * MINUTE
            game.board, game.interrupted_at = board, None
        if board or game.id in stopped:
            game.save(update_fields=["board", "ends_at", "interrupted_at", "pinned"])
            _tell_of_interruption(game, stopped.get(game.id))
            changed.append(game)
    return changed


def _free_board(
    working: list[Board], playing: list[Match], since: datetime, now: datetime
) -> Board | None:
    """The one that is next needed latest. A game that fell due after the interruption gives way."""
    taken = {
        game.board
        for game in playing
        if game.status == Status.LIVE or not game.starts_at or game.starts_at <= since
    }

    def next_needed(board: Board) -> datetime:
        coming = board.matches.to_play().filter(ends_at__gt=now)
        first: datetime = coming.aggregate(first=Min("starts_at"))["first"] or FOREVER
        return first

    return max(
        (board for board in working if board not in taken),
        key=next_needed,
        default=None,
    )


def _tell_of_interruption(game: Match, lost: Board | None) -> None:
    text = f"{lost} is out of service. " if lost else ""
    if game.board:
        text += f"{game} goes on at {game.board}, from where it stood."
    else:
        text += f"{game} goes on from where it stood, at the first board that comes free. You will be told."
    notify(
        [*game.parties, *game.duties.values_list("person", flat=True)],
        "game_moved",
        text,
        game,
    )


def find_other_boards(
    tournament: Tournament, now: datetime, mended: Board | None = None
) -> list[Match]:
    """Gives each game to come that has no working board one that is free at its time, or else none.

    No time changes, so a board that is mended in five minutes gets its games back. Returns those changed.
    A game goes back to a `mended` board even if the one under way there will overrun.
    """
    state = schedule_snapshot(tournament, now, draft=False)
    boards, problem = list(tournament.boards.prefetch_related("outages")), state.problem
    bookings, left_out, changed = dict(state.bookings), state.left_out(), []
    for key, at in sorted(state.bookings.items(), key=lambda pair: pair[1].starts_at):
        match = state.matches[key]
        out = at.board and problem.is_out(at.board, at)
        if key in state.begun or not match.to_play or not (out or match in left_out):
            continue
        others = {
            other: booking.board
            for other, booking in bookings.items()
            if booking.overlaps(at)
        }
        taken = set(others.values())
        if mended and all(
            other in state.begun for other in others if others[other] == mended.id
        ):
            taken.discard(mended.id)
        free = (
            board
            for board in boards
            if board.id not in taken and not problem.is_out(board.id, at)
        )
        board = next(free, None) if now < at.ends_at else None
        if board != match.board:
            bookings[key] = replace(at, board=board.id if board else None)
            # With no times, it waits to be called again.
            starts_at = (
                None if state.timetable.calling and not board else match.starts_at
            )
            match.pinned = False
            changed.append(match.put(board, starts_at, match.venue))
    Match.objects.save_all(changed, [*PLACE_FIELDS, "pinned"])
    return changed


def mend_schedule(tournament: Tournament, now: datetime) -> list[Match]:
    """Moves the published games that must make way, and returns them for the caller to announce."""
    state = schedule_snapshot(tournament, now, draft=False)
    # A director who has a draft is deciding what comes next.
    if state.timetable.calling or pending_moves(tournament).exists():
        return []
    places = _replanned(state, now)
    to_come = [
        match
        for key, match in state.matches.items()
        if match.to_play and key not in state.begun
    ]
    moved = [
        match
        for match in to_come
        if places.get(match.id, place_of(match)) != place_of(match)
    ]
    save_places([match.put(*places[match.id]) for match in moved])
    return moved


def _replanned(state: ScheduleSnapshot, now: datetime) -> dict[str, Place]:
    boards = state.timetable.tournament.boards.in_bulk()
    bookings = replan(_still_expected(state, now), state.bookings).bookings
    return {
        match.id: Place(boards[at.board], at.starts_at, match.venue)
        for key, match in state.matches.items()
        if (at := bookings.get(key)) and at.board
    }


def _still_expected(state: ScheduleSnapshot, now: datetime) -> Problem:
    """Only a director gives a place to a game that has none, or whose time is long past."""
    problem, games = rest_of_day(state), []
    for game in problem.games:
        at = state.bookings.get(game.key)
        expected = at and at.board and not lapsed(at.ends_at, now)
        if expected or not game.movable or game.key not in state.matches:
            games.append(game)
    return replace(problem, games=tuple(games))


def watch_boards(now: datetime) -> None:
    """A part of `tick`: an outage can begin by the clock, and a board comes free when its game ends."""
    outages = Window.objects.outages_at(now)
    boards = Board.objects.filter(
        Q(id__in=outages.values("board")) | ~Q(fault=""), tournament__closed_at=None
    )
    # Read first: with a subquery beside an OR, PostgreSQL goes through every league's games.
    out = list(boards.values_list("id", flat=True))
    unfinished = Match.objects.filter(status__in=(Status.LIVE, Status.READY))
    suspects = unfinished.filter(Q(board__in=out) | Q(interrupted_at__isnull=False))
    for tournament in Tournament.objects.filter(
        id__in=suspects.values("tournament")
    ).current():
        if suspects.filter(id__in=at_boards(tournament, now)).exists():
            _move_games(tournament, now)


@transaction.atomic
def _move_games(tournament: Tournament, now: datetime) -> None:
    # A game may wait many ticks for a board, and until it finds one no page needs drawing again.
    lock_tournament(tournament, counts="")
    changed = move_games_under_way(tournament, now, at_boards(tournament, now))
    if not changed:
        return
    lock_tournament(tournament)
    if moved := mend_schedule(tournament, now):
        tell_of_moves(moved)
        text = f"{count(len(moved), 'game has', 'games have')} moved to make room for {listed(changed)}."
        notify(
            deciders(tournament, Action.SCHEDULE, ()),
            "game_moved",
            text,
            Timetable.of(tournament),
        )
