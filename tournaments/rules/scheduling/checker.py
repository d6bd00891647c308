"""What is wrong with a schedule, whether it was generated or edited by hand."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum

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
    OFFICIAL_PARTIAL = "{person} cannot officiate {game}: they play in it or are kept apart from who does."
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


def check(problem: Problem, schedule: Schedule) -> list[Clash]:
    """Every clash, in order of time. A game with no officials is no clash.

    A game missing from `schedule` takes its fixed booking, if it has one. What has already begun cannot be
    helped, so it is reported only where it gets in the way of a game still to play.
    """
    bookings = {**problem.fixed, **schedule}
    booked = sorted(
        ((game, bookings[game.key]) for game in problem.games if game.key in bookings),
        key=lambda pair: pair[1].starts_at,
    )
    rest = problem.rest_minutes * MINUTE
    clashes = []
    recent: list[tuple[Game, Booking]] = []
    for game, booking in booked:
        faults = list(_alone(problem, game, booking, bookings)) if game.to_play else []
        recent = [
            (other, earlier)
            for other, earlier in recent
            if earlier.ends_at + rest > booking.starts_at
        ]
        for other, earlier in recent:
            if game.to_play or other.to_play:
                faults += _between(game, booking, other, earlier)
        recent.append((game, booking))
        clashes += [_worded(problem, game, booking, fault) for fault in faults]
    return clashes + [
        Clash(
            Kind.UNPLACED,
            game.key,
            Kind.UNPLACED.value.format(game=problem.name(game.key)),
        )
        for game in problem.games
        if game.to_play and game.key not in bookings
    ]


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
    at_once, shared = booking.overlaps(earlier), game.players & other.players
    for person in sorted(shared):
        yield Kind.COACH if at_once else Kind.REST, other.key, person
    if at_once:
        if booking.board and booking.board == earlier.board:
            yield Kind.BOARD, other.key, None
        needed = game.players.union(booking.officials) & other.players.union(
            earlier.officials
        )
        for person in sorted(needed - shared):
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
