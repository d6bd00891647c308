import pytest

from league.rules.spreadsheets.errors import SpreadsheetError, SpreadsheetTooLarge
from league.rules.spreadsheets.source import Source
from tournaments.rules.imports.entries import (
    EntryRow,
    read_entries,
    read_solitaire_teams,
)

ZOE = ("Buzz Kings", "Zoë Marsh", "zoe@example.org")
ROW = ",".join(ZOE)


def read(data, **options):
    return read_entries(Source(data, **options))


def people(data, **options):
    spreadsheet = read(data, **options)
    assert spreadsheet.problems == ()
    return [(row.team, row.coach, row.email) for row in spreadsheet.rows]


def test_every_column():
    spreadsheet = read(
        f"Team,Coach,Email,Seed,Div,Conference,\n\n{ROW},#2,East,n/a,paid"
    )
    assert spreadsheet.rows == (EntryRow(3, *ZOE, 2, "East", ""),)
    assert spreadsheet.table.headings[-2:] == ("Conference", "Column G")
    assert spreadsheet.mapping == {
        "team": 0,
        "coach": 1,
        "email": 2,
        "seed": 3,
        "division": 4,
        "conference": 5,
    }


@pytest.mark.parametrize(
    "data",
    [
        f"TEAM_NAME,CoachName,E-mail address*\n{ROW}",
        f"Name,Coach's name,Email\n{ROW}",
        (
            "Open,,\nAsk:,p@example.org\n,,\nTeam,Name,Email\n---,---,---\n"
            f"{ROW}\nteam,name,email\nTotal,1"
        ),
        (
            f"1. What is your team called?,Your name (parent: {'More. ' * 90}),"
            f"Best email for us\n{ROW}"
        ),
        (
            "Emergency Contact Name,Name (emergency),Team colour,Team,Name,Email\n"
            f"Pat,Pat,Red,{ROW}"
        ),
        "Team,Name (Last),Name (First),Email\nBuzz Kings,Marsh,Zoë,zoe@example.org",
        "Team,Name,Surname,Email\nBuzz Kings,Zoë,Marsh,zoe@example.org",
        "Team,Name,Surname,Email\nBuzz Kings,Zoë Marsh,Marsh,zoe@example.org",
        f"Team,Coach,Email,Email\n{ROW},zoe@example.org",
        f"Team Name,Captain or Manager Name,Captain or Manager Email\n{ROW}",
        f"Franchise name,Owner/GM,Team captain's email\n{ROW}",
        f"Winter Open sign-ups\n{ROW}",
        f"1/4/2027 9:15 AM,{ROW},email",
        "zoe@example.org;Buzz Kings;Zoë Marsh",
    ],
)
def test_spreadsheets_as_people_lay_them_out(data):
    assert people(data) == [ZOE]


def test_a_pasted_list_may_change_form_on_every_line():
    pasted = (
        "1. Ann Vale\n2) Bo Li, bo@example.org\n• Cy Dunn <cy@example.org>\n"
        f"- Dan O'Neil, Jr.\n{ROW}\nTin Titans\tFox, Ed\ted@example.org\n"
        "Gil - gil@example.org\nThe A Team, Hal Ito\n"
    )
    expected = [
        ("", "Ann Vale", ""),
        ("", "Bo Li", "bo@example.org"),
        ("", "Cy Dunn", "cy@example.org"),
        ("", "Dan O'Neil, Jr.", ""),
        ZOE,
        ("Tin Titans", "Fox, Ed", "ed@example.org"),
        ("", "Gil", "gil@example.org"),
        ("The A Team", "Hal Ito", ""),
    ]
    assert people(pasted) == expected
    assert people(pasted, mapping=read(pasted).mapping) == expected


@pytest.mark.parametrize(
    "data",
    [
        "Ann Vale,,paid by check\nBo,\n",
        "1 Ann Vale\n2 Bo",
        "Winter Open\nName\nAnn Vale\nBo",
    ],
)
def test_lone_names_are_coaches(data):
    assert people(data) == [("", "Ann Vale", ""), ("", "Bo", "")]


def test_only_the_same_team_of_the_same_person_collapses():
    spreadsheet = read(
        "Team,Coach,Email\nOld,Ann Vale,a@example.org\n,Ann Vale,b@example.org\n"
        ",Kit Vale,a@example.org\nNew,ann vale,A@example.org\n"
        "old,ann vale,A@example.org\n"
    )
    assert [row.line for row in spreadsheet.rows] == [6, 3, 4, 5]
    assert spreadsheet.notes == ("Row 6 replaces row 2: both are old.",)


@pytest.mark.parametrize(
    ("data", "row", "column", "text"),
    [
        ("Coach,Email\nAnn,ann.example.org", 2, "Email", "ann.example.org"),
        ("Ann Vale, ann.example.org", 1, "Email", "ann.example.org"),
        ("Ann,a@example.org\nBo,ask\nCy,c@example.org", 2, "Email", "ask"),
        ("Coach,Seed\nAnn,0", 2, "Seed", "0"),
        ("Coach,Email\n,a@example.org", 2, "", "a@example.org"),
        ("Team,Coach\nKings,Marsh, Zoë", 2, "", "Kings, Marsh, Zoë"),
        ("Name,Name\nAnn,Pat", 1, "Coach", "Name"),
        ("Email,Seed\na@example.org,1", 1, "", "Email, Seed"),
        ("Ann,Vale,a@example.org", 1, "", "Ann, Vale, a@example.org"),
        ("Tin Titans,Ann Vale,East", 1, "", "Tin Titans, Ann Vale, East"),
        ("Ann Vale, a@example.org\nAnn Vale", 2, "Coach", "Ann Vale"),
    ],
)
def test_problems_name_the_place_and_quote_it(data, row, column, text):
    spreadsheet = read(data)
    (problem,) = spreadsheet.problems
    assert (problem.row, problem.column, problem.text) == (row, column, text)
    assert f"“{text}”" in problem.message
    assert row not in [entry.line for entry in spreadsheet.rows]


def test_a_mapping_corrects_the_match():
    assert people("Ann,Vale", mapping={"first_name": 0, "last_name": 1}) == [
        ("", "Ann Vale", "")
    ]
    assert people("Name,Name\nAnn,Pat", mapping={"coach": 1}) == [("", "Pat", "")]


@pytest.mark.parametrize("mapping", [{"coach": 9}, {"coach": -1}, {"boss": 0}])
def test_an_impossible_mapping_is_refused(mapping):
    with pytest.raises(SpreadsheetError, match="Choose"):
        read(ROW, mapping=mapping)


def test_one_column_cannot_be_two_things():
    assert (
        "two things" in read(ROW, mapping={"team": 0, "coach": 0}).problems[0].message
    )


def test_a_row_that_is_left_out_is_not_read_and_disturbs_no_other():
    assert people("1 Ann Vale\n2 Bo", leave_out=[1]) == [("", "Bo", "")]
    assert people("Ann Vale\nA B, C D, E F", leave_out=[2]) == [("", "Ann Vale", "")]


def test_text_that_is_not_unicode_says_how_it_was_read():
    mac = "Coach\rZoë Marsh".encode("mac_roman")
    assert people(mac, encoding="mac_roman") == [("", "Zoë Marsh", "")]
    assert people("Coach\nŁukasz".encode("cp1250"), encoding="cp1250") == [
        ("", "Łukasz", "")
    ]
    assert "read as Windows, Western" in read("Coach\nZoë".encode("cp1252")).notes[0]


def test_a_row_in_mid_list_is_never_taken_for_the_headings():
    assert (
        len(
            people("\n".join(f"Team {letter}, Coach {letter}" for letter in "NOPQRSTU"))
        )
        == 8
    )


def test_headings_alone_are_refused():
    with pytest.raises(SpreadsheetError, match="no rows"):
        read("Team,Coach")


def test_the_row_limit_leaves_out_the_headings():
    full = "Coach\n" + "".join(f"Ann {number}\n" for number in range(10_000))
    assert len(read(full).rows) == 10_000
    with pytest.raises(SpreadsheetTooLarge):
        read(full + "Bo")


def test_a_line_with_two_entries_on_it_is_named_and_the_rest_are_read():
    spreadsheet = read(f"{ROW}\nAnn Vale, ann@example.org, Bo Lund, bo@example.org")
    (problem,) = spreadsheet.problems
    assert ([row.coach for row in spreadsheet.rows], problem.row) == (["Zoë Marsh"], 2)
    assert "more than one team, coach and email" in problem.message


def test_every_column_with_something_in_it_that_is_not_read_is_named():
    spreadsheet = read("Team,Boss,Captain's phone,Empty\nKings,Zoë,555 0100,")
    assert spreadsheet.notes == (
        "Columns that were not read: “Boss” and “Captain's phone”.",
    )


def test_one_coach_may_have_four_teams():
    rows = "".join(f"\nTeam {n},Ann Vale,ann@example.org" for n in range(4))
    assert len(people(f"Franchise,Owner,Email{rows}")) == 4


@pytest.mark.parametrize("cells", ["#N/A,1,", "Kings,#REF!,", "Kings,1,#VALUE!"])
def test_a_failed_formula_is_a_problem_in_any_column(cells):
    [problem] = read(f"Team,Seed,Email\n{cells}").problems
    assert "is a formula that failed" in problem.message


def test_a_schedule_gives_each_of_its_teams_once():
    schedule = "Date,Home,Away\n,Kings,Owls\n,owls,BYE\n,Moles,TBD\n,#N/A,Kings"
    spreadsheet = read(schedule)
    assert [row.team for row in spreadsheet.rows] == ["Kings", "Owls", "Moles"]
    assert [problem.row for problem in spreadsheet.problems] == [5]
    assert people(schedule, mapping={}, leave_out=[2, 5]) == [("Moles", "", "")]


@pytest.mark.parametrize("data", ["Ann,Vale", "A B,C D,E F", "Name,Name\nAnn,Pat"])
def test_advice_needs_no_column_chooser(data):
    [problem] = read(data).problems
    assert "choose" not in problem.message.lower()


@pytest.mark.parametrize(
    "data",
    ["Steelers, North\nBrowns", "Team,Division\nSteelers,North\nBrowns,"],
)
def test_a_solitaire_list_has_teams_and_divisions_but_no_coaches(data):
    rows = read_solitaire_teams(Source(data)).rows
    assert [(row.team, row.coach, row.division) for row in rows] == [
        ("Steelers", "", "North"),
        ("Browns", "", ""),
    ]


@pytest.mark.parametrize(
    ("text", "teams"),
    [
        (
            "AFC North\nSteelers\nBrowns\n\nNFC East\nEagles\nBears, Central",
            {
                "Steelers": "AFC North",
                "Browns": "AFC North",
                "Eagles": "NFC East",
                "Bears": "Central",
            },
        ),
        ("Jets\nOld Timers:\nBulldogs", {"Jets": "", "Bulldogs": "Old Timers"}),
        ("Old Timers:\nBulldogs", {"Bulldogs": "Old Timers"}),
        ("2027 sign-up list\nEast\nJets", {"Jets": "East"}),
        ("AFC\nNFC", {"AFC": "", "NFC": ""}),
    ],
)
def test_a_heading_in_a_solitaire_list_is_a_division_and_no_team(text, teams):
    rows = read_solitaire_teams(Source(text)).rows
    assert {row.team: row.division for row in rows} == teams
