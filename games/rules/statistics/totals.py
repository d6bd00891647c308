"""Adds games up into seasons and careers.

A game in which a statistic was not kept counts for nothing, not for zero.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from tournaments.rules.outcomes import Side
from tournaments.rules.tallies import Played, Tally


class Player(NamedTuple):
    team: str  # The lasting team's id.
    # The same in each of its games. Empty for what the whole team did.
    key: str
    number: str = ""
    name: str = ""  # Such as “Lee Barr”, “Dark 12”, or “#12” if it is on no roster.
    figure: str = ""  # The lasting figure's id, if it has one.


class StatLine(NamedTuple):
    """What one player did in one game."""

    match: str
    entry: str
    player: Player
    numbers: Mapping[str, int]


@dataclass
class PlayerTotals:
    player: Player  # As it was last known.
    games: int = 0
    numbers: dict[str, int] = field(default_factory=dict)
    # For each statistic, the games in which it was kept.
    kept: dict[str, int] = field(default_factory=dict)

    def count(self, line: StatLine) -> None:
        self.player = line.player
        self.games += 1
        for stat, value in line.numbers.items():
            self.numbers[stat] = self.numbers.get(stat, 0) + value
            self.kept[stat] = self.kept.get(stat, 0) + 1

    def absorb(self, later: "PlayerTotals") -> None:
        self.player = later.player
        self.games += later.games
        for stat, value in later.numbers.items():
            self.numbers[stat] = self.numbers.get(stat, 0) + value
            self.kept[stat] = self.kept.get(stat, 0) + later.kept[stat]


@dataclass
class Totals:
    # By the lasting team's id.
    teams: dict[str, Tally] = field(default_factory=dict)
    # By that and the player's key.
    players: dict[tuple[str, str], PlayerTotals] = field(default_factory=dict)

    def absorb(self, later: "Totals") -> None:
        for team, tally in later.teams.items():
            self.teams[team] = self.teams.get(team, Tally()) + tally
        for key, totals in later.players.items():
            self.players.setdefault(key, PlayerTotals(totals.player)).absorb(totals)


def add_up(games: Sequence[Played], lines: Iterable[StatLine]) -> Totals:
    teams: dict[str, Tally] = defaultdict(Tally)
    for game in games:
        for side in Side:
            teams[game.team(side)].count(game, side)
    players: dict[tuple[str, str], PlayerTotals] = {}
    for line in lines:
        key = (line.player.team, line.player.key)
        if key not in players:
            players[key] = PlayerTotals(line.player)
        players[key].count(line)
    return Totals(dict(teams), players)


def one_line_each(lines: Iterable[StatLine]) -> list[StatLine]:
    """A quarterback and his passing figure are one player, with one line a game."""
    merged: dict[tuple[str, str, str], StatLine] = {}
    for line in lines:
        key = (line.match, line.entry, line.player.key)
        if key in merged:
            first = merged[key]
            numbers = dict(first.numbers)
            for stat, value in line.numbers.items():
                numbers[stat] = numbers.get(stat, 0) + value
            line = first._replace(numbers=numbers)
        merged[key] = line
    return list(merged.values())
