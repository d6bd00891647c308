"""Finds a spreadsheet's table: its headings, its columns and its rows of data."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from league.rules.spreadsheets.columns import Column, match_headings
from league.rules.spreadsheets.errors import SpreadsheetError
from league.rules.spreadsheets.grid import Grid, Row, read_grids
from league.rules.spreadsheets.limits import TOP_ROWS, check_rows
from league.rules.spreadsheets.source import ENCODINGS, Source

# A row that is a total, a comment or a divider, once its cells are joined by spaces.
ASIDE = re.compile(
    r"(grand )?totals?\b[\W\d]*|(week|round) \d+:?|# [^\W\d].*|```\w*", re.IGNORECASE
)


@dataclass(frozen=True, slots=True)
class Table:
    header: Row | None
    body: tuple[Row, ...]
    mapping: dict[str, int]
    rivals: dict[str, int]
    notes: tuple[str, ...]
    tab: str
    tabs: tuple[str, ...]
    # For text that is not Unicode.
    encoding: str

    @property
    def headings(self) -> tuple[str, ...]:
        header = self.header or Row(0, ())
        width = max(len(row.cells) for row in (header, *self.body))
        return tuple(
            header.cell(index) or f"Column {letters(index)}" for index in range(width)
        )


def letters(index: int) -> str:
    """A column's name in a spreadsheet program: A to Z, then AA."""
    letter = chr(ord("A") + index % 26)
    if index < 26:
        return letter
    return letters(index // 26 - 1) + letter


def excerpt(text: str, length: int = 100) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"


def read_table(
    source: Source, columns: Sequence[Column], *, lists: bool = False
) -> Table:
    """With `lists`, text with no headings may have another separator on each line."""
    grids = read_grids(source.data, source.encoding)
    grid, header = _choose_tab(grids, source.tab, columns)
    if lists and not header and not grid.tab:
        grid = read_grids(source.data, source.encoding, mixed=True)[0]

    notes = []
    if len(grids) > 1:
        notes.append(f"Only the tab “{grid.tab}” was read.")
    if grid.encoding:
        notes.append(
            "The file does not say how it was saved. "
            f"It was read as {ENCODINGS[grid.encoding]}."
        )
    body, left_out = _body(grid, header)
    table = Table(
        header=header,
        body=tuple(body),
        mapping={},
        rivals={},
        notes=(*notes, *left_out),
        tab=grid.tab,
        tabs=tuple(each.tab for each in grids),
        encoding=grid.encoding,
    )
    return with_columns(table, columns)


def with_columns(table: Table, columns: Sequence[Column]) -> Table:
    """The same rows, with their headings matched to these columns."""
    fit = match_headings(table.header.cells if table.header else (), columns)
    # A rival column matters only if it says something else.
    rivals = {}
    for key, index in fit.rivals.items():
        chosen = fit.mapping[key]
        if any(row.cell(index) not in ("", row.cell(chosen)) for row in table.body):
            rivals[key] = index
    return replace(table, mapping=fit.mapping, rivals=rivals)


def _choose_tab(
    grids: Sequence[Grid], tab: str, columns: Sequence[Column]
) -> tuple[Grid, Row | None]:
    """The tab asked for, or else the one with the best headings, and those headings."""
    if tab:
        grids = [grid for grid in grids if grid.tab == tab]
    if not grids:
        raise SpreadsheetError(
            f"There is no tab called “{excerpt(tab)}” with anything on it."
        )
    found = [(*_find_header(grid, columns), grid) for grid in grids]
    _, header, grid = max(found, key=lambda each: each[0])
    return grid, header


def _body(grid: Grid, header: Row | None) -> tuple[list[Row], list[str]]:
    """The rows of data, and a note for each title or aside that was left out."""
    headings = header and _filled(header)
    body, notes = [], []
    for row in grid.rows:
        text = " ".join(filter(None, row.cells))
        if _filled(row) == headings or not re.search(r"\w", text):
            continue
        if (header and row.number < header.number) or ASIDE.fullmatch(text):
            notes.append(f"Row {row.number} was left out: “{excerpt(text)}”.")
        else:
            body.append(row)
    if not body:
        raise SpreadsheetError(
            "There is nothing to import: there are no rows below the headings."
        )
    check_rows(len(body))
    return body, notes


def _filled(row: Row) -> list[str]:
    return [cell.casefold() for cell in row.cells if cell]


def _find_header(grid: Grid, columns: Sequence[Column]) -> tuple[int, Row | None]:
    """How many columns the best row near the top names, and that row."""
    most, header = 0, None
    for place, row in enumerate(grid.rows[:TOP_ROWS]):
        above = grid.rows[:place]
        if _is_data(row, above):
            continue
        fit = match_headings(row.cells, columns)
        named = len(fit.mapping)
        # One word is thin evidence, since a note can say "email". It must be an exact
        # heading, with nothing but a title above it.
        below_title = place < 3 and all(len(_filled(each)) == 1 for each in above)
        if named == 1 and not (fit.exact and below_title):
            continue
        if named > most:
            most, header = named, row
    return most, header


def _is_data(row: Row, above: Sequence[Row]) -> bool:
    """It has an email address, or follows several rows that are as full as itself."""
    if any(re.fullmatch(r"\S+@\S+", cell[:200]) for cell in row.cells):
        return True
    as_full = [each for each in above if len(_filled(each)) >= len(_filled(row))]
    return len(as_full) > 3
