"""Any file or pasted text as rows of tidy cells that remember where they were."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass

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

# A terminal's color codes, control characters, and marks that take up no room.
INVISIBLE = re.compile(
    r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f"
    r"\u202a-\u202e\u2060-\u2069\ud800-\udfff\ufeff]"
)
PILE_OF_ACCENTS = re.compile(r"([^\w\x00-\x7f]{30})[^\w\x00-\x7f]+")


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
    if isinstance(data, str):
        grids = [_grid(split_rows(data, mixed=mixed))]
    elif is_workbook(data):
        tabs = read_tabs(data)
        grids = [_grid(enumerate(rows, 1), tab=tab) for tab, rows in tabs.items()]
    else:
        text, encoding = decode(data, encoding)
        grids = [_grid(split_rows(text, mixed=mixed), encoding=encoding)]
    filled = [grid for grid in grids if grid.rows]
    if not filled:
        raise SpreadsheetError("There is nothing to import: the spreadsheet is empty.")
    return filled


def tidy(text: str) -> str:
    text = " ".join(INVISIBLE.sub("", text).split())
    if text.isascii():
        return text
    # Normalizing a long run of accents is very slow, and no real text has one.
    return unicodedata.normalize("NFC", PILE_OF_ACCENTS.sub(r"\1", text))


def _grid(
    raw_rows: Iterable[tuple[int, list[str]]], tab: str = "", encoding: str = ""
) -> Grid:
    rows = []
    for number, raw in raw_rows:
        cells = tuple(cell and tidy(cell) for cell in raw)
        if any(cells):
            rows.append(Row(number, cells))
            check_rows(len(rows), spare=TOP_ROWS)
    return Grid(tuple(rows), tab, encoding)
