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


def test_a_clean_spreadsheet():
    spreadsheet = read(
        HEADINGS + "2027-03-14,Kings,Titans,21,0\nWeek 2\n,Titans,Kings,7.0,7"
    )
    assert spreadsheet.rows == (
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
        "Winner,Loser,Score\nKings,Titans,21-14",
        "Loser,Winner,Score\nTitans,Kings,21-14",
        "Winning team,Winning score,Losing team,Losing score\nKings,21,Titans,14",
        "Winner,Pts,Loser,Pts\nKings,21,Titans,14",
        "Home,Away,Score,Winner\nKings,Titans,21-14,Kings",
        "Team 1,Score 1,Team 2,Score 2\nKings,21,Titans,14",
        "Away,Home,Score 1,Score 2\nTitans,Kings,14,21",
        "White,Dark,Score\nTitans,Kings,14-21",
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
        ("Winner,Pts,Loser,Pts\nKings,7,Titans,14", 2, "Home score", "7"),
        ("Date,Team,Score\n,Kings,21-14", 1, "", "Date, Team, Score"),
    ],
)
def test_problems_name_the_place(data, row, column, text):
    spreadsheet = read(data)
    assert spreadsheet.rows == ()
    assert [
        (problem.row, problem.column, problem.text) for problem in spreadsheet.problems
    ] == [(row, column, text)]


def test_a_result_may_be_a_forfeit_and_a_bye_is_no_game():
    spreadsheet = read(
        "Home,Away,Score,Kind\nKings,Titans,0-7,Forfeit\n"
        "Owls,Bye,,\nOwls,Kings,,double forfeit"
    )
    assert (spreadsheet.problems, spreadsheet.rows) == (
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
    spreadsheet = read(
        "Winner,Loser,Score\nKings,Titans,21-14",
        mapping={"home": 1, "visitor": 0, "score": 2},
    )
    assert spreadsheet.rows == (ResultRow(2, None, "Titans", "Kings", 14, 21),)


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
        ("Date,Venue\n2027-01-09,Hall", "does not show both teams"),
        ("Date,Home\n2027-01-09,Kings", "does not show both teams"),
        ("Home,Away,Week\nKings,Titans,0", "Count them from 1"),
        ("Home,Away,Venue\nKings,Titans," + "x" * 101, "100 characters or fewer"),
    ],
    ids=["no teams", "one team", "week", "venue"],
)
def test_a_fixture_that_cannot_be_right_is_refused(data, why):
    spreadsheet = read_fixtures(Source(data))
    assert (spreadsheet.rows, len(spreadsheet.problems)) == ((), 1)
    assert why in spreadsheet.problems[0].message


@pytest.mark.parametrize(
    ("into", "rows"),
    [
        (Destination("Pools"), [2, 4]),
        (Destination("Season", ["playoffs"]), [2, 4]),
        (Destination("Season", ["Cup"]), [2, 3, 4]),
    ],
)
def test_rows_of_another_stage_are_left_out(into, rows):
    text = "Stage,Home,Visitor\npools,Kings,Titans\nPlayoffs,1st,2nd\n,Titans,Kings"
    spreadsheet = read_fixtures(Source(text), into)
    assert [row.line for row in spreadsheet.rows] == rows
    assert any("Left out" in note for note in spreadsheet.notes) == (3 not in rows)


@pytest.mark.parametrize(
    "headings",
    ["Home,Away,Winning score,Losing score", "Winner,Loser,Home score,Away score"],
)
def test_scores_that_cannot_be_tied_to_a_team_are_not_guessed(headings):
    assert read(f"{headings}\nKings,Titans,21,14").stopped


def test_teams_with_numbers_for_names_are_not_taken_for_headings():
    assert len(read_fixtures(Source("Team 1,Team 2\nTeam 3,Team 4")).rows) == 2


@pytest.mark.parametrize("heading", ["Stadium", "Field", "Venue/Location"])
def test_a_venue_goes_by_its_usual_names(heading):
    [row] = read_fixtures(Source(f"Team A,Team B,{heading},Date\nKings,Owls,Hall")).rows
    assert row == FixtureRow(2, None, "Kings", "Owls", venue="Hall")


def test_a_morning_kickoff():
    [row] = read_fixtures(Source("Date,Time,Home,Away\n2027-01-09,9 am,A,B")).rows
    assert row.time == time(9)


def test_an_at_sign_puts_the_winner_on_the_road():
    spreadsheet = read(
        "Week,Date,Time,Winner/tie,,Loser/tie,PtsW,PtsL\n"
        "1,2025-09-07,1:00PM,Larks,@,Moles,21,20\n"
        ",Playoffs,,,,,,\n"
        "WildCard,2026-01-10,Final,Moles,,Newts,24,10\n"
    )
    assert spreadsheet.rows == (
        ResultRow(2, date(2025, 9, 7), "Moles", "Larks", 20, 21, time=time(13), week=1),
        ResultRow(4, date(2026, 1, 10), "Moles", "Newts", 24, 10),
    )


def test_a_kickoff_column_may_hold_the_date_and_a_blank_score_is_a_game_to_come():
    spreadsheet = read(
        "Kickoff,Home,Away,Result\n"
        "2025-09-07 20:30,Moles,Larks,20 - 21\n"
        "2025-09-14 13:00,Larks,Newts,\n"
    )
    assert spreadsheet.rows == (
        ResultRow(2, date(2025, 9, 7), "Moles", "Larks", 20, 21, time=time(20, 30)),
        FixtureRow(3, date(2025, 9, 14), "Larks", "Newts", time(13)),
    )
