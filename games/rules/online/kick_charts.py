"""Reads the two-dice charts that a director types in. None comes with Boardtime."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import TypeVar

from games.rules.football.ball import GOAL

TOTALS = range(2, 13)
T = TypeVar("T")


class BadChart(ValueError):
    def __init__(self, message: str, chart: str) -> None:
        super().__init__(message)
        self.chart = chart


class Call(StrEnum):
    """What a kickoff chart can say in place of a yard line."""

    TOUCHBACK = "touchback"
    TOUCHDOWN = "touchdown"
    LONG_GAIN = "long gain"
    FUMBLE = "fumble"
    PENALTY = "penalty"


@dataclass(frozen=True)
class Charts:
    """Each is by the total of two dice."""

    kickoff: Mapping[int, int | Call]
    long_gain: Mapping[int, int]
    # The distances from the goal line at which the kick is good.
    field_goal: Mapping[int, frozenset[int]]
    extra_point: Mapping[int, bool]


HELP = {
    "kickoff": (
        "the receivers' yard line from 1 to 99, or touchback, touchdown, long gain, "
        "fumble or penalty"
    ),
    "long_gain": "the yards of the return from 1 to 100, or touchdown",
    "field_goal": (
        "the most yards from the goal line that it is good from, or spans like 1-12 "
        "18-22, or miss"
    ),
    "extra_point": "good or miss",
}


def read_charts(texts: Mapping[str, str]) -> Charts:
    charts = Charts(
        _read(texts, "kickoff", _kickoff),
        _read(
            texts,
            "long_gain",
            lambda cell: GOAL if cell == Call.TOUCHDOWN else _yards(cell, GOAL),
        ),
        _read(texts, "field_goal", _distances),
        _read(texts, "extra_point", lambda cell: bool(["miss", "good"].index(cell))),
    )
    if set(charts.kickoff.values()) <= {Call.FUMBLE, Call.PENALTY}:
        raise BadChart(
            "With only fumbles and penalties, a kickoff would never end.", "kickoff"
        )
    return charts


def _read(
    texts: Mapping[str, str], chart: str, read_cell: Callable[[str], T]
) -> dict[int, T]:
    cells: dict[int, T] = {}
    for line in filter(None, map(str.strip, texts[chart].splitlines())):
        found = re.fullmatch(
            r"([0-9]{1,2})[\s:,;]+(.+)", line.lower().replace("–", "-")
        )
        if not found or int(found[1]) not in TOTALS:
            raise BadChart(
                f"“{line}” should be a total from 2 to 12, then its result.", chart
            )
        if (total := int(found[1])) in cells:
            raise BadChart(f"The total {total} is there twice.", chart)
        try:
            cells[total] = read_cell(" ".join(found[2].split()))
        except ValueError:
            raise BadChart(
                f"In “{line}”, the result should be {HELP[chart]}.", chart
            ) from None
    if missing := [total for total in TOTALS if total not in cells]:
        raise BadChart(f"There is no line for a total of {missing[0]}.", chart)
    return cells


def _yards(text: str, most: int = GOAL - 1) -> int:
    if not 1 <= int(text) <= most:
        raise ValueError(text)
    return int(text)


def _kickoff(cell: str) -> int | Call:
    return _yards(cell) if cell.isdigit() else Call(cell)


def _distances(cell: str) -> frozenset[int]:
    if cell == "miss":
        return frozenset()
    good: set[int] = set()
    for span in re.split(r"[ ,]+", f"1-{cell}" if cell.isdigit() else cell):
        nearest, farthest = map(_yards, span.split("-"))
        if nearest > farthest:
            raise ValueError(span)
        good.update(range(nearest, farthest + 1))
    return frozenset(good)
