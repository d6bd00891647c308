"""One game's numbers, by team."""

from dataclasses import dataclass

from games.queries.statistics.lines import player_of, stat_lines
from games.rules.statistics.stats import by_number
from games.rules.statistics.tables import Table, ordered_by, player_tables
from games.rules.statistics.totals import Player, StatLine, add_up
from inspections.models import Figure
from tournaments.models import Entry, Match


@dataclass(frozen=True)
class BoxScore:
    entry: Entry
    lines: list[StatLine]

    @property
    def tables(self) -> list[Table]:
        players = add_up([], self.lines).players.values()
        return [ordered_by(table) for table in player_tables(players, games=False)]


def box_scores(match: Match) -> list[BoxScore]:
    """For each team of which anything was kept."""
    lines = stat_lines(Match.objects.filter(id=match.id))
    teams = [
        BoxScore(entry, [line for line in lines if line.entry == entry.id])
        for entry in match.entries
    ]
    return [team for team in teams if team.tables]


def players_on(entry: Entry) -> dict[Player, Figure]:
    """In number order, with one figure for a player who has several."""
    figures = entry.figures.filter(withdrawn=False).select_related("team_figure")
    first: dict[str, Figure] = {}
    for figure in figures:
        first.setdefault(player_of(figure).key, figure)
    in_order = sorted(first.values(), key=lambda figure: by_number(figure.number))
    return {player_of(figure): figure for figure in in_order}


def player_names(match: Match) -> dict[str, str]:
    """By the figure's id, for those that have one."""
    named = Figure.objects.filter(entry__in=match.entries).exclude(team_figure__name="")
    return dict(named.values_list("id", "team_figure__name"))
