"""How a game ended, whoever played it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from league.rules.phrases import Phrase, say

QUARTERS = 4
HIGHEST_SCORE = 999
MOST_YARDS = 9999


class Side(StrEnum):
    HOME = "home"
    VISITOR = "visitor"

    @property
    def other(self) -> "Side":
        return Side.VISITOR if self is Side.HOME else Side.HOME


class Kind(StrEnum):
    PLAYED = "played"
    FORFEIT = "forfeit"
    DOUBLE_FORFEIT = "double_forfeit"
    CONCESSION = "concession"
    # It counts for neither team, and sends neither on.
    VOID = "void"


# Both teams came to the board.
PLAYED_KINDS = (Kind.PLAYED, Kind.CONCESSION)


class BadOutcome(ValueError):
    def __init__(self, message: str, field: str) -> None:
        super().__init__(message)
        self.field = field


@dataclass(frozen=True)
class Outcome:
    kind: Kind
    home_score: int
    visitor_score: int
    winner: Side | None
    # Home and visitor points in each quarter, then in overtime. Empty if not kept.
    quarters: tuple[tuple[int, int], ...] = ()

    def agrees_with(self, other: "Outcome") -> bool:
        """One coach may give the quarters and the other only the final score."""
        return (self.kind, self.home_score, self.visitor_score, self.winner) == (
            other.kind,
            other.home_score,
            other.visitor_score,
            other.winner,
        )

    def describe(self, home: object, visitor: object) -> str:
        if self.kind is Kind.DOUBLE_FORFEIT:
            return f"{home} and {visitor} both forfeited"
        if self.kind is Kind.VOID:
            return f"{home} vs. {visitor} is void"
        how = "" if self.kind is Kind.PLAYED else f" by {self.kind}"
        return f"{home} {self.home_score}, {visitor} {self.visitor_score}{how}"

    def as_phrase(self, home: object, visitor: object) -> Phrase:
        """`describe`, for an audit line or a notice."""
        return say(
            f"score.{self.kind}",
            home=home,
            home_score=self.home_score,
            visitor=visitor,
            visitor_score=self.visitor_score,
        )


DOUBLE_FORFEIT = Outcome(Kind.DOUBLE_FORFEIT, 0, 0, None)
VOID = Outcome(Kind.VOID, 0, 0, None)


def ahead(home: int, visitor: int) -> Side | None:
    if home == visitor:
        return None
    return Side.HOME if home > visitor else Side.VISITOR


def forfeit(by: Side, points: int) -> Outcome:
    scores = (0, points) if by is Side.HOME else (points, 0)
    return Outcome(Kind.FORFEIT, *scores, by.other)


def played(
    home: int | None, visitor: int | None, quarters: Sequence[Sequence[int]] = ()
) -> Outcome:
    """From the final score, the quarters, or both if they agree."""
    if quarters:
        _check_quarters(quarters)
    home = _total(Side.HOME, home, quarters)
    visitor = _total(Side.VISITOR, visitor, quarters)
    return Outcome(
        Kind.PLAYED,
        home,
        visitor,
        ahead(home, visitor),
        tuple((h, v) for h, v in quarters),
    )


def _check_quarters(quarters: Sequence[Sequence[int]]) -> None:
    if len(quarters) not in (QUARTERS, QUARTERS + 1) or any(
        len(pair) != 2 for pair in quarters
    ):
        raise BadOutcome(
            "Give both teams' points for four quarters, "
            "and for overtime if it was played.",
            "quarters",
        )
    home, visitor = (sum(points) for points in zip(*quarters[:QUARTERS], strict=True))
    if len(quarters) > QUARTERS and home != visitor:
        raise BadOutcome(
            f"It was {home}–{visitor} after four quarters, so there was no overtime.",
            "quarters",
        )


def _total(side: Side, given: int | None, quarters: Sequence[Sequence[int]]) -> int:
    field = f"{side}_score"
    column = 0 if side is Side.HOME else 1
    total = sum(pair[column] for pair in quarters) if quarters else given
    if total is None:
        raise BadOutcome(f"Enter the {side} team's score.", field)
    if given not in (None, total):
        raise BadOutcome(
            f"The {side} team's quarters add up to {total}, not {given}.", field
        )
    if not 0 <= total <= HIGHEST_SCORE:
        raise BadOutcome(
            f"A score runs from 0 to {HIGHEST_SCORE}, so {total} cannot be right.",
            field,
        )
    return total


def typed_stats(fields: Mapping[str, Any]) -> dict[str, dict[str, int]]:
    """By side, from those of `home_yards`, `home_touchdowns` and so on that are set."""
    return {
        side.value: {
            name: fields[f"{side}_{name}"]
            for name in ("yards", "touchdowns")
            if fields.get(f"{side}_{name}") is not None
        }
        for side in Side
    }
