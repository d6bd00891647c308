"""Finished games as plain values, for adding up."""

from datetime import date

from django.db.models import Min, QuerySet

from tournaments.models import Match
from tournaments.models.matches import Status
from tournaments.rules.tallies import Played

COLUMNS = (
    *("id", "tournament", "home", "visitor", "home__team", "visitor__team"),
    *("result__kind", "result__home_score", "result__visitor_score"),
    "result__winning_side",
)


def played_games(matches: QuerySet[Match]) -> list[Played]:
    """In the order played: by stage, by day, and then as they were first entered."""
    final = matches.filter(status=Status.FINAL, published=True).order_by()
    rows = final.values_list(*COLUMNS, "stage__number", "day", "starts_at").annotate(
        entered=Min("revisions__sequence")
    )
    in_order = []
    for *columns, stage, day, starts_at, entered in rows:
        day = day or (starts_at.date() if starts_at else date.max)
        game = Played(*columns)
        in_order.append(((game.tournament, stage, day, entered), game))
    return [game for _, game in sorted(in_order)]
