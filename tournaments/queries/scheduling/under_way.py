"""Which games are being played just now. The planner, the bracket, the console and the wall all ask here."""

from collections.abc import Sequence
from datetime import datetime
from enum import Enum

from django.db.models import Q

from tournaments.models import Entry, Match, Timetable, Tournament
from tournaments.models.matches import Status
from tournaments.rules.outcomes import PLAYED_KINDS
from tournaments.rules.under_way import Claim, lapsed, on_paper


class AtBoard(Enum):
    ON_SHEET = "on a score sheet"
    ON_PAPER = "on paper"
    # It keeps its board and time, in case the coach has only walked past the desk.
    AWAITING_COACH = "waiting for a coach"


def at_boards(tournament: Tournament, now: datetime) -> dict[str, AtBoard]:
    """By id, the games that have taken their boards, or have lost them in mid-game. No replan moves these."""
    live = Q(status=Status.LIVE, played_out=False)
    interrupted = Q(status=Status.READY, interrupted_at__isnull=False)
    due = Q(status=Status.READY, board__isnull=False, starts_at__lte=now)
    candidates = tournament.matches.filter(live | interrupted | due, published=True)
    games = list(
        candidates.select_related("home", "visitor", "board").order_by(
            "starts_at", "position"
        )
    )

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
    absent = not_here(tournament)
    for id in on_paper(
        [_claim(game) for game in possible], [_claim(game) for game in playing]
    ):
        everyone_here = absent.isdisjoint(others[id].entries)
        found[id] = AtBoard.ON_PAPER if everyone_here else AtBoard.AWAITING_COACH
    return found


def under_way(tournament: Tournament, now: datetime) -> set[str]:
    """The ids of the games being played, on a score sheet or on paper."""
    return {
        id
        for id, how in at_boards(tournament, now).items()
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


def not_here(tournament: Tournament) -> set[Entry]:
    """Nobody, at an event with no desk. A team that has played is here, though it walked past the desk."""
    entries = list(tournament.entries.playing())
    if not any(entry.checked_in for entry in entries):
        return set()
    at_a_board = Q(result=None) | Q(result__kind__in=PLAYED_KINDS)
    played = tournament.matches.begun().filter(at_a_board)
    seen = {id for teams in played.values_list("home", "visitor") for id in teams}
    return {entry for entry in entries if not entry.checked_in and entry.id not in seen}
