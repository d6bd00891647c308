"""Rows as a CSV file that a spreadsheet opens as it was written."""

import csv
import io
from collections.abc import Iterable

from league.rules.spreadsheets.cells import NEEDS_GUARD


def as_csv(rows: Iterable[Iterable[object]]) -> bytes:
    out = io.StringIO()
    csv.writer(out).writerows([_guarded(cell) for cell in row] for row in rows)
    # Without the byte-order mark, Excel misreads every accent.
    return out.getvalue().encode("utf-8-sig")


def _guarded(cell: object) -> object:
    """Only text is guarded, so pass numbers and dates as what they are."""
    if isinstance(cell, bool):
        return "yes" if cell else "no"
    if isinstance(cell, str) and NEEDS_GUARD.match(cell):
        return f"'{cell}"
    return cell
