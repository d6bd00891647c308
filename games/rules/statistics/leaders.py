"""Who leads in each statistic."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from games.rules.statistics.stats import DETAILS, STATS, by_number
from games.rules.statistics.totals import Totals

HEADINGS = {"yards": "Team yards", **STATS, **DETAILS}
PLACES = 10


@dataclass(frozen=True)
class Leader:
    rank: int
    team: str
    figure: str | None  # Its number. None for the whole team.
    figure_name: str | None
    total: int
    games: int  # Those in which it was kept.


@dataclass(frozen=True)
class Leaders:
    stat: str
    heading: str
    rows: tuple[Leader, ...]


def leaders(totals: Totals, team_names: Mapping[str, str]) -> list[Leaders]:
    tables = []
    for stat, heading in HEADINGS.items():
        rows = [
            Leader(
                rank=0,
                team=team_names[each.player.team],
                figure=each.player.number or None,
                figure_name=each.player.name or None,
                total=each.numbers[stat],
                games=each.kept[stat],
            )
            for each in totals.players.values()
            if each.numbers.get(stat)
        ]
        tables.append(Leaders(stat, heading, _ranked(rows)))
    return tables


def _ranked(rows: list[Leader]) -> tuple[Leader, ...]:
    rows.sort(key=lambda row: (-row.total, row.team, by_number(row.figure or "")))
    best = rows[:PLACES]
    return tuple(
        replace(row, rank=1 + sum(other.total > row.total for other in best))
        for row in best
    )
