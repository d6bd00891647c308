"""Boards, and the place and time of each game."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from itertools import count, islice
from typing import Any

from django.db import transaction

from league.errors import Conflict, Invalid
from league.models import Actor
from league.rules.access import Action
from league.services.access import Authority, authorize
from league.services.notices import notify
from league.services.people import same_name
from tournaments.models import Board, Match, Tournament
from tournaments.models.matches import OVER, Status
from tournaments.rules.clashes import Booking, clashes
from tournaments.rules.slots import LoserOf, WinnerOf
from tournaments.services.locks import lock_tournament

MOST_BOARDS = 256
YEARS = range(1900, 2200)
CLASHES = {
    "board": "{match} and {other} are on the same board at once.",
    "player": "{match} and {other} need the same coach at once.",
    "order": "{match} starts before {other}, which feeds it, is over.",
}


@transaction.atomic
def add_board(actor: Actor, tournament: Tournament, name: str) -> Board:
    lock_tournament(tournament)
    authority = authorize(actor, Action.SCHEDULE, tournament)
    names = list(tournament.boards.values_list("name", flat=True))
    if any(same_name(name, other) for other in names):
        raise Invalid(f"There is already a board called {name}.", "name")
    if len(names) >= MOST_BOARDS:
        raise Conflict(f"A tournament has at most {MOST_BOARDS} boards.")
    board = Board(tournament=tournament).save_checked(name=name)
    authority.audit(board, f"Added {board}.")
    return board


@transaction.atomic
def add_boards(actor: Actor, tournament: Tournament, how_many: int) -> None:
    taken = {name.casefold() for name in tournament.boards.values_list("name", flat=True)}
    for number in islice((n for n in count(1) if f"board {n}" not in taken), how_many):
        add_board(actor, tournament, f"Board {number}")


def mark_board(authority: Authority, board: Board, fault: str) -> None:
    """Takes a board out of service, or with no fault puts it back. The caller holds the lock."""
    authority.change(board, {"fault": fault})


@transaction.atomic
def place_match(actor: Actor, match: Match, **changes: Any) -> Match:
    """Sets `board`, `starts_at` or both."""
    tournament = match.tournament
    lock_tournament(tournament, match)
    authority = authorize(actor, Action.SCHEDULE, tournament)
    board: Board | None = changes.get("board", match.board)
    starts_at: datetime | None = changes.get("starts_at", match.starts_at)
    if (board, starts_at) == (match.board, match.starts_at):
        return match
    if match.status == Status.SKIPPED:
        raise Conflict("This game is not played, so it needs no board or time.")
    if board and board.tournament_id != tournament.id:
        raise Invalid(f"{board} belongs to another tournament.", "board")
    if starts_at and starts_at.year not in YEARS:
        raise Invalid(f"The year {starts_at.year} cannot be right.", "starts_at")
    match.board, match.starts_at = board, starts_at
    match.ends_at = starts_at + timedelta(minutes=tournament.game_minutes) if starts_at else None
    if starts_at and match.status == Status.POSTPONED:
        match.status = Status.READY
    match.save()
    place = match.where_and_when or "no board or time"
    authority.audit(match, f"Set {match} to {place}.")
    if match.published and match.status not in OVER:
        notify(match.parties, "game_moved", f"Change: {match} now has {place}.", match)
    return match


@transaction.atomic
def postpone(actor: Actor, match: Match, reason: str = "") -> Match:
    """Frees its board and time. It is still to be played, and a new time makes it ready again."""
    lock_tournament(match.tournament, match)
    authority = authorize(actor, Action.SCHEDULE, match.tournament)
    if match.status == Status.POSTPONED:
        return match
    if match.status != Status.READY or not match.published:
        raise Conflict(
            f"Only a game that is ready to play can be postponed, and this one is {match.state.lower()}."
        )
    match.status, match.board, match.starts_at, match.ends_at = Status.POSTPONED, None, None, None
    match.save()
    text = f"{match} is postponed.{f' Reason: {reason}' if reason else ''}"
    authority.audit(match, text)
    notify(match.parties, "game_postponed", text, match)
    return match


def schedule_problems(matches: Iterable[Match]) -> list[str]:
    """Clashes among games still to play. They warn and do not block, since a hall has its own reasons."""
    by_id = {match.id: match for match in matches if match.status not in OVER}
    bookings = [
        Booking(
            match.id,
            match.starts_at,
            match.ends_at,
            match.board_id,
            frozenset(id for id in (match.home_id, match.visitor_id, *match.parties) if id),
            frozenset(
                s.match for s in (match.slot.home, match.slot.visitor) if isinstance(s, WinnerOf | LoserOf)
            ),
        )
        for match in by_id.values()
        if match.starts_at and match.ends_at
    ]
    return [
        CLASHES[c.kind].format(match=by_id[c.match].label, other=by_id[c.other].label)
        for c in clashes(bookings)
    ]
