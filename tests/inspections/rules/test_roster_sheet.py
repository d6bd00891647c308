import pytest

from inspections.rules.roster_sheet import read_rosters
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


def test_a_sheet_with_no_jersey_numbers_is_not_read():
    sheet = read_rosters(Source("Uniform,Weight\ndark,3.3"))
    assert (sheet.stopped, sheet.rows) == (True, ())
    assert "has no jersey number" in sheet.problems[0].message


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("12 14 dark", "exactly one jersey number"),
        ("12 dark 3.3 3.4", "one weight"),
        ("12 blue", "has “blue”"),
    ],
)
def test_a_doubtful_typed_line_is_named_and_the_rest_are_read(line, why):
    sheet = read_rosters(Source(f"00 dark OT\n{line}"))
    (problem,) = sheet.problems
    assert ([row.pieces for row in sheet.rows], problem.row) == ([(TACKLE,)], 2)
    assert why in problem.message
