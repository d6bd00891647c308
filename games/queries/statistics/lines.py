"""What each player did in each game, from its typed box score or else its play log."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from django.db.models import QuerySet

from games.models import BoxLine, ScoreSheet
from games.queries.sheets.jerseys import KICKERS, wearing, worn_by
from games.rules.statistics.totals import Player, StatLine, one_line_each
from inspections.models import Figure
from league.rules.names import name_key
from tournaments.models import Match
from tournaments.rules.outcomes import Side

Rosters = Mapping[str, Sequence[Figure]]


def player_of(figure: Figure) -> Player:
    own = figure.team_figure
    key = name_key(own.name) or own.id
    return Player(own.team_id, key, figure.number, own.name or str(figure), own.id)


def stat_lines(matches: QuerySet[Match]) -> list[StatLine]:
    matches = matches.order_by().values("id")  # type: ignore[assignment]
    typed = BoxLine.objects.current().filter(match__in=matches)
    typed_rows = list(typed.values_list("match", "figure__entry", "figure", "numbers"))
    sheets = ScoreSheet.objects.current().filter(match__in=matches)
    logged = list(_logged_sides(sheets))
    entries = {entry for _, entry, *_ in [*typed_rows, *logged]}
    rosters = defaultdict(list)
    players = {}
    for figure in Figure.objects.filter(entry__in=entries).select_related(
        "team_figure"
    ):
        rosters[figure.entry_id].append(figure)
        players[figure.id] = player_of(figure)

    lines = [
        StatLine(match, entry, players[figure], numbers)
        for match, entry, figure, numbers in typed_rows
    ]
    was_typed = {(line.match, line.entry) for line in lines}
    for match, entry, team, uniform, stats in logged:
        if (match, entry) not in was_typed:
            for player, numbers in _logged(team, rosters[entry], uniform, stats):
                lines.append(StatLine(match, entry, player, numbers))
    return one_line_each([*lines, *_team_yards(matches)])


def _logged_sides(sheets: QuerySet[ScoreSheet]) -> Iterator[tuple[Any, ...]]:
    """Each side's match, entry, team, jersey color and statistics."""
    for sheet in sheets.select_related("home", "visitor").prefetch_related("edition"):
        for side in Side:
            entry, stats = getattr(sheet, side), sheet.summary["stats"][side]
            yield sheet.match_id, entry.id, entry.team_id, worn_by(sheet, side), stats


def _logged(
    team: str, roster: Sequence[Figure], uniform: str, stats: Mapping[str, Any]
) -> Iterator[tuple[Player, dict[str, int]]]:
    by_id = {figure.id: figure for figure in roster}
    kickers = set()
    for label, row in stats["figures"].items():
        # Before there was a roster, only its number was logged.
        figure = by_id.get(stats["figure_ids"].get(label))
        figure = figure or wearing(roster, label, uniform)
        player = (
            player_of(figure) if figure else Player(team, label, label, f"#{label}")
        )
        if "field_goals" in row or "extra_points" in row:
            kickers.add(player)
        yield player, {stat: value for stat, value in row.items() if value is not None}
    if stats["kicks"]:
        # A referee seldom names the kicker, and a team seldom has two.
        kickers = kickers or {
            player_of(figure)
            for figure in roster
            if figure.sort in KICKERS and not figure.withdrawn
        }
        yield kickers.pop() if len(kickers) == 1 else Player(team, ""), stats["kicks"]


def _team_yards(matches: QuerySet[Match]) -> Iterator[StatLine]:
    """A result has them, whether they came from a sheet or were typed with it."""
    for side in Side:
        kept = Match.objects.filter(
            id__in=matches, **{f"result__stats__{side}__has_key": "yards"}
        )
        columns = ("id", side, f"{side}__team", f"result__stats__{side}__yards")
        for match, entry, team, yards in kept.order_by().values_list(*columns):
            yield StatLine(match, entry, Player(team, ""), {"yards": yards})
