"""What is to be scheduled, and what a schedule is. Everything here pickles."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta, tzinfo
from typing import Literal, TypeVar

MINUTE = timedelta(minutes=1)
FOREVER = datetime(9000, 1, 1, tzinfo=UTC)
T = TypeVar("T", int, datetime)


def merged(intervals: Iterable[tuple[T, T]]) -> list[tuple[T, T]]:
    joined: list[tuple[T, T]] = []
    for start, end in sorted(intervals):
        if joined and start <= joined[-1][1]:
            joined[-1] = joined[-1][0], max(end, joined[-1][1])
        else:
            joined.append((start, end))
    return joined


def in_utc(moment: datetime) -> datetime:
    """In other zones Python subtracts by the wall clock, ignoring daylight saving."""
    if moment.tzinfo is None:
        raise ValueError(f"{moment} names no time zone.")
    return moment.astimezone(UTC)


@dataclass(frozen=True)
class Span:
    """From one moment up to another, or until further notice. Kept in UTC."""

    starts_at: datetime
    ends_at: datetime = FOREVER

    def __post_init__(self) -> None:
        object.__setattr__(self, "starts_at", in_utc(self.starts_at))
        object.__setattr__(self, "ends_at", in_utc(self.ends_at))
        if self.ends_at <= self.starts_at:
            raise ValueError("The end must come after the start.")

    def overlaps(self, other: "Span") -> bool:
        return self.starts_at < other.ends_at and other.starts_at < self.ends_at


@dataclass(frozen=True)
class Booking(Span):
    board: str | None = None
    referee: str | None = None
    timekeeper: str | None = None

    @property
    def officials(self) -> list[str]:
        return [person for person in (self.referee, self.timekeeper) if person]


# By game key.
Schedule = Mapping[str, Booking]


@dataclass(frozen=True)
class Game:
    key: str
    minutes: int
    # The people known to play. Officials, `unavailable` and `apart` use the same keys.
    players: frozenset[str] = frozenset()
    # Games that must end, and a rest pass, before this one starts.
    fed_by: frozenset[str] = frozenset()
    # Only a preference: rounds are played out of order if that shortens the day.
    round: int = 1
    # Those who may yet fill an undecided side.
    contenders: frozenset[str] = frozenset()
    state: Literal["waiting", "ready", "begun", "finished"] = "ready"
    # Pins a game still to play. For one under way, give its expected end, no earlier
    # than now. For a finished one, give its real end. With none, those take no time.
    fixed: Booking | None = None

    def __post_init__(self) -> None:
        if self.minutes < 1:
            raise ValueError("A game lasts at least a minute.")

    @property
    def to_play(self) -> bool:
        return self.state in ("waiting", "ready")

    @property
    def movable(self) -> bool:
        return self.to_play and not self.fixed


@dataclass(frozen=True)
class Board:
    key: str
    out: tuple[Span, ...] = ()


@dataclass(frozen=True)
class Problem:
    games: tuple[Game, ...]
    boards: tuple[Board, ...]
    # No game is placed before this. Once play has begun, it is now.
    starts_at: datetime
    rest_minutes: int = 0
    # Each stretch of play: a day with a lunch break is two. None means always open.
    hours: tuple[Span, ...] = ()
    unavailable: Mapping[str, tuple[Span, ...]] = field(default_factory=dict)
    # Pairs of people who may not officiate each other's games.
    apart: tuple[tuple[str, str], ...] = ()
    # For sentences only: the event's zone, and what to call games, boards and people.
    # Keys of different kinds must differ. A key with no name stands for itself.
    zone: tzinfo = UTC
    names: Mapping[str, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        object.__setattr__(self, "starts_at", in_utc(self.starts_at))
        if self.rest_minutes < 0:
            raise ValueError("Rest cannot be negative.")

    @property
    def fixed(self) -> dict[str, Booking]:
        return {game.key: game.fixed for game in self.games if game.fixed}

    def name(self, key: str) -> str:
        return self.names.get(key, key)

    def open_hours(self) -> list[Span]:
        """The playing hours in order, with those that touch joined."""
        return [
            Span(*ends)
            for ends in merged((span.starts_at, span.ends_at) for span in self.hours)
        ]

    def is_open(self, span: Span) -> bool:
        return not self.hours or any(
            hours.starts_at <= span.starts_at and span.ends_at <= hours.ends_at
            for hours in self.open_hours()
        )

    def is_away(self, person: str, span: Span) -> bool:
        return any(map(span.overlaps, self.unavailable.get(person, ())))

    def is_out(self, board: str, span: Span) -> bool:
        """A board that the event no longer has is out too."""
        return all(
            any(map(span.overlaps, known.out))
            for known in self.boards
            if known.key == board
        )

    def partial_to(self, players: frozenset[str]) -> frozenset[str]:
        """These players, and everyone kept apart from one of them."""
        return players.union(
            *(pair for pair in self.apart if not players.isdisjoint(pair))
        )
