"""Small events, with times in minutes from nine on a Saturday in New York."""

from datetime import datetime
from zoneinfo import ZoneInfo

from tournaments.rules.scheduling.problem import (
    MINUTE,
    Board,
    Booking,
    Game,
    Problem,
    Span,
)

NEW_YORK = ZoneInfo("America/New_York")
NINE = datetime(2027, 2, 6, 9, tzinfo=NEW_YORK)


def at(minute):
    return NINE + minute * MINUTE


def span(start, end):
    return Span(at(start), at(end))


def booked(start, board="1", minutes=60, **officials):
    return Booking(at(start), at(start + minutes), board, **officials)


def game(key, players="", after="", minutes=60, **more):
    """Each coach is one letter, and `after` lists the feeders."""
    return Game(key, minutes, frozenset(players), frozenset(after.split()), **more)


def event(*games, boards=2, rest=0, **more):
    if isinstance(boards, int):
        boards = tuple(Board(str(n + 1)) for n in range(boards))
    return Problem(
        games,
        boards,
        **{"starts_at": NINE, "rest_minutes": rest, "zone": NEW_YORK, **more},
    )


def starts(plan):
    return {
        key: (booking.starts_at - NINE) // MINUTE
        for key, booking in plan.bookings.items()
    }
