"""A team's wins, losses and points, added up from finished games."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from tournaments.rules.outcomes import Kind, Side


class Played(NamedTuple):
    """A game that is final. The sides are entries' ids, and the teams lasting ones'."""

    id: str
    tournament: str
    home: str
    visitor: str
    home_team: str
    visitor_team: str
    kind: str
    home_score: int
    visitor_score: int
    winner: str  # A side, or empty.

    def entry(self, side: Side) -> str:
        return self.home if side is Side.HOME else self.visitor

    def team(self, side: Side) -> str:
        return self.home_team if side is Side.HOME else self.visitor_team

    def score(self, side: Side) -> int:
        return self.home_score if side is Side.HOME else self.visitor_score

    def letter(self, side: Side) -> str:
        """W, L or T. A double forfeit is a loss for both."""
        if self.winner == side:
            return "W"
        return "T" if self.kind == Kind.PLAYED and not self.winner else "L"


@dataclass
class Tally:
    # A letter for each game, oldest first.
    results: str = ""
    # These leave out forfeits, whose scores nobody earned.
    games_scored: int = 0
    points_for: int = 0
    points_against: int = 0

    def count(self, game: Played, side: Side) -> None:
        self.results += game.letter(side)
        if game.kind == Kind.PLAYED:
            self.games_scored += 1
            self.points_for += game.score(side)
            self.points_against += game.score(side.other)

    def __add__(self, later: "Tally") -> "Tally":
        return Tally(
            self.results + later.results,
            self.games_scored + later.games_scored,
            self.points_for + later.points_for,
            self.points_against + later.points_against,
        )

    @property
    def record(self) -> str:
        wins, losses, ties = map(self.results.count, "WLT")
        return f"{wins}–{losses}–{ties}" if ties else f"{wins}–{losses}"

    @property
    def streak(self) -> str:
        """Such as W3. Empty before the first game."""
        if not self.results:
            return ""
        last = self.results[-1]
        return f"{last}{len(self.results) - len(self.results.rstrip(last))}"

    @property
    def longest_win_streak(self) -> int:
        runs = [
            len(list(run)) for letter, run in groupby(self.results) if letter == "W"
        ]
        return max(runs, default=0)


def tallies(games: Iterable[Played]) -> dict[str, Tally]:
    """By entry."""
    found: dict[str, Tally] = defaultdict(Tally)
    for game in games:
        for side in Side:
            found[game.entry(side)].count(game, side)
    return dict(found)
