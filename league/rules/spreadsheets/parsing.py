"""What a reader hands back, and the bookkeeping that all readers share."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from league.rules.spreadsheets.cells import check_formula, is_blank
from league.rules.spreadsheets.columns import Column
from league.rules.spreadsheets.errors import SpreadsheetError
from league.rules.spreadsheets.grid import Row
from league.rules.spreadsheets.source import Source
from league.rules.spreadsheets.table import Table, excerpt, letters
from league.rules.words import listed

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Problem:
    row: int
    column: str  # The column's label, or empty if the whole row is at fault.
    text: str
    message: str


@dataclass(frozen=True)
class Parsed(Generic[T]):
    rows: tuple[T, ...]
    problems: tuple[Problem, ...]
    table: Table
    mapping: dict[str, int]  # Column key to index in the table's headings.
    notes: tuple[str, ...]  # What was left out or assumed, for the preview to show.
    stopped: bool = False  # No row was read, because the columns are in doubt.


def choose_columns(
    source: Source, table: Table, columns: Sequence[Column]
) -> tuple[dict[str, int], list[Problem]]:
    """The owner's choice, or else the table's own match with any doubts about it."""
    if source.mapping is None:
        return table.mapping, _rival_problems(table, columns)
    keys = {column.key for column in columns}
    width = len(table.headings)
    for key, index in source.mapping.items():
        if key not in keys or not 0 <= index < width:
            raise SpreadsheetError(
                "One of the chosen columns is not in this spreadsheet. "
                "Choose the columns again."
            )
    problems = []
    if len(set(source.mapping.values())) < len(source.mapping):
        complaint = "has one column chosen for two things. Choose another for one."
        problems.append(heading_problem(table, complaint))
    return dict(source.mapping), problems


def finished(
    table: Table,
    mapping: dict[str, int],
    rows: Sequence[T],
    problems: Sequence[Problem],
    notes: Sequence[str] = (),
) -> Parsed[T]:
    in_order = sorted(problems, key=lambda each: each.row)
    all_notes = (*table.notes, *_unread_columns(table, mapping), *notes)
    return Parsed(tuple(rows), tuple(in_order), table, mapping, all_notes)


def _unread_columns(table: Table, mapping: Mapping[str, int]) -> list[str]:
    """A note that names every column with something in it that was not read."""
    unread = [
        f"“{excerpt(heading, 40)}”"
        for index, heading in enumerate(table.headings)
        if index not in mapping.values() and any(row.cell(index) for row in table.body)
    ]
    # With no mapping at all, the rows were not read by column.
    if not (mapping and unread):
        return []
    return [f"Columns that were not read: {listed(unread)}."]


def stopped(
    table: Table, mapping: dict[str, int], problems: Sequence[Problem]
) -> Parsed[Any]:
    return Parsed((), tuple(problems), table, mapping, table.notes, stopped=True)


def kept_rows(source: Source, table: Table) -> list[Row]:
    left_out = set(source.leave_out)
    return [row for row in table.body if row.number not in left_out]


def problem(row: int, column: str, text: str, complaint: str) -> Problem:
    place = f"Row {row}, {column}" if column else f"Row {row}"
    subject = f"“{excerpt(text)}”" if text else "the cell"
    return Problem(row, column, text, f"{place}: {subject} {complaint}")


def row_problem(row: Row, complaint: str) -> Problem:
    return problem(row.number, "", row_text(row), complaint)


def heading_problem(table: Table, complaint: str) -> Problem:
    return row_problem(table.header or table.body[0], complaint)


def row_text(row: Row) -> str:
    return excerpt(", ".join(filter(None, row.cells)))


def _rival_problems(table: Table, columns: Sequence[Column]) -> list[Problem]:
    top_row = table.header or table.body[0]
    problems = []
    for column in columns:
        if column.key in table.rivals:
            rival = table.rivals[column.key]
            chosen = table.mapping[column.key]
            complaint = (
                f"in column {letters(rival)} fits as well as column {letters(chosen)}. "
                "Rename the one that is not meant."
            )
            heading = table.headings[rival]
            problems.append(problem(top_row.number, column.label, heading, complaint))
    return problems


class RowReader:
    """Reads one row's cells by column key, collecting a problem for each bad one."""

    def __init__(
        self,
        row: Row,
        header: Row | None,
        mapping: Mapping[str, int],
        columns: Sequence[Column],
    ):
        self.row = row
        self.cells = {key: row.cell(index) for key, index in mapping.items()}
        self.columns = columns
        self.problems: list[Problem] = []
        if header and any(row.cells[len(header.cells) :]):
            # Most likely an unquoted comma has pushed the later cells to the right.
            complaint = (
                "has more cells than there are headings. "
                "Add a heading, or remove a stray comma."
            )
            self.problems.append(row_problem(row, complaint))

    def read(
        self, key: str, parse: Callable[[str], T], *, required: bool = False
    ) -> T | None:
        cell = self.cells.get(key, "")
        if is_blank(cell):
            if required:
                self.refuse(key, "needs to be filled in, or the row removed.")
            return None
        try:
            check_formula(cell)
            return parse(cell)
        except SpreadsheetError as error:
            self.refuse(key, str(error))
            return None

    def refuse(self, key: str, complaint: str) -> None:
        label = next(column.label for column in self.columns if column.key == key)
        self.problems.append(
            problem(self.row.number, label, self.cells.get(key, ""), complaint)
        )
