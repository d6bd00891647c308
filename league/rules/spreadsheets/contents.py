"""What a column holds, for a spreadsheet whose headings do not say."""

import re
from collections import Counter
from collections.abc import Callable

from league.rules.spreadsheets.cells import parse_score_pair, parse_whole_number
from league.rules.spreadsheets.dates import parse_date, parse_time
from league.rules.spreadsheets.errors import SpreadsheetError
from league.rules.spreadsheets.table import Table


def contents(table: Table, index: int) -> str:
    """What most of a column's first cells hold."""
    cells = [row.cell(index) for row in table.body[:50]]
    kinds = Counter(_cell_kind(cell) for cell in cells if cell)
    return max(kinds, key=kinds.__getitem__, default="")


def _cell_kind(cell: str) -> str:
    if re.match(r"\d+[-/.]\d+[-/.]\d", cell):
        return "date"
    parsers: dict[str, Callable[[str], object]] = {
        "date": parse_date,
        "number": parse_whole_number,
        "pair": parse_score_pair,
        "time": parse_time,
    }
    for kind, parse in parsers.items():
        try:
            parse(cell)
        except SpreadsheetError:
            continue
        return kind
    return "name"
