"""Elo ratings. docs/honors.md and the ratings page state the same method."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

START = 1500
# Elo's K: the most that one game can move a rating.
MOST_CHANGE = 32
# A coach who is this far ahead is expected to win ten games for each one lost.
SPREAD = 400
# What the home coach earned, by the side that won. Nobody wins a tie.
HOME_SHARE = {"home": 1.0, "": 0.5, "visitor": 0.0}


class RatedGame(NamedTuple):
    id: str
    day: date
    home_coach: str
    visitor_coach: str
    winner: str  # A side, or empty.


class Step(NamedTuple):
    """A coach's rating after one game."""

    match: str
    day: date
    rating: float


def expected_share(own: float, other: float) -> float:
    """The chance of winning, with a tie as half."""
    odds_against: float = 10 ** ((other - own) / SPREAD)
    return 1 / (1 + odds_against)


def rate(games: Iterable[RatedGame]) -> dict[str, list[Step]]:
    """Each coach's rating after each of their games, which come in the order played."""
    ratings: dict[str, float] = defaultdict(lambda: START)
    steps = defaultdict(list)
    for game in games:
        home, visitor = game.home_coach, game.visitor_coach
        expected = expected_share(ratings[home], ratings[visitor])
        change = MOST_CHANGE * (HOME_SHARE[game.winner] - expected)
        ratings[home] += change
        ratings[visitor] -= change
        for coach in (home, visitor):
            steps[coach].append(Step(game.id, game.day, ratings[coach]))
    return dict(steps)
