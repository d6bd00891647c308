"""Finds the table on a sheet: its headings, its columns and the rows that hold data."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from league.rules.spreadsheets.columns import Column, match_headings
from league.rules.spreadsheets.errors import SpreadsheetError
from league.rules.spreadsheets.grid import Grid, Row, read_grids
from league.rules.spreadsheets.limits import TOP_ROWS, check_rows
from league.rules.spreadsheets.source import ENCODINGS, Source

# A total, a comment or a divider, tested against a row's filled cells joined by spaces.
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
    return (letters(index // 26 - 1) if index >= 26 else "") + chr(65 + index % 26)


def read_table(
    source: Source, columns: Sequence[Column], *, lists: bool = False
) -> Table:
    """With `lists`, text that has no headings may change its separator from line to line."""
    grids = read_grids(source.data, source.encoding)
    tabs = tuple(grid.tab for grid in grids)
    if source.tab and source.tab not in tabs:
        raise SpreadsheetError(
            f"There is no tab called “{excerpt(source.tab)}” with anything on it."
        )
    tried = (
        (*_header(grid, columns), grid)
        for grid in grids
        if source.tab in ("", grid.tab)
    )
    _, header, grid = max(tried, key=lambda found: found[0])
    if lists and not header and not grid.tab:
        grid = read_grids(source.data, source.encoding, mixed=True)[0]
    notes = [f"Only the tab “{grid.tab}” was read."] if len(grids) > 1 else []
    if grid.encoding:
        notes.append(
            f"The file does not say how it was saved. It was read as {ENCODINGS[grid.encoding]}."
        )
    repeat = header and _folded(header)
    body = []
    for row in grid.rows:
        text = " ".join(filter(None, row.cells))
        if _folded(row) == repeat or not re.search(r"\w", text):
            continue
        if (header and row.number < header.number) or ASIDE.fullmatch(text):
            notes.append(f"Row {row.number} was left out: “{excerpt(text)}”.")
        else:
            body.append(row)
    if not body:
        raise SpreadsheetError(
            "There is nothing to import: the sheet has no rows below its headings."
        )
    check_rows(len(body))
    match = match_headings(header.cells if header else (), columns)
    rivals = {
        key: index
        for key, index in match.rivals.items()
        if any(
            row.cell(index) not in ("", row.cell(match.mapping[key])) for row in body
        )
    }
    return Table(
        header,
        tuple(body),
        match.mapping,
        rivals,
        tuple(notes),
        grid.tab,
        tabs,
        grid.encoding,
    )


def excerpt(text: str, length: int = 100) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"


def _folded(row: Row) -> list[str]:
    return [cell.casefold() for cell in row.cells if cell]


def _header(grid: Grid, columns: Sequence[Column]) -> tuple[int, Row | None]:
    """The row near the top that names the most columns, and how many it names."""
    best: tuple[int, Row | None] = (0, None)
    for place, row in enumerate(grid.rows[:TOP_ROWS]):
        match = match_headings(row.cells, columns)
        count = len(match.mapping)
        # One word is thin evidence (a note can say "email"), so only a title may come before it.
        alone = (
            match.exact
            and place < 3
            and all(len(_folded(above)) == 1 for above in grid.rows[:place])
        )
        addressed = any(re.fullmatch(r"\S+@\S+", cell[:200]) for cell in row.cells)
        # Below a run of rows as full as itself, it is one more of them that happens to look like headings.
        amid = (
            sum(len(_folded(above)) >= len(_folded(row)) for above in grid.rows[:place])
            > 3
        )
        if count > best[0] and (count > 1 or alone) and not (addressed or amid):
            best = count, row
    return best
