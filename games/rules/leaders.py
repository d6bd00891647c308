"""Who leads in each statistic. A game in which one was not kept counts for nothing, not for zero."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from games.rules.stats import STATS, by_number

HEADINGS = {"yards": "Team yards", **STATS}
PLACES = 10


@dataclass(frozen=True)
class Leader:
    rank: int
    team: str
    figure: str | None  # Its number. None in a table of teams.
    total: int
    games: int  # Those in which it was kept.


@dataclass(frozen=True)
class Table:
    stat: str
    heading: str
    rows: tuple[Leader, ...]


def leaders(games: Iterable[tuple[str, str, Mapping[str, Any]]]) -> list[Table]:
    """Takes a team's id, its name and its statistics, for each side of each game."""
    names = {}
    kept: dict[str, dict[tuple[str, str | None], list[int]]] = {stat: defaultdict(list) for stat in HEADINGS}
    for team, name, stats in games:
        names[team] = name
        for figure, row in [(None, {"yards": stats["yards"]}), *stats["figures"].items()]:
            for stat, value in row.items():
                if value is not None:
                    kept[stat][team, figure].append(value)
    tables = []
    for stat, heading in HEADINGS.items():
        totals = [(sum(each), names[team], figure, len(each)) for (team, figure), each in kept[stat].items()]
        best = sorted(
            (row for row in totals if row[0]), key=lambda row: (-row[0], row[1], by_number(row[2] or ""))
        )
        rows = tuple(
            Leader(1 + sum(other[0] > total for other in best), name, figure, total, played)
            for total, name, figure, played in best[:PLACES]
        )
        tables.append(Table(stat, heading, rows))
    return tables
