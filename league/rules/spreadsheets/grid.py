"""Any file or pasted text as rows of tidy cells that remember where they were."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, replace

from league.rules.spreadsheets.delimited import decode, split_rows
from league.rules.spreadsheets.errors import SpreadsheetError
from league.rules.spreadsheets.limits import (
    MAX_BYTES,
    MEGABYTE,
    TOP_ROWS,
    check_limit,
    check_rows,
)
from league.rules.spreadsheets.workbook import is_workbook, read_tabs

INVISIBLE = re.compile(
    r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f\u202a-\u202e"
    r"\u2060-\u2069\ud800-\udfff\ufeff]"
)


@dataclass(frozen=True, slots=True)
class Row:
    number: int  # From 1, as a spreadsheet program shows it.
    cells: tuple[str, ...]  # Index 0 is column A.

    def cell(self, index: int) -> str:
        return self.cells[index] if index < len(self.cells) else ""


@dataclass(frozen=True, slots=True)
class Grid:
    rows: tuple[Row, ...]  # Empty rows are left out.
    tab: str = ""
    encoding: str = ""


def read_grids(
    data: bytes | str, encoding: str = "", *, mixed: bool = False
) -> list[Grid]:
    check_limit(len(data), MAX_BYTES, f"{MAX_BYTES // MEGABYTE} MB")
    if isinstance(data, bytes) and is_workbook(data):
        grids = [
            _grid(enumerate(rows, 1), tab) for tab, rows in read_tabs(data).items()
        ]
    else:
        text, used = (data, "") if isinstance(data, str) else decode(data, encoding)
        grids = [replace(_grid(split_rows(text, mixed=mixed)), encoding=used)]
    if filled := [grid for grid in grids if grid.rows]:
        return filled
    raise SpreadsheetError("There is nothing to import: the sheet is empty.")


def tidy(text: str) -> str:
    text = " ".join(INVISIBLE.sub("", text).split())
    if text.isascii():
        return text
    # Normalising is quadratic in a run of accents, and no real text piles up so many.
    return unicodedata.normalize(
        "NFC", re.sub(r"([^\w\x00-\x7f]{30})[^\w\x00-\x7f]+", r"\1", text)
    )


def _grid(raw_rows: Iterable[tuple[int, list[str]]], tab: str = "") -> Grid:
    rows = []
    for number, raw in raw_rows:
        cells = tuple(cell and tidy(cell) for cell in raw)
        if any(cells):
            rows.append(Row(number, cells))
            check_rows(len(rows), spare=TOP_ROWS)
    return Grid(tuple(rows), tab)
