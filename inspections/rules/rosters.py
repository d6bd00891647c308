"""What a team must have, and may have."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from enum import StrEnum

from league.rules.rulebook import Rulebook
from league.rules.words import count


class Kind(StrEnum):
    PLAYER = "player"
    THROWER = "thrower"
    KICKER = "kicker"
    TRIPLE_THREAT = "triple_threat"


class Uniform(StrEnum):
    DARK = "dark"
    WHITE = "white"


class Position(StrEnum):
    QUARTERBACK = "quarterback"
    KICKER = "kicker"
    PUNTER = "punter"
    RECEIVER = "receiver"
    RUNNING_BACK = "running_back"
    TIGHT_END = "tight_end"
    H_BACK = "h_back"
    OFFENSIVE_LINE = "offensive_line"
    DEFENSIVE_LINE = "defensive_line"
    LINEBACKER = "linebacker"
    CORNERBACK = "cornerback"
    SAFETY = "safety"


@dataclass(frozen=True)
class Piece:
    """A figure as the roster rules see it."""

    kind: Kind
    uniform: Uniform | None = None
    number: str = ""
    plays: Position | None = None
    # A player from before the 1970s, who keeps the number that he wore.
    historic: bool = False


# Backs, receivers and linemen first, so that any eleven can line up.
STARTER_NUMBERS = ("12", "22", "33", "55", "62", "66", "72", "77", "80", "84", "88")


def missing(pieces: Collection[Piece], rules: Rulebook) -> dict[Piece, int]:
    """How many figures of each sort a roster lacks for the minimum."""
    wanted = {
        Piece(Kind.PLAYER, uniform): rules.number(f"roster.min_{uniform}")
        for uniform in Uniform
    }
    wanted[Piece(Kind.TRIPLE_THREAT)] = rules.number("roster.min_triple_threats")
    short = {
        sort: least - sum(_is(piece, sort) for piece in pieces)
        for sort, least in wanted.items()
    }
    return {sort: number for sort, number in short.items() if number > 0}


def shortfalls(pieces: Collection[Piece], rules: Rulebook) -> list[str]:
    return [
        count(number, noun(sort)) for sort, number in missing(pieces, rules).items()
    ]


def noun(sort: Piece) -> str:
    """What to call one of the sorts that have a minimum."""
    return f"{sort.uniform} player" if sort.uniform else "triple-threat quarterback"


def starters(
    pieces: Collection[Piece], rules: Rulebook, avoid: Collection[Piece] = ()
) -> Iterator[Piece]:
    """The figures that bring a roster up to the minimum, with unused numbers."""
    for sort, number in missing(pieces, rules).items():
        usual = STARTER_NUMBERS if sort.uniform else ("7",)
        used = {piece.number for piece in (*pieces, *avoid) if _is(piece, sort)}
        free = [
            n
            for n in dict.fromkeys((*usual, *map(str, range(1, 100))))
            if n not in used
        ]
        yield from (Piece(sort.kind, sort.uniform, n) for n in free[:number])


def excess(pieces: Collection[Piece], rules: Rulebook) -> str | None:
    """The cap that a roster breaks, if any."""
    caps = (
        ("figures", tuple(Kind), ""),
        (
            "throwers",
            (Kind.THROWER, Kind.TRIPLE_THREAT),
            ", and a triple threat counts as one",
        ),
        ("kickers", (Kind.KICKER,), ""),
    )
    for name, kinds, note in caps:
        most = rules.number(f"roster.max_{name}")
        if sum(piece.kind in kinds for piece in pieces) > most:
            return f"A roster holds at most {most} {name}{note}."
    return None


def _is(piece: Piece, sort: Piece) -> bool:
    return piece.kind is sort.kind and sort.uniform in (None, piece.uniform)
