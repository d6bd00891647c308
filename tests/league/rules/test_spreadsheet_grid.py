import pytest

from league.rules.spreadsheets.errors import SpreadsheetError, SpreadsheetTooLarge
from league.rules.spreadsheets.grid import Row, read_grids

CLEAN = "Team,Coach\nBuzz Kings,Zoë O’Neil\n"


def cells(data):
    return [list(row.cells) for row in read_grids(data)[0].rows]


@pytest.mark.parametrize(
    "data",
    [
        *(CLEAN.encode(name) for name in ("utf-8", "utf-8-sig", "cp1252", "utf-32")),
        *(("\ufeff" + CLEAN).encode(name) for name in ("utf-16-le", "utf-16-be")),
        *(CLEAN.replace(",", separator) for separator in (";", "\t", "|", " , ")),
        *(CLEAN.replace("\n", end) for end in ("\r\n", "\r", "\r\r\n", "\n \n,\n")),
        "\ufeffsep=^\r\n" + CLEAN.replace(",", "^"),
        CLEAN.strip(),
        CLEAN.replace("ë", "e\u0308"),
        CLEAN.replace("z K", "z\x00\xa0 \u200bK").encode(),
        '"Team", "Coach"\n"Buzz\r\nKings", "Zoë O’Neil"',
        '"Team" ,"Coach" \n"Buzz Kings" ,"Zoë O’Neil"',
    ],
)
def test_however_it_was_saved_it_reads_the_same(data):
    assert cells(data) == [["Team", "Coach"], ["Buzz Kings", "Zoë O’Neil"]]


def test_cells_keep_their_place():
    assert read_grids('\n,,\n,"a\nb",,c,\n\n,,d')[0].rows == (
        Row(3, ("", "a b", "", "c", "")),
        Row(5, ("", "", "d")),
    )


def test_commas_inside_cells_do_not_outvote_the_separator():
    assert cells("Marsh, Zoë;3,3\nVale, Ann;3,1") == [
        ["Marsh, Zoë", "3,3"],
        ["Vale, Ann", "3,1"],
    ]


def test_quotes_inside_a_name_stay():
    assert cells('Dan "Big" Li,"The ""Wall"", Inc"') == [
        ['Dan "Big" Li', 'The "Wall", Inc']
    ]


def test_empty_cells_past_the_last_column_do_not_count():
    assert cells("Kings" + "," * 16_000)[0][:2] == ["Kings", ""]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "empty"),
        (" ,\n", "empty"),
        (b"%PDF-1.7", "not a spreadsheet"),
        (bytes(range(256)), "not a spreadsheet"),
        ('a,b\n"Buzz,c\nd,"e"\n', 'Row 2 .* never closed.*: "Buzz'),
        ('a,b\n"Buzz,c\n"Tin,d\n', "Row 2 .* never closed"),
        ('a,b\nBuzz,"c', "Row 2 .* never closed"),
    ],
)
def test_refusals_name_the_cause(data, message):
    with pytest.raises(SpreadsheetError, match=message):
        read_grids(data)


@pytest.mark.parametrize(
    ("piece", "times", "limit"),
    [
        (b"a", 5 * 2**20 + 1, "5 MB"),
        ("a\n", 11_000, "10,000 rows"),
        ("a,", 300, "columns"),
        (" \n", 110_000, "cells"),
    ],
)
def test_limits(piece, times, limit):
    with pytest.raises(SpreadsheetTooLarge, match=limit):
        read_grids(piece * times)


def test_a_very_short_windows_file_is_not_taken_for_utf_16():
    assert cells("Coach\nZoë\n".encode("cp1252")) == [["Coach"], ["Zoë"]]


def test_utf_8_is_not_taken_for_windows_text_because_its_cells_look_odd():
    chart = "Name,姥羔逞记\n" + "+3,-1,FUM,+12,INT -5\n" * 80
    assert cells(chart.encode())[0] == ["Name", "姥羔逞记"]
