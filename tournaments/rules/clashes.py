"""What is wrong with a schedule."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Literal


@dataclass(frozen=True)
class Booking:
    match: str
    starts_at: datetime
    ends_at: datetime
    board: str | None = None
    # Teams and coaches alike: neither can be in two places.
    players: frozenset[str] = frozenset()
    fed_by: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Clash:
    match: str
    other: str
    kind: Literal["board", "player", "order"]


def clashes(bookings: Sequence[Booking]) -> Iterator[Clash]:
    by_match = {booking.match: booking for booking in bookings}
    running: list[Booking] = []
    for booking in sorted(bookings, key=lambda booking: booking.starts_at):
        running = [other for other in running if other.ends_at > booking.starts_at]
        for other in running:
            if booking.board and booking.board == other.board:
                yield Clash(booking.match, other.match, "board")
            if booking.players & other.players:
                yield Clash(booking.match, other.match, "player")
        running.append(booking)
        feeders = [by_match[match] for match in booking.fed_by & by_match.keys()]
        for feeder in sorted(feeders, key=lambda feeder: feeder.starts_at):
            if feeder.ends_at > booking.starts_at:
                yield Clash(booking.match, feeder.match, "order")
