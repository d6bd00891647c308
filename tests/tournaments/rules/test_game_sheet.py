from datetime import date, time

import pytest

from league.rules.spreadsheets.source import Source
from tournaments.rules.imports.games import (
    Destination,
    FixtureRow,
    ResultRow,
    read_fixtures,
    read_results,
)
from tournaments.rules.outcomes import Kind

HEADINGS = "Date,Home,Visitor,Home score,Visitor score\n"


def read(data, **options):
    return read_results(Source(data, **options))


def test_a_clean_sheet():
    sheet = read(HEADINGS + "2027-03-14,Kings,Titans,21,0\nWeek 2\n,Titans,Kings,7.0,7")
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
    (row,) = read(data).rows
    assert (row.home, row.home_score, row.visitor, row.visitor_score) == (
        "Kings",
        21,
        "Titans",
        14,
    )


def test_day_and_month_are_never_guessed():
    data = HEADINGS + "03/04/2027,Kings,Titans,21,14\n"
    assert "Row 2, Date: “03/04/2027” could be" in read(data).problems[0].message
    assert read(data, day_first=False).rows[0].date == date(2027, 3, 4)
    assert read(data + "13/04/2027,Titans,Kings,0,3").rows[0].date == date(2027, 4, 3)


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
    sheet = read(data)
    assert sheet.rows == ()
    assert [
        (problem.row, problem.column, problem.text) for problem in sheet.problems
    ] == [(row, column, text)]


def test_a_result_may_be_a_forfeit_and_a_bye_is_no_game():
    sheet = read(
        "Home,Away,Score,Kind\nKings,Titans,0-7,Forfeit\nOwls,Bye,,\nOwls,Kings,,double forfeit"
    )
    assert (sheet.problems, sheet.rows) == (
        (),
        (
            ResultRow(2, None, "Kings", "Titans", 0, 7, Kind.FORFEIT),
            ResultRow(4, None, "Owls", "Kings", 0, 0, Kind.DOUBLE_FORFEIT),
        ),
    )


@pytest.mark.parametrize(
    ("cells", "why"),
    [
        (",forfeit", "shows who won"),
        ("7-0,void", "its score is 0-0"),
        ("7-0,walkover", "is not played, forfeit"),
    ],
)
def test_the_kind_of_result_must_agree_with_the_score(cells, why):
    (problem,) = read(f"Home,Away,Score,Kind\nKings,Titans,{cells}").problems
    assert why in problem.message


def test_a_mapping_corrects_the_match():
    sheet = read(
        "Winner,Loser,Score\nKings,Titans,21-14",
        mapping={"home": 1, "visitor": 0, "score": 2},
    )
    assert sheet.rows == (ResultRow(2, None, "Titans", "Kings", 14, 21),)


@pytest.mark.parametrize(
    "data",
    [
        "Wk;Date;Kickoff;Home;Away\nWeek 3;9 Jan 2027;7:30 PM;Kings;Titans",
        "Round,Date,Home,Visitor\n3,2027-01-09 19:30:00,Kings,Titans",
        'Week,When,Home,Visitor\n3,"Sat, Jan 9, 2027 at 7:30pm",Kings,Titans',
    ],
)
def test_a_fixture_has_a_week_a_day_and_a_time(data):
    (row,) = read_fixtures(Source(data)).rows
    assert row == FixtureRow(
        2, date(2027, 1, 9), "Kings", "Titans", time(19, 30), week=3
    )


def test_fixtures_need_no_headings():
    (row,) = read_fixtures(Source("2027-01-09,19:30,Kings,Titans")).rows
    assert (row.time, row.home) == (time(19, 30), "Kings")


@pytest.mark.parametrize(
    ("cells", "said"),
    [
        ("2027-01-09,7:30", "morning or evening"),
        ("2027-01-09,25:00", "not a time"),
        (",noon", "no date"),
    ],
)
def test_a_doubtful_time_is_never_guessed(cells, said):
    (problem,) = read_fixtures(
        Source(f"Home,Away,Date,Time\nKings,Titans,{cells}")
    ).problems
    assert said in problem.message


@pytest.mark.parametrize(
    ("data", "why"),
    [
        ("Date,Home\n2027-01-09,Kings", "does not show both teams"),
        ("Home,Away,Week\nKings,Titans,0", "Count them from 1"),
        ("Home,Away,Venue\nKings,Titans," + "x" * 101, "100 characters or fewer"),
    ],
    ids=["teams", "week", "venue"],
)
def test_a_fixture_that_cannot_be_right_is_refused(data, why):
    sheet = read_fixtures(Source(data))
    assert (sheet.rows, len(sheet.problems)) == ((), 1)
    assert why in sheet.problems[0].message


@pytest.mark.parametrize(
    ("into", "rows"),
    [
        (Destination("Pools"), [2, 4]),
        (Destination("Season", ["playoffs"]), [2, 4]),
        (Destination("Season", ["Cup"]), [2, 3, 4]),
    ],
)
def test_rows_of_another_stage_are_left_out(into, rows):
    text = "Stage,Home,Visitor\npools,Kings,Titans\nPlayoffs,1st place,2nd place\n,Titans,Kings"
    sheet = read_fixtures(Source(text), into)
    assert [row.line for row in sheet.rows] == rows
    assert any("Left out" in note for note in sheet.notes) == (3 not in rows)
