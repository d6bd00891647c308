"""What follows at once when a board goes out. The caller holds the lock."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from datetime import datetime

from django.db.models import Min

from league.rules.phrases import joined, say
from league.services.notices.notices import notify
from tournaments.models import Board, Match, Move, Tournament
from tournaments.models.matches import Status
from tournaments.queries.scheduling.snapshots import ScheduleSnapshot, schedule_snapshot
from tournaments.rules.scheduling.problem import FOREVER, MINUTE, Booking, Schedule
from tournaments.services.bulk import prepare_update
from tournaments.services.scheduling.notices import coaches_and_crew
from tournaments.services.scheduling.places import PLACE_FIELDS


def move_games_under_way(
    tournament: Tournament, now: datetime, playing: Collection[str]
) -> list[Match]:
    """Each game `playing` whose board is out goes on at a free one, or waits for one.

    Returns the games that lost or found a board.
    """
    games = list(
        tournament.matches.filter(id__in=playing)
        .with_teams()
        .order_by("starts_at", "position")
    )
    boards = tournament.boards.prefetch_related("outages")
    working = [board for board in boards if not board.trouble(now)]
    lost_boards = {}
    for game in games:
        if game.board and game.board not in working:
            lost_boards[game.id] = game.board
            game.board = None
            game.interrupted_at = now
            game.pinned = False
    Move.objects.filter(match__in=lost_boards).delete()

    changed = []
    for game in sorted(games, key=lambda game: game.interrupted_at or now):
        if not game.interrupted_at:
            continue
        board = _board_to_resume_on(working, games, game.interrupted_at, now)
        if board:
            if game.ends_at:
                minutes_lost = max((now - game.interrupted_at) // MINUTE, 0)
                game.ends_at += minutes_lost * MINUTE
            game.board = board
            game.interrupted_at = None
        if board or game.id in lost_boards:
            game.save(update_fields=["board", "ends_at", "interrupted_at", "pinned"])
            _tell_of_interruption(game, lost_boards.get(game.id))
            changed.append(game)
    return changed


def _board_to_resume_on(
    working: Sequence[Board],
    playing: Sequence[Match],
    interrupted_at: datetime,
    now: datetime,
) -> Board | None:
    """The free board that is needed again latest."""
    # A game that fell due after the interruption gives way, unless it has kicked off.
    taken = {
        game.board
        for game in playing
        if game.status == Status.LIVE
        or not game.starts_at
        or game.starts_at <= interrupted_at
    }

    def next_needed(board: Board) -> datetime:
        coming = board.matches.to_play().filter(ends_at__gt=now)
        first: datetime = coming.aggregate(first=Min("starts_at"))["first"] or FOREVER
        return first

    free = [board for board in working if board not in taken]
    return max(free, key=next_needed, default=None)


def _tell_of_interruption(game: Match, lost: Board | None) -> None:
    sentences = []
    if lost:
        sentences.append(say("board.out_of_service", board=lost))
    if game.board:
        sentences.append(say("board.game_resumes", game=game, board=game.board))
    else:
        sentences.append(say("board.game_waits", game=game))
    notify(coaches_and_crew(game), "game_moved", joined(sentences, " "), game)


def find_other_boards(
    tournament: Tournament, now: datetime, repaired: Board | None = None
) -> list[Match]:
    """Gives each game to come that has no working board a free one, or else none.

    No time changes, so a board that is repaired in five minutes gets its games back.
    Returns the games that changed.
    """
    snapshot = schedule_snapshot(tournament, now, draft=False)
    bookings = dict(snapshot.bookings)
    to_come = snapshot.to_come()
    left_out = set(snapshot.left_out())
    changed = []
    for key in sorted(bookings, key=lambda key: bookings[key].starts_at):
        if key not in to_come:
            continue
        match = to_come[key]
        booking = bookings[key]
        is_out = booking.board and snapshot.problem.is_out(booking.board, booking)
        if not (is_out or match in left_out):
            continue
        board = None
        if now < booking.ends_at:
            board = _board_free_for(booking, snapshot, bookings, repaired)
        if board == match.board:
            continue
        bookings[key] = replace(booking, board=board.id if board else None)
        starts_at = match.starts_at
        if snapshot.timetable.calling and not board:
            # It waits to be called again.
            starts_at = None
        match.pinned = False
        changed.append(match.put(board, starts_at, match.venue))
    prepare_update(Match, changed, [*PLACE_FIELDS, "pinned"]).run()
    return changed


def _board_free_for(
    booking: Booking,
    snapshot: ScheduleSnapshot,
    bookings: Schedule,
    repaired: Board | None,
) -> Board | None:
    taken = set()
    for key, other in bookings.items():
        # A game goes back to a repaired board even if the one under way there overruns.
        if repaired and other.board == repaired.id and key in snapshot.begun:
            continue
        if other.overlaps(booking):
            taken.add(other.board)
    for board in snapshot.rows.boards:
        if board.id not in taken and not snapshot.problem.is_out(board.id, booking):
            return board
    return None
