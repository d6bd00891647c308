"""Whatever a reader is given, it returns rows or raises its own clear error."""

from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from inspections.rules import roster_spreadsheet
from league.rules.spreadsheets.cells import parse_text
from league.rules.spreadsheets.errors import SpreadsheetError
from league.rules.spreadsheets.grid import read_grids, tidy
from league.rules.spreadsheets.source import ENCODINGS, Source
from league.rules.spreadsheets.writing import as_csv
from tournaments.rules.imports import entry_columns, game_columns
from tournaments.rules.imports.entries import read_entries
from tournaments.rules.imports.games import read_fixtures, read_results

READERS = {
    read_entries: entry_columns.COLUMNS,
    roster_spreadsheet.read_rosters: roster_spreadsheet.COLUMNS,
    read_fixtures: game_columns.FIXTURE_COLUMNS,
    read_results: game_columns.RESULT_COLUMNS,
}
CELLS = [
    "Kings",
    "Ann Vale",
    "a@example.org",
    "21",
    "00",
    "21-14",
    "3/4/27",
    "²/٣/2027",
    "9" * 30 + "/1/1",
    "",
]
CELLS += [
    "7:30 pm",
    "2027-01-09 25:61",
    "3,3 g",
    "72 dark",
    "forfeit",
    "Jr",
    "1. ",
    "Entries:",
    "=1+1",
    "٣",
]
DEBRIS = [*',;\t\n\r"<>@ \x00\ud800²', "sep="]
WORKBOOKS = [
    file.read_bytes()
    for file in sorted((Path(__file__).parent / "workbooks").glob("league.*"))
]


def texts(columns):
    cell = st.sampled_from(CELLS) | st.text(max_size=3)
    headings = st.lists(
        st.sampled_from([column.names[0] for column in columns if column.names]),
        unique=True,
    )
    rows = st.lists(st.lists(cell, max_size=7), max_size=4)
    tables = st.builds(
        lambda top, body: "\n".join(map(";".join, [top, *body])), headings, rows
    )
    return tables | st.lists(cell | st.sampled_from(DEBRIS), max_size=25).map("".join)


def damaged(book, place, patch):
    return book[: place % len(book)] + patch + book[place % len(book) + len(patch) :]


FILES = st.builds(
    bytes.__add__,
    st.sampled_from([b"", b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"\xff\xfe"]),
    st.binary(),
)
FILES |= st.builds(
    damaged, st.sampled_from(WORKBOOKS), st.integers(0, 10_000), st.binary(max_size=4)
)


@pytest.mark.parametrize("read", READERS)
@settings(max_examples=300)
@given(st.data())
def test_nothing_but_a_spreadsheet_error_is_raised(read, data):
    keys = st.sampled_from([column.key for column in READERS[read]])
    source = Source(
        data.draw(
            st.one_of(texts(READERS[read]), texts(READERS[read]).map(str), FILES)
        ),
        mapping=data.draw(
            st.none() | st.dictionaries(keys, st.integers(0, 4), max_size=5)
        ),
        leave_out=data.draw(st.sets(st.integers(0, 3), max_size=1)),
        encoding=data.draw(st.sampled_from(["", *ENCODINGS])),
    )
    with suppress(SpreadsheetError):
        spreadsheet = read(source)
        assert {row.line for row in spreadsheet.rows}.isdisjoint(
            problem.row for problem in spreadsheet.problems
        )


@given(
    st.text("=+-@'0123456789eE./,;\"| aë", min_size=1, max_size=6)
    .map(tidy)
    .filter(bool)
)
def test_text_is_written_so_that_it_cannot_run_and_reads_back_the_same(text):
    cell = (
        read_grids(as_csv([["a", "b", "c", "d", "e", "f", "g"], ["x", text]]))[0]
        .rows[1]
        .cells[1]
    )
    assert cell[0] not in "=+-@"
    assert parse_text(cell) == text
