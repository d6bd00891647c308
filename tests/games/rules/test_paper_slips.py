import pytest

from games.rules.paper_results import BadLine, PaperResult, read_paper_result
from tournaments.rules.outcomes import Kind, Side


@pytest.mark.parametrize(
    "line", ["12 21 7", "Game 12: 21-7", " #12, 21, 7 ", "12. 21 – 7"]
)
def test_a_slip_gives_the_game_then_the_home_score_then_the_visitors(line):
    assert read_paper_result(line) == PaperResult(12, Kind.PLAYED, 21, 7)


@pytest.mark.parametrize(
    ("line", "kind", "by"),
    [
        ("3 F W", Kind.FORFEIT, Side.HOME),
        ("3 w f", Kind.FORFEIT, Side.VISITOR),
        ("3 F F", Kind.DOUBLE_FORFEIT, None),
    ],
)
def test_f_marks_the_team_that_forfeited(line, kind, by):
    assert read_paper_result(line) == PaperResult(3, kind, forfeited_by=by)


@pytest.mark.parametrize(
    ("line", "help"),
    [
        ("21 7", "the game's number"),
        ("12 21 7 3", "the game's number"),
        ("3 F 7", "no points"),
        ("3 W W", "no points"),
    ],
)
def test_a_doubtful_line_is_never_guessed(line, help):
    with pytest.raises(BadLine, match=help):
        read_paper_result(line)
