"""Putting tied teams in order, by an organiser's list or as the NFL does."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from league.rules.words import listed, ordinal
from tournaments.rules.standings.tiebreaks import STEPS, Measures, Value

_STRENGTH = (
    "strength_of_victory",
    "strength_of_schedule",
    "conference_points_rank",
    "league_points_rank",
)
_LAST = ("point_difference", "net_touchdowns")
NFL_DIVISION = (
    "head_to_head",
    "division_record",
    "common_games",
    "conference_record",
    *_STRENGTH,
    "common_point_difference",
    *_LAST,
)
# Two teams start from head-to-head, since a sweep would miss a series won 2-1.
NFL_WILD_CARD = (
    "conference_record",
    "four_common_games",
    *_STRENGTH,
    "conference_point_difference",
    *_LAST,
)

MOST_FIGURES_QUOTED = 5


def levels(
    entries: Iterable[str], value: Callable[[str], Any], lowest_wins: bool = False
) -> list[list[str]]:
    """Teams of equal value together, best first."""
    level = defaultdict(list)
    for entry in entries:
        level[value(entry)].append(entry)
    return [level[key] for key in sorted(level, reverse=not lowest_wins)]


@dataclass(frozen=True, slots=True)
class Split:
    """The step that separated some tied teams, with the value of each."""

    step: str
    values: Mapping[str, Value]
    per_game: bool = False

    def tiers(self) -> list[list[str]]:
        """Best first. The teams in one tier are still tied."""
        if self.step == "lot":
            # Lots should differ, but if not, the order must not depend on the input's.
            return [
                [entry]
                for entry in sorted(
                    self.values, key=lambda entry: (self.values[entry], entry)
                )
            ]
        return levels(
            self.values, self.values.__getitem__, STEPS[self.step].lowest_wins
        )

    def explain(self, entry: str) -> str:
        step = STEPS[self.step]
        others = len(self.values) - 1
        if self.step == "lot":
            place = ordinal(self.tiers().index([entry]) + 1)
            return f"{step.label}: {place} of {others + 1} tied teams"
        label = f"{step.label} per game" if self.per_game else step.label
        start = f"{label}: {_figure(self.values[entry], step.unit)}"
        if others > MOST_FIGURES_QUOTED:
            return f"{start}, among {others + 1} tied teams"
        ranked = [other for tier in self.tiers() for other in tier if other != entry]
        figures = listed(_figure(self.values[other], step.unit) for other in ranked)
        return f"{start}, compared with {figures}"


# Teams in order, each with the split that placed it, if it was tied.
Order = dict[str, Split | None]


def by_list(
    tied: Sequence[str],
    steps: Sequence[str],
    measures: Measures,
    per_game: bool = False,
) -> Order:
    """Each step orders all who are level. Any still level start again at the top."""
    if len(tied) == 1:
        return {tied[0]: None}
    split = _first_split(tied, steps, measures, per_game)
    return {
        entry: later or split
        for tier in split.tiers()
        for entry, later in by_list(tier, steps, measures, per_game).items()
    }


def nfl_division(tied: Sequence[str], measures: Measures) -> Order:
    """One pass settles one place, and everyone else starts again for the next."""
    order: Order = {}
    left, split = list(tied), None
    while len(left) > 1:
        best = left
        while len(best) > 1:
            split = _first_split(best, NFL_DIVISION, measures)
            best = split.tiers()[0]
        order[best[0]] = split
        left.remove(best[0])
    return order | {left[0]: split}


def nfl_wild_card(tied: Sequence[str], measures: Measures) -> str:
    """The best of tied teams from different divisions."""
    while len(tied) > 1:
        first = "head_to_head" if len(tied) == 2 else "sweep"
        tied = _first_split(tied, (first, *NFL_WILD_CARD), measures).tiers()[0]
    return tied[0]


def _first_split(
    tied: Sequence[str],
    steps: Sequence[str],
    measures: Measures,
    per_game: bool = False,
) -> Split:
    for key in steps:
        values = measures.values(key, tied)
        averaged = per_game and STEPS[key].unit in ("total", "net")
        if values and averaged:
            values = [
                measures.records.per_game(entry, value)
                for entry, value in zip(tied, values, strict=True)
            ]
        if values and values.count(values[0]) < len(values):
            return Split(key, dict(zip(tied, values, strict=True)), averaged)
    return Split("lot", {entry: measures.records.teams[entry].lot for entry in tied})


def _figure(value: Value, unit: str) -> str:
    if unit == "percentage":
        return f"{float(value):.3f}".removeprefix("0")
    figure = str(value) if value.denominator == 1 else f"{float(value):.2f}"
    return f"+{figure}" if unit == "net" and value > 0 else figure
