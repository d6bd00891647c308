from collections.abc import Iterator

from games.queries.statistics.totals import Statistics
from games.rules.statistics.tables import Table


def spreadsheet_rows(statistics: Statistics, table: Table) -> Iterator[list[object]]:
    who = ["Team"] if table.key == "teams" else ["Team", "Number", "Player"]
    yield [*who, *(column.label for column in table.columns)]
    for row in table.rows:
        player = row.player
        names = [statistics.teams[player.team].name, player.number, player.name]
        values = [column.rounded(row.values[column.key]) for column in table.columns]
        yield [*names[: len(who)], *values]
