"""Who leads in each statistic.

A game in which one was not kept counts for nothing, not for zero.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from games.rules.statistics.stats import STATS, by_number

HEADINGS = {"yards": "Team yards", **STATS}
PLACES = 10


@dataclass(frozen=True)
class Leader:
    rank: int
    team: str
    figure: str | None  # Its number. None in a table of teams.
    figure_name: str | None  # Such as “Dark 12”, or “#12” if it is on no roster.
    total: int
    games: int  # Those in which it was kept.


@dataclass(frozen=True)
class Table:
    stat: str
    heading: str
    rows: tuple[Leader, ...]


@dataclass(frozen=True)
class Player:
    key: str  # The same in each of its games.
    number: str
    name: str
    stats: Mapping[str, int | None]


@dataclass(frozen=True)
class TeamGame:
    """One side of one game."""

    team: str
    name: str
    yards: int | None
    players: Sequence[Player]


def leaders(games: Iterable[TeamGame]) -> list[Table]:
    """Teams and figures go by the names that they had last."""
    who: dict[tuple[str, str], tuple[str, str | None, str | None]] = {}
    names = {}
    kept: dict[str, dict[tuple[str, str], list[int]]] = {
        stat: defaultdict(list) for stat in HEADINGS
    }
    for game in games:
        names[game.team] = game.name
        whole_team = Player("", "", "", {"yards": game.yards})
        for player in (whole_team, *game.players):
            key = (game.team, player.key)
            who[key] = (game.team, player.number or None, player.name or None)
            for stat, value in player.stats.items():
                if value is not None:
                    kept[stat][key].append(value)
    tables = []
    for stat, heading in HEADINGS.items():
        rows = []
        for key, values in kept[stat].items():
            team, number, name = who[key]
            rows.append(Leader(0, names[team], number, name, sum(values), len(values)))
        tables.append(Table(stat, heading, _ranked([row for row in rows if row.total])))
    return tables


def _ranked(rows: list[Leader]) -> tuple[Leader, ...]:
    best = sorted(
        rows, key=lambda row: (-row.total, row.team, by_number(row.figure or ""))
    )[:PLACES]
    return tuple(
        replace(row, rank=1 + sum(other.total > row.total for other in best))
        for row in best
    )
