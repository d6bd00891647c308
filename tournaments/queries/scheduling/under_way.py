"""Which games are being played just now. Every page and service asks here."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from enum import Enum

from django.db.models import Q

from tournaments.models import Entry, Match, Timetable, Tournament
from tournaments.models.matches import TO_PLAY, Status
from tournaments.queries.snapshot import Snapshot
from tournaments.rules.outcomes import PLAYED_KINDS
from tournaments.rules.under_way import Claim, lapsed, on_paper


class AtBoard(Enum):
    ON_SHEET = "on a score sheet"
    ON_PAPER = "on paper"
    # It keeps its board and time, in case the coach has only walked past the desk.
    AWAITING_COACH = "waiting for a coach"


def at_boards(
    tournament: Tournament, now: datetime, snapshot: Snapshot | None = None
) -> dict[str, AtBoard]:
    """By id, the games that have taken their boards, or have lost them in mid-game.

    No replan moves these. With a snapshot, the answer is for the games as it has them.
    """
    started = Q(interrupted_at__isnull=False) | Q(starts_at__lte=now)
    likely = Q(status=Status.LIVE) | Q(started, status=Status.READY)
    if snapshot:
        candidates = snapshot.games_including(likely)
    else:
        stored = tournament.matches.filter(likely)
        candidates = list(stored.select_related("home", "visitor", "board"))
    return at_boards_among(candidates, tournament, now, snapshot)


def at_boards_among(
    candidates: Iterable[Match],
    tournament: Tournament,
    now: datetime,
    snapshot: Snapshot | None = None,
) -> dict[str, AtBoard]:
    """`at_boards`, for a caller that has read every game that could be at one."""
    games = [game for game in candidates if _may_be_at_board(game, now)]
    games.sort(key=lambda game: game.starts_at or now)

    playing = [
        game for game in games if game.status == Status.LIVE or game.interrupted_at
    ]
    found = {
        game.id: AtBoard.ON_SHEET if game.status == Status.LIVE else AtBoard.ON_PAPER
        for game in playing
    }
    others = {game.id: game for game in games if game.id not in found}
    if not others:
        return found

    possible = _could_have_begun(tournament, list(others.values()), now)
    absent = not_here(tournament, snapshot)
    for id in on_paper(
        [_claim(game) for game in possible], [_claim(game) for game in playing]
    ):
        everyone_here = absent.isdisjoint(others[id].entries)
        found[id] = AtBoard.ON_PAPER if everyone_here else AtBoard.AWAITING_COACH
    return found


def _may_be_at_board(game: Match, now: datetime) -> bool:
    if not game.published:
        return False
    if game.status == Status.LIVE:
        return not game.played_out
    due = game.board_id and game.starts_at and game.starts_at <= now
    return game.status == Status.READY and bool(due or game.interrupted_at)


def under_way(
    tournament: Tournament, now: datetime, snapshot: Snapshot | None = None
) -> set[str]:
    """The ids of the games being played, on a score sheet or on paper."""
    return {
        id
        for id, how in at_boards(tournament, now, snapshot).items()
        if how is not AtBoard.AWAITING_COACH
    }


def _could_have_begun(
    tournament: Tournament, due: Sequence[Match], now: datetime
) -> list[Match]:
    outages = tournament.windows.outages_at(now)
    out_since = dict(outages.order_by("-starts_at").values_list("board", "starts_at"))
    # With no times to go by, a called game holds its board until it has a score.
    calling = Timetable.of(tournament).calling
    possible = []
    for game in due:
        assert game.board
        assert game.starts_at
        never_had_board = (
            game.board.id in out_since and out_since[game.board.id] < game.starts_at
        )
        if game.board.fault or never_had_board:
            continue
        if calling or not lapsed(game.ends_at or game.starts_at, now):
            possible.append(game)
    return possible


def _claim(game: Match) -> Claim:
    needs = [game.board_id, *(entry.coach_id or entry.id for entry in game.entries)]
    return Claim(game.id, frozenset(filter(None, needs)))


def not_here(tournament: Tournament, snapshot: Snapshot | None = None) -> set[Entry]:
    """Teams that have neither checked in nor played. None, at an event with no desk."""
    snapshot = snapshot or Snapshot(tournament)
    entries = [e for e in snapshot.entries if e.status == Entry.Status.ENTERED]
    absent = {entry.id: entry for entry in entries if not entry.checked_in}
    if len(absent) in (0, len(entries)):
        return set()
    theirs = Q(home__in=list(absent)) | Q(visitor__in=list(absent))
    for game in snapshot.games_including(theirs & ~Q(status__in=TO_PLAY)):
        if game.has_begun and (not game.result or game.result.kind in PLAYED_KINDS):
            for entry in game.entries:
                absent.pop(entry.id, None)
    return set(absent.values())
