"""A stage as a graph: each side of each match names where its team comes from."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum


class Bracket(StrEnum):
    MAIN = "main"
    LOSERS = "losers"
    FINAL = "final"
    THIRD_PLACE = "third_place"
    CONSOLATION = "consolation"


@dataclass(frozen=True, slots=True)
class Entrant:
    entry: str


@dataclass(frozen=True, slots=True)
class WinnerOf:
    match: str


@dataclass(frozen=True, slots=True)
class LoserOf:
    match: str


@dataclass(frozen=True, slots=True)
class HomeOf:
    """In a series, the team that was at home in the game before."""

    match: str


@dataclass(frozen=True, slots=True)
class VisitorOf:
    match: str


@dataclass(frozen=True, slots=True)
class Place:
    """A place in an earlier stage's table: in one group, or else across them all."""

    stage: str
    group: str | None
    place: int


@dataclass(frozen=True, slots=True)
class Survivor:
    """The `rank`-th best seed among the winners of one round of the main bracket.

    With a `group`, only that conference's matches count.
    """

    round: int
    rank: int
    group: str | None = None


# None is a bye.
Source = Entrant | WinnerOf | LoserOf | HomeOf | VisitorOf | Place | Survivor | None

# Where a stage's teams come from, best seed first.
Field = Sequence[Entrant | Place]

MOST_ENTRANTS = 512


@dataclass(frozen=True, slots=True)
class Slot:
    """One game of the graph. A format lists each after the slots that feed it."""

    key: str
    round: int
    home: Source
    visitor: Source
    bracket: Bracket = Bracket.MAIN
    group: str | None = None
    # Double elimination's second final, played only if the home side lost the first.
    reset: bool = False
    # Its place in a series. The winner and loser "of" the last game are the series'.
    game: int = 1
    best_of: int = 1

    @property
    def if_needed(self) -> bool:
        return self.reset or self.game > self.best_of // 2 + 1

    @property
    def ends_series(self) -> bool:
        return self.game == self.best_of


class CannotDraw(ValueError):
    """The settings allow no draw. The message is written for the director."""


def check_size(what: str, teams: int, most: int = MOST_ENTRANTS) -> None:
    if not 2 <= teams <= most:
        raise CannotDraw(f"{what} needs from 2 to {most} teams, not {teams}.")
