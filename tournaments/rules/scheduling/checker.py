"""What is wrong with a schedule, whether it was generated or edited by hand."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from enum import Enum
from typing import NamedTuple

from league.rules.words import count, when
from tournaments.rules.scheduling.problem import (
    MINUTE,
    Booking,
    Game,
    Problem,
    Schedule,
)


class Kind(Enum):
    """Each kind of clash, with its sentence. Store or send the name."""

    UNPLACED = "{game} has no board or time."
    EARLY = "{game} is set for {time}, before play can start."
    HOURS = "{game} at {time} runs outside the playing hours."
    BOARD = "{game} and {other} are both on {board} at {time}."
    BOARD_OUT = "{board} is out of service during {game} at {time}."
    COACH = "{person} plays in both {game} and {other} at {time}."
    REST = "{person} gets less than {rest} of rest between {other} and {game}."
    FEEDER = "{game} starts at {time}, too soon to follow {other}, which feeds it."
    UNAVAILABLE = "{person} is not available for {game} at {time}."
    OFFICIAL_BUSY = "{person} is needed at both {game} and {other} at {time}."
    OFFICIAL_PARTIAL = (
        "{person} cannot officiate {game}: "
        "they play in it or are kept apart from who does."
    )
    OFFICIAL_TWICE = "{person} is both referee and timekeeper of {game}."


@dataclass(frozen=True)
class Clash:
    kind: Kind
    game: str
    words: str
    # The earlier game, or the feeder, where the clash is between two.
    other: str | None = None
    person: str | None = None


Fault = tuple[Kind, str | None, str | None]  # The kind, the other game and the person.


class _Earlier(NamedTuple):
    game: Game
    rested_at: datetime
    # Its people and its board. Two games that share none of these cannot clash.
    needs: frozenset[str | None]


def check(problem: Problem, schedule: Schedule) -> list[Clash]:
    """Every clash, in order of time. A game with no officials is no clash.

    A game missing from `schedule` takes its fixed booking, if it has one. A game that
    has begun is reported only where it gets in the way of one still to play.
    """
    bookings = {**problem.fixed, **schedule}
    booked = [game for game in problem.games if game.key in bookings]
    booked.sort(key=lambda game: bookings[game.key].starts_at)
    rest = problem.rest_minutes * MINUTE
    clashes = []
    # The games that are still going on, or whose coaches are still resting.
    recent: list[_Earlier] = []
    for game in booked:
        booking = bookings[game.key]
        needs = frozenset([*game.players, *booking.officials, booking.board])
        faults = list(_alone(problem, game, booking, bookings)) if game.to_play else []
        recent = [each for each in recent if each.rested_at > booking.starts_at]
        for other, _, other_needs in recent:
            if needs & other_needs and (game.to_play or other.to_play):
                faults += _between(game, booking, other, bookings[other.key])
        recent.append(_Earlier(game, booking.ends_at + rest, needs))
        clashes += [_worded(problem, game, booking, fault) for fault in faults]

    for game in problem.games:
        if game.to_play and game.key not in bookings:
            words = Kind.UNPLACED.value.format(game=problem.name(game.key))
            clashes.append(Clash(Kind.UNPLACED, game.key, words))
    return clashes


def _alone(
    problem: Problem, game: Game, booking: Booking, bookings: Schedule
) -> Iterator[Fault]:
    if game.movable and booking.starts_at < problem.starts_at:
        yield Kind.EARLY, None, None
    if not problem.is_open(booking):
        yield Kind.HOURS, None, None
    if booking.board and problem.is_out(booking.board, booking):
        yield Kind.BOARD_OUT, None, None
    latest = booking.starts_at - problem.rest_minutes * MINUTE
    for feeder in sorted(game.fed_by):
        if feeder in bookings and bookings[feeder].ends_at > latest:
            yield Kind.FEEDER, feeder, None
    for person in sorted(game.players.union(booking.officials)):
        if problem.is_away(person, booking):
            yield Kind.UNAVAILABLE, None, person
    for person in booking.officials:
        if person in problem.partial_to(game.players):
            yield Kind.OFFICIAL_PARTIAL, None, person
    if booking.referee and booking.referee == booking.timekeeper:
        yield Kind.OFFICIAL_TWICE, None, booking.referee


def _between(
    game: Game, booking: Booking, other: Game, earlier: Booking
) -> Iterator[Fault]:
    at_once = booking.overlaps(earlier)
    shared = game.players & other.players
    for person in sorted(shared):
        yield Kind.COACH if at_once else Kind.REST, other.key, person
    if at_once:
        if booking.board and booking.board == earlier.board:
            yield Kind.BOARD, other.key, None
        here = game.players.union(booking.officials)
        there = other.players.union(earlier.officials)
        for person in sorted((here & there) - shared):
            yield Kind.OFFICIAL_BUSY, other.key, person


def _worded(problem: Problem, game: Game, booking: Booking, fault: Fault) -> Clash:
    kind, other, person = fault
    keys = {"game": game.key, "other": other, "person": person, "board": booking.board}
    words = kind.value.format(
        time=when(booking.starts_at, problem.zone),
        rest=count(problem.rest_minutes, "minute"),
        **{part: problem.name(key) for part, key in keys.items() if key},
    )
    return Clash(kind, game.key, words, other, person)
