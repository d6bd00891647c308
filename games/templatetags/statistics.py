from collections.abc import Mapping
from typing import Any

from django import template

from games.rules.statistics.tables import Row, Table
from tournaments.models import Entry

register = template.Library()


@register.filter
def cells(row: Row, table: Table) -> list[tuple[str, bool]]:
    """Each value as text, and whether the table is ordered by it."""
    return [
        (column.show(row.values[column.key]), column == table.order)
        for column in table.columns
    ]


@register.filter
def headline(row: Row, table: Table) -> str:
    return table.order.show(row.values[table.order.key])


@register.filter
def team_in(row: Row, teams: Mapping[str, Entry]) -> Any:
    return teams[row.player.team]
