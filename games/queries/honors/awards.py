"""Who may change an award, and the players that one can go to."""

from collections import defaultdict

from games.models import Award
from games.queries.statistics.lines import player_of
from inspections.models import Figure
from league.models import League
from tournaments.models import Tournament
from tournaments.models.tournaments import AnyTournament


def award_scope(award: Award) -> League | AnyTournament:
    """Any event's director can put a new award right. History is the league's."""
    if award.winners.exists():
        return award.league
    return AnyTournament(award.league)


def players_by_team(tournament: Tournament) -> dict[str, dict[str, str]]:
    """By each team's name: a figure's id for each of its players, and their name."""
    figures = Figure.objects.filter(entry__tournament=tournament, withdrawn=False)
    figures = figures.select_related("entry", "team_figure")
    seen = set()
    teams: dict[str, dict[str, str]] = defaultdict(dict)
    for figure in figures.order_by("entry__name", "position"):
        player = player_of(figure)
        if (player.team, player.key) not in seen:
            seen.add((player.team, player.key))
            teams[figure.entry.name][figure.id] = player.name
    return dict(teams)
