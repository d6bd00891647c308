import pytest

from inspections.rules.roster_spreadsheet import read_rosters
from inspections.rules.rosters import Kind, Piece, Position, Uniform
from league.rules.spreadsheets.source import Source

TACKLE = Piece(Kind.PLAYER, Uniform.DARK, "00", Position.OFFENSIVE_LINE)


@pytest.mark.parametrize(
    "data",
    [
        "Number,Uniform,Position,Weight\n00,dark,offensive line,3.3",
        "My team\n\nWeight (g);#;Colour;Pos\n3,30;'00; DARK ;OT",
        "No.\tKit\tPlays\tGrams\n#00\thome\tG\t3.3 grams",
        "00 dark OT 3.3 g",
        "dark;00;3,3;tackle",
    ],
)
def test_a_figure_reads_the_same_however_it_is_written(data):
    (row,) = read_rosters(Source(data)).rows
    assert (row.pieces, row.weight_mg) == ((TACKLE,), 3300)


def test_a_thrower_may_be_named_where_the_position_goes():
    (row,) = read_rosters(Source("Number,Position\n7,Triple threat")).rows
    assert row.pieces == (Piece(Kind.TRIPLE_THREAT, None, "7"),)


@pytest.mark.parametrize(
    ("cells", "column", "text"),
    [
        ("12,dark,328", "Weight", "328"),
        ("12,dark,0.12 oz", "Weight", "0.12 oz"),
        ("12,,3.3", "Weight", "3.3"),
        ("12,blue,", "Uniform", "blue"),
        ("twelve,dark,", "Number", "twelve"),
    ],
)
def test_a_doubtful_cell_is_named(cells, column, text):
    (problem,) = read_rosters(Source(f"Number,Uniform,Weight\n{cells}")).problems
    assert (problem.row, problem.column, problem.text) == (2, column, text)


def test_a_spreadsheet_with_no_jersey_numbers_is_not_read():
    spreadsheet = read_rosters(Source("Uniform,Weight\ndark,3.3"))
    assert (spreadsheet.stopped, spreadsheet.rows) == (True, ())
    assert "has no jersey number" in spreadsheet.problems[0].message


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("12 14 dark", "exactly one jersey number"),
        ("12 dark 3.3 3.4", "one weight"),
        ("12 blue", "has “blue”"),
    ],
)
def test_a_doubtful_typed_line_is_named_and_the_rest_are_read(line, why):
    spreadsheet = read_rosters(Source(f"00 dark OT\n{line}"))
    (problem,) = spreadsheet.problems
    assert ([row.pieces for row in spreadsheet.rows], problem.row) == ([(TACKLE,)], 2)
    assert why in problem.message


@pytest.mark.parametrize(
    ("position", "plays"),
    [
        ("WR/KR", Position.RECEIVER),
        ("DE-LB", Position.DEFENSIVE_LINE),
        ("CB2", Position.CORNERBACK),
        ("Nose tackle", Position.DEFENSIVE_LINE),
        ("H-back", Position.H_BACK),
        ("LS", Position.OFFENSIVE_LINE),
        ("KR", None),
    ],
)
def test_positions_as_real_rosters_give_them(position, plays):
    for data in (f"No,Uniform,Pos\n7,dark,{position}", f"7 dark {position}"):
        [row] = read_rosters(Source(data)).rows
        assert row.pieces == (Piece(Kind.PLAYER, Uniform.DARK, "7", plays),)


def test_figures_under_a_failed_formula_do_not_go_to_the_team_above():
    spreadsheet = read_rosters(Source("Team,Number\nKings,1\n#N/A,2\n,3"))
    assert [row.line for row in spreadsheet.rows] == [2]
    assert [problem.row for problem in spreadsheet.problems] == [3, 4]


def test_a_kind_in_its_own_column():
    [row] = read_rosters(Source("Number,Type\n7,Passer.")).rows
    assert row.pieces == (Piece(Kind.THROWER, None, "7"),)


@pytest.mark.parametrize(
    ("data", "name"),
    [
        ("No.,Player,Pos,Uniform\n92,Reggie White,DE,Dark", "Reggie White"),
        ("92 Reggie White DE dark", "Reggie White"),
        ("92 Dark Reggie White DE", "Reggie White"),
        ("92, Ed Jones, Defensive End, Dark", "Ed Jones"),
        ("92 Dan O'Neil Jr. DE Dark", "Dan O'Neil Jr."),
        ("92 Dark Defensive End", ""),
        ("92 Drak DE", None),
    ],
)
def test_a_players_name_is_read_and_a_slip_is_not_taken_for_one(data, name):
    names = [row.name for row in read_rosters(Source(data)).rows]
    assert names == ([] if name is None else [name])


def test_a_name_that_is_too_long_is_refused():
    [problem] = read_rosters(Source(f"Number,Name\n12,{'Lee ' * 20}Barr")).problems
    assert "Keep to 60 characters" in problem.message
