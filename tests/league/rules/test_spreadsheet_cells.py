from datetime import date

import pytest

from league.rules.spreadsheets.cells import (
    parse_email,
    parse_score_pair,
    parse_text,
    parse_whole_number,
)
from league.rules.spreadsheets.dates import parse_date, settle_day_first
from league.rules.spreadsheets.errors import SpreadsheetError

SPELLINGS = [
    (parse_text, "=Bolts", ["'=Bolts", "=Bolts"]),
    (parse_text, "'85 Bears", ["'85 Bears"]),
    (
        parse_email,
        "zoe@example.org",
        ["Zoe@Example.org", "mailto:zoe@example.org", "Zoë <zoe@example.org>"],
    ),
    (
        parse_whole_number,
        7,
        ["7", "7.0", "7,00", "#7", "07", "7th", "７", "No. 7", "7 pts"],
    ),
    (
        parse_score_pair,
        (21, 14),
        ["21-14", "21 – 14", "21:14", "21:14:00", "21 to 14", "21-14 (OT)"],
    ),
    (
        parse_date,
        date(2027, 3, 14),
        ["2027-03-14", "2027/3/14", "20270314", "46460", "2027-03-14T19:00:00Z"],
    ),
    (
        parse_date,
        date(2027, 3, 14),
        ["3/14/27", "14.03.2027", "3/14/2027 7:15 PM", "14-Mar-27"],
    ),
    (
        parse_date,
        date(2027, 8, 1),
        ["Sunday, August 1st, 2027", "1st of Aug. 2027", "1 Aug 2027 at 7pm"],
    ),
    (parse_date, date(1998, 4, 4), ["4/4/98"]),
]


@pytest.mark.parametrize(
    ("parse", "cell", "value"),
    [(parse, cell, value) for parse, value, cells in SPELLINGS for cell in cells],
)
def test_usual_spellings(parse, cell, value):
    assert parse(cell) == value


@pytest.mark.parametrize(
    ("parse", "cells", "message"),
    [
        (parse_text, ["#REF!"], "formula"),
        (parse_text, ["Zo\ufffd"], "lost"),
        (parse_text, ["a" * 201], "too long"),
        (
            parse_email,
            ["ann.example.org", "a@example", "a@example.org b@example.org"],
            "not an email",
        ),
        (
            parse_whole_number,
            ["7.5", "-7", "1,000", "about 7", "NaN"],
            "not a whole number",
        ),
        (parse_score_pair, ["21", "2027-07-14", "14-Jul"], "not a score"),
        (
            parse_date,
            ["3/14", "2027-02-30", "soon", "1/1/0001", "13/13/2027"],
            "not a date",
        ),
        (parse_date, ["03/04/2027", "3.4.27"], "could be 4 March or 3 April"),
    ],
)
def test_bad_cells_are_explained(parse, cells, message):
    for cell in cells:
        with pytest.raises(SpreadsheetError, match=message):
            parse(cell)


def test_a_given_order_decides_and_is_held_to():
    assert parse_date("03/04/2027", day_first=True) == date(2027, 4, 3)
    assert parse_date("03/04/2027", day_first=False) == date(2027, 3, 4)
    with pytest.raises(SpreadsheetError, match="does not put the month first"):
        parse_date("14/03/2027", day_first=False)


@pytest.mark.parametrize(
    ("column", "day_first"),
    [
        (["3/4/27", "13/4/27"], True),
        (["3/4/27", "4/13/27", ""], False),
        (["3/4/27", "2027-04-13", "13 Apr 2027"], None),
        (["13/4/27", "4/13/27"], None),
    ],
)
def test_the_column_settles_the_order(column, day_first):
    assert settle_day_first(column) is day_first
