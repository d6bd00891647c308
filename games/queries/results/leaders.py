"""Leaders in each statistic, across games."""

from collections import defaultdict
from collections.abc import Sequence

from django.db.models import QuerySet

from games.models import ScoreSheet
from games.queries.sheets.jerseys import wearing, worn_by
from games.rules.statistics.leaders import Player, Table, TeamGame, leaders
from inspections.models import Figure
from league.models import Actor
from tournaments.models import Tournament
from tournaments.rules.outcomes import Kind, Side


def leaders_in(actor: Actor, tournaments: QuerySet[Tournament]) -> list[Table]:
    """From the sheets of games that were played out and are final."""
    seen = list(
        Tournament.objects.visible_to(actor)
        .filter(id__in=tournaments)
        .values_list("id", flat=True)
    )
    played = ScoreSheet.objects.current().filter(
        match__tournament__in=seen, match__result__kind=Kind.PLAYED
    )
    sheets = (
        played.select_related("home", "visitor")
        .prefetch_related("edition")
        .order_by("sequence")
    )
    sides = [(sheet, side) for sheet in sheets for side in Side]
    naming = {
        getattr(sheet, side).id
        for sheet, side in sides
        if sheet.state["stats"][side]["figures"]
    }
    rosters = defaultdict(list)
    for figure in Figure.objects.filter(entry__in=naming).select_related("team_figure"):
        rosters[figure.entry_id].append(figure)
    return leaders(
        _team_game(sheet, side, rosters[getattr(sheet, side).id])
        for sheet, side in sides
    )


def _team_game(sheet: ScoreSheet, side: Side, roster: Sequence[Figure]) -> TeamGame:
    entry, stats = getattr(sheet, side), sheet.state["stats"][side]
    by_id = {figure.id: figure for figure in roster}
    players = []
    for label, row in stats["figures"].items():
        figure = by_id.get(stats.get("figure_ids", {}).get(label))
        if roster and not figure:
            # Only its number was logged.
            figure = wearing(roster, label, worn_by(sheet, side))
        if figure:
            players.append(
                Player(figure.team_figure_id, figure.number, str(figure), row)
            )
        else:
            players.append(Player(label, label, f"#{label}", row))
    return TeamGame(entry.team_id, entry.name, stats["yards"], players)
