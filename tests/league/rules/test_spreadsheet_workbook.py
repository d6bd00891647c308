from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from league.rules.spreadsheets.columns import Column
from league.rules.spreadsheets.errors import SpreadsheetError, SpreadsheetTooLarge
from league.rules.spreadsheets.grid import read_grids
from league.rules.spreadsheets.source import Source
from league.rules.spreadsheets.table import letters, read_table

COACH = [Column("coach", "Coach", ("coach",))]


def workbook(name):
    return (Path(__file__).parent / "workbooks" / name).read_bytes()


def edited(name, old, new):
    out = BytesIO()
    with (
        ZipFile(BytesIO(workbook(name))) as source,
        ZipFile(out, "w", ZIP_DEFLATED) as target,
    ):
        for member in source.namelist():
            target.writestr(
                member.replace(old, new),
                source.read(member).replace(old.encode(), new.encode()),
            )
    return out.getvalue()


@pytest.mark.parametrize("name", ["league.xlsx", "league.xls", "league.ods"])
def test_the_first_visible_tab_is_read_in_place(name):
    (row,) = read_grids(workbook(name))[0].rows
    assert (row.number, row.cells[:4]) == (3, ("", "Zoë", "7", "2027-03-04"))


def test_scores_that_became_times_read_as_typed():
    assert read_grids(workbook("league.xlsx"))[0].rows[0].cells[4:] == (
        "21:14",
        "28:07",
    )


def test_cells_need_not_state_their_place():
    assert (
        read_grids(edited("league.xlsx", '<c r="C3"', "<c/><c"))[0].rows[0].cells[1]
        == "Zoë"
    )


def test_the_tab_with_the_headings_is_chosen():
    table = read_table(Source(workbook("league.xlsx")), COACH)
    assert table.body[0].cells == ("Buzz Kings", "Zoë Marsh")
    assert table.notes == ("Only the tab “Entrants” was read.",)


def test_another_tab_can_be_asked_for():
    other = next(
        tab
        for tab in read_table(Source(workbook("league.xlsx")), COACH).tabs
        if tab != "Entrants"
    )
    assert read_table(Source(workbook("league.xlsx"), tab=other), COACH).tab == other
    with pytest.raises(SpreadsheetError, match="no tab called “Gone”"):
        read_table(Source(workbook("league.xlsx"), tab="Gone"), COACH)


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("league.xlsx", 'r="F3"', 'r="XFD3"'),
        ("league.xlsx", 'r="F3"', 'r="F1048576"'),
        (
            "league.xlsx",
            "<sheetData>",
            "<sheetData>" + "<row><c><v>1</v></c></row>" * 11_000,
        ),
        ("league.ods", 'rows-repeated="2"', 'rows-repeated="999999"'),
        ("league.ods", "Zoë", '<text:s text:c="999999999"/>'),
    ],
    ids=["wide", "tall", "rows", "repeats", "spaces"],
)
def test_a_small_file_that_would_fill_memory_is_refused(name, old, new):
    with pytest.raises(SpreadsheetTooLarge):
        read_grids(edited(name, old, new))


def test_unpacked_size_is_capped():
    with pytest.raises(SpreadsheetTooLarge, match="50 MB"):
        read_grids(edited("league.ods", "Zoë", "a" * 51 * 2**20))


def test_a_stray_cell_in_an_old_workbook_is_refused():
    with pytest.raises(SpreadsheetTooLarge):
        read_grids(workbook("far_corner.xls"))


def test_damaged_workbooks_and_other_archives_are_refused():
    other = edited("league.ods", "content.xml", "letter.xml")
    for data in (workbook("league.xlsx")[:900], workbook("league.xls")[:900], other):
        with pytest.raises(SpreadsheetError, match="can't be opened"):
            read_grids(data)


@pytest.mark.parametrize("name", ["errors.xlsx", "errors.xls", "errors.ods"])
def test_a_failed_formula_does_not_read_as_an_empty_cell(name):
    [grid] = read_grids(workbook(name))
    assert [row.cells for row in grid.rows] == [("Kings", "#DIV/0!"), ("#N/A", "7")]


def test_cells_and_rows_with_nothing_in_them_are_passed_over():
    data = edited("league.xlsx", "<sheetData>", '<sheetData><row r="1"><c/></row>')
    assert read_grids(data)[0].rows[0].number == 3


def test_columns_past_z_have_two_letters():
    assert [letters(index) for index in (0, 25, 26, 27)] == ["A", "Z", "AA", "AB"]


def test_text_that_excel_keeps_in_a_shared_table_is_read():
    assert read_grids(workbook("shared_text.xlsx"))[0].rows[0].cells == ("Kings",)
