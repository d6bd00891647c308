"""What a table is made from, and each team's own view of its games."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Literal

DEFAULT_TIEBREAKS = ("head_to_head", "point_difference", "points_against")


@dataclass(frozen=True, slots=True)
class Team:
    entry: str
    # Its pool or division. One name is one group, even across conferences.
    group: str | None = None
    conference: str | None = None
    # The number that it drew. The lowest is placed first.
    lot: int = 0
    # It keeps its record and its rank, but takes no place in a later stage...
    withdrawn: bool = False
    # ...unless it had already begun to play there.
    played_on: bool = False
    # Standings points given or taken away by the director.
    adjustment: int = 0


@dataclass(frozen=True, slots=True)
class Game:
    home: str
    visitor: str
    home_score: int
    visitor_score: int
    winner: str | None
    kind: Literal["played", "forfeit", "double_forfeit", "concession"] = "played"
    # None where the figure was not kept.
    home_yards: int | None = None
    visitor_yards: int | None = None
    home_touchdowns: int | None = None
    visitor_touchdowns: int | None = None


@dataclass(frozen=True, slots=True)
class TablePoints:
    win: int = 2
    tie: int = 1
    loss: int = 0
    touchdown: int = 0


@dataclass(frozen=True, slots=True)
class Settings:
    # None orders the table by win percentage.
    points: TablePoints | None = None
    tiebreaks: Sequence[str] | Literal["nfl"] = DEFAULT_TIEBREAKS
    # The most that one game adds to or takes from the capped point difference.
    cap: int = 21
    # Whether a forfeit's score counts in tiebreakers. The table always shows it.
    forfeit_points: bool = True
    # For each conference.
    playoff_seeds: int = 0
    # For Swiss, where by percentage a latecomer's 1-0 would beat a 4-1.
    by_wins: bool = False
    # With fewer games, a team ranks below the rest and cannot qualify.
    least_games: int = 0


# In half wins, so that a percentage is a ratio of whole numbers.
LOSS, TIE, WIN = 0, 1, 2


@dataclass(frozen=True, slots=True)
class Outing:
    """One game as one team saw it. A bye has no opponent."""

    opponent: str | None
    outcome: int
    scored: int = 0
    allowed: int = 0
    # False for a bye or a forfeit.
    contested: bool = False
    yards: int | None = 0
    net_touchdowns: int | None = 0
    touchdowns: int = 0


def percentage(outings: Sequence[Outing]) -> Fraction:
    return _percentage(sum(outing.outcome for outing in outings), len(outings))


# Fractions are most of a large table's work, and there are few different ones.
@lru_cache(maxsize=4096)
def _percentage(half_wins: int, games: int) -> Fraction:
    return Fraction(half_wins, WIN * games or 1)


class Records:
    """Every team's games, under one stage's settings."""

    def __init__(
        self,
        teams: Iterable[Team],
        games: Iterable[Game],
        byes: Iterable[str],
        settings: Settings,
    ) -> None:
        self.teams = {team.entry: team for team in teams}
        self.settings = settings
        self.outings: defaultdict[str | None, list[Outing]] = defaultdict(list)
        for game in games:
            self.outings[game.home].append(_outing(game))
            self.outings[game.visitor].append(_outing(_turned_around(game)))
        for entry in byes:
            self.outings[entry].append(Outing(None, WIN))
        self.opponents = {
            entry: {o.opponent for o in self.outings[entry] if o.opponent}
            for entry in self.teams
        }
        self.groups_begun = {
            team.group for entry, team in self.teams.items() if self.outings[entry]
        }
        # What the table is ordered by before any tiebreaker.
        self.standing = {
            entry: self._standing(team) for entry, team in self.teams.items()
        }

    def scoring(self, entry: str) -> list[Outing]:
        """The games whose points count in tiebreakers."""
        return [
            o
            for o in self.outings[entry]
            if o.contested or self.settings.forfeit_points
        ]

    def competes(self, entry: str) -> bool:
        """Whether it can qualify: it has neither left nor sat out its group's play."""
        team = self.teams[entry]
        if team.withdrawn and not team.played_on:
            return False
        return not self.games_short(entry) or team.group not in self.groups_begun

    def games_short(self, entry: str) -> int:
        return max(0, max(1, self.settings.least_games) - len(self.outings[entry]))

    def merit(self, entry: str) -> tuple[bool, bool, Fraction | int]:
        """`standing` orders those with enough games, then with few, then with none."""
        played = bool(self.outings[entry])
        return not self.games_short(entry), played, self.standing[entry]

    def per_game(self, entry: str, total: Fraction | int) -> Fraction:
        return Fraction(total, len(self.outings[entry]) or 1)

    def _standing(self, team: Team) -> Fraction | int:
        outings = self.outings[team.entry]
        points = self.settings.points
        if points is None and self.settings.by_wins:
            return sum(outing.outcome for outing in outings)
        if points is None:
            return percentage(outings)
        worth = {WIN: points.win, TIE: points.tie, LOSS: points.loss}
        earned = (worth[o.outcome] + points.touchdown * o.touchdowns for o in outings)
        return sum(earned) + team.adjustment


def _outing(game: Game) -> Outing:
    """As the home team saw it."""
    opponent = game.visitor
    if game.kind == "double_forfeit":
        return Outing(opponent, LOSS)
    if game.winner is None:
        outcome = TIE
    elif game.winner == game.home:
        outcome = WIN
    else:
        outcome = LOSS
    scored = game.home_score
    allowed = game.visitor_score
    if game.kind == "forfeit":
        return Outing(opponent, outcome, scored, allowed)
    net = None
    if game.home_touchdowns is not None and game.visitor_touchdowns is not None:
        net = game.home_touchdowns - game.visitor_touchdowns
    touchdowns = game.home_touchdowns or 0
    return Outing(
        opponent, outcome, scored, allowed, True, game.home_yards, net, touchdowns
    )


def _turned_around(game: Game) -> Game:
    return Game(
        game.visitor,
        game.home,
        game.visitor_score,
        game.home_score,
        game.winner,
        game.kind,
        game.visitor_yards,
        game.home_yards,
        game.visitor_touchdowns,
        game.home_touchdowns,
    )
