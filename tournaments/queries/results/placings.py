from collections.abc import Sequence

from tournaments.models import Stage
from tournaments.rules.standings import Row


def placed_by_table(stage: Stage, rows: Sequence[Row]) -> dict[str, int]:
    """Groups are compared with each other. A table in which nobody played crowns nobody."""
    one_group = len({row.group for row in rows}) == 1
    ordered = sorted(rows, key=lambda row: row.rank if one_group else row.overall_rank)
    unplayed = len(rows) > 1 and not any(row.played for row in rows)
    return {row.entry: 2 if unplayed else place for place, row in enumerate(ordered, 1)}
