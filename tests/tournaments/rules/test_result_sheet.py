from contextlib import suppress
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from league.rules.sheets.errors import SheetError
from tournaments.rules.result_sheet import ResultRow, read_results

HEADINGS = "Date,Home,Visitor,Home score,Visitor score\n"


def test_a_clean_sheet():
    sheet = read_results(HEADINGS + "2027-03-14,Kings,Titans,21,0\nWeek 2\n,Titans,Kings,7.0,7")
    assert sheet.rows == (
        ResultRow(2, date(2027, 3, 14), "Kings", "Titans", 21, 0),
        ResultRow(4, None, "Titans", "Kings", 7, 7),
    )


@pytest.mark.parametrize(
    "data",
    [
        "Road team,Road pts,HomeTeam,Score (home)\nTitans,14,Kings,21",
        "Home,Score,Away,Score\nKings,21,Titans,14",
        "Away,Score,Score,Home\nTitans,14,21,Kings",
        "Home,Visitors,Score,Result\nKings,Titans,21–14,W",
        "Away,Score,Home\nTitans,14:21,Kings",
        "Away,Home,Score (home-away)\nTitans,Kings,21-14",
        "3/14/27,Kings,21,Titans,14",
        "14 March 2027\tKings\tTitans\t21-14",
    ],
)
def test_each_side_gets_its_own_score(data):
    (row,) = read_results(data).rows
    assert (row.home, row.home_score, row.visitor, row.visitor_score) == ("Kings", 21, "Titans", 14)


def test_day_and_month_are_never_guessed():
    data = HEADINGS + "03/04/2027,Kings,Titans,21,14\n"
    assert "Row 2, Date: “03/04/2027” could be" in read_results(data).problems[0].message
    assert read_results(data, day_first=False).rows[0].date == date(2027, 3, 4)
    assert read_results(data + "13/04/2027,Titans,Kings,0,3").rows[0].date == date(2027, 4, 3)


@pytest.mark.parametrize(
    ("data", "row", "column", "text"),
    [
        (HEADINGS + ",Kings,Titans,about 21,14", 2, "Home score", "about 21"),
        (HEADINGS + ",Kings,Titans,21", 2, "Visitor score", ""),
        (HEADINGS + ",Kings,kings,21,14", 2, "Visitor", "kings"),
        ("Home,Away,Score\nKings,Titans,14-Jul", 2, "Score", "14-Jul"),
        ("Home,Away\nKings,Titans", 1, "", "Home, Away"),
        ("1,Kings,21,Titans,14", 1, "", "1, Kings, 21, Titans, 14"),
        ("Winner,Loser,Score\nKings,Titans,21-14", 1, "", "Winner, Loser, Score"),
    ],
)
def test_problems_name_the_place(data, row, column, text):
    sheet = read_results(data)
    assert sheet.rows == ()
    assert [(problem.row, problem.column, problem.text) for problem in sheet.problems] == [
        (row, column, text)
    ]


def test_a_mapping_corrects_the_match():
    sheet = read_results(
        "Winner,Loser,Score\nKings,Titans,21-14", mapping={"home": 1, "visitor": 0, "score": 2}
    )
    assert sheet.rows == (ResultRow(2, None, "Titans", "Kings", 14, 21),)


CELLS = ["Home", "Away", "Score", "Date", "Kings", "21", "21-14", "3/4/27", "²/٣/2027", "9" * 30 + "/1/1", ""]


@settings(derandomize=True, max_examples=200, deadline=None, database=None)
@given(
    st.sampled_from(["", HEADINGS]),
    st.lists(st.lists(st.sampled_from(CELLS) | st.text(max_size=4), max_size=6).map(",".join), max_size=4),
)
def test_nothing_but_a_sheet_error_is_raised(headings, lines):
    with suppress(SheetError):
        read_results(headings + "\n".join(lines))
