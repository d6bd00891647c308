"""Ranks a kicking, passing, speed or strength contest.

A mark is whole thousandths of the contest's unit. Zero is a miss, and None is an
attempt that has not been taken.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from math import inf
from typing import NamedTuple

from games.rules.honors.places import shared_places
from league.rules.measures import COUNT, GRAMS, INCHES, SECONDS, YARDS

MOST_ATTEMPTS = 10
MISS = 0


class Skill(StrEnum):
    KICKING = "kicking"
    PASSING = "passing"
    SPEED = "speed"
    STRENGTH = "strength"


class Measure(StrEnum):
    YARDS = "yards"
    INCHES = "inches"
    POINTS = "points"
    SECONDS = "seconds"
    GRAMS = "grams"


class Scoring(StrEnum):
    BEST = "best"
    TOTAL = "total"


UNITS = {
    Measure.YARDS: YARDS,
    Measure.INCHES: INCHES,
    Measure.POINTS: COUNT,
    Measure.SECONDS: SECONDS,
    Measure.GRAMS: GRAMS,
}
USUAL = {
    Skill.KICKING: (Measure.YARDS, Scoring.BEST),
    Skill.PASSING: (Measure.POINTS, Scoring.TOTAL),
    Skill.SPEED: (Measure.SECONDS, Scoring.BEST),
    Skill.STRENGTH: (Measure.GRAMS, Scoring.BEST),
}


def parse_mark(text: str, measure: Measure) -> int | None:
    """Raises `BadMeasure`. An X is how a miss is usually written on paper."""
    if not text.strip():
        return None
    if text.strip().lower() in ("x", "miss"):
        return MISS
    return replace(UNITS[measure], may_be_zero=True).parse(text)


def mark_text(mark: int | None, measure: Measure) -> str:
    """As it would be typed."""
    if mark is None:
        return ""
    return UNITS[measure].decimal(mark) if mark else "0"


class Card(NamedTuple):
    """One contestant's marks."""

    id: str
    attempts: Sequence[int | None]
    tiebreaker: int | None = None


@dataclass(frozen=True)
class Placed:
    id: str
    # None if every attempt was a miss.
    place: int | None
    score: int
    # How a tie on the score came out.
    why: str = ""


def method(measure: Measure, scoring: Scoring) -> str:
    """What `ranking` does, for the page and the paper sheet."""
    if scoring is Scoring.TOTAL:
        wins = f"The most {measure} in all wins."
        first = "the best single attempt, then the next best"
    elif measure is Measure.SECONDS:
        wins = "The fastest time wins."
        first = "the next best time"
    else:
        wins = f"The best attempt wins, in {measure}."
        first = "the next best attempt"
    return (
        f"{wins} A tie goes to {first}, and so on. Teams that are still tied "
        "each take a tiebreaker attempt, or share the place."
    )


def ranking(cards: Sequence[Card], measure: Measure, scoring: Scoring) -> list[Placed]:
    """Best first."""

    def cost(mark: int | None) -> float:
        """Lower is better, whatever the measure."""
        if not mark:
            return inf
        return mark if measure is Measure.SECONDS else -mark

    scores = {}
    countbacks = {}
    for card in cards:
        made = sorted(filter(None, card.attempts), key=cost)
        scores[card.id] = sum(made if scoring is Scoring.TOTAL else made[:1])
        # The last value makes any further mark better than none.
        countbacks[card.id] = (cost(scores[card.id]), *map(cost, made), inf)

    # A tiebreaker decides nothing until everyone in the tie has taken theirs.
    waiting = {countbacks[card.id] for card in cards if card.tiebreaker is None}
    sort_keys = {}
    for card in cards:
        countback = countbacks[card.id]
        tiebreaker = inf if countback in waiting else cost(card.tiebreaker)
        sort_keys[card.id] = (countback, tiebreaker)

    same_score = Counter(scores.values())
    same_attempts = Counter(countbacks.values())
    same_place = Counter(sort_keys.values())

    def why(id: str) -> str:
        if same_place[sort_keys[id]] > 1:
            return "Tied"
        if same_attempts[countbacks[id]] > 1:
            return "Decided by the tiebreaker attempt"
        if same_score[scores[id]] == 1:
            return ""
        if scoring is Scoring.TOTAL:
            return "Decided by the best single attempts"
        return "Decided by the next best attempts"

    return [
        Placed(id, place, scores[id], why(id)) if scores[id] else Placed(id, None, MISS)
        for id, place in shared_places(sort_keys).items()
    ]
