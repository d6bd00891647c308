"""How a bracket is shown: the names of its rounds, and where each game goes."""

from tests.tournaments.rules.events import field_of
from tournaments.rules.brackets.layout import lay_out
from tournaments.rules.formats.double_elimination import double_elimination
from tournaments.rules.formats.knockout import single_elimination
from tournaments.rules.formats.round_names import knockout_round_names, table_round_name


def rounds(slots):
    return ", ".join(dict.fromkeys(knockout_round_names(slots).values()))


def test_a_knockouts_rounds_are_named_from_the_end():
    assert (
        rounds(single_elimination(field_of(24)))
        == "Round of 32, Round of 16, Quarterfinal, Semifinal, Final"
    )
    assert rounds(
        single_elimination(field_of(8), third_place=True, consolation=True)
    ) == (
        "Quarterfinal, Semifinal, Final, Third place, Consolation round 1, "
        "Consolation final"
    )


def test_a_double_eliminations_rounds_say_whose_they_are():
    assert rounds(double_elimination(field_of(4))) == (
        "Winners' round 1, Winners' final, Losers' round 1, Losers' final, Final, "
        "Reset final"
    )


def test_a_season_has_weeks_and_a_pool_has_rounds():
    assert table_round_name(3, weekly=True) == "Week 3"
    assert table_round_name(3, weekly=False, group="Pool A") == "Pool A, round 3"


def test_a_final_sits_between_its_semifinals():
    layout = lay_out(single_elimination(field_of(4)), hidden=())
    assert layout.cells == {"W1.1": (0, 0), "W1.2": (0, 1), "W2.1": (1, 0.5)}
    assert layout.lines == [("W1.1", "W2.1"), ("W1.2", "W2.1")]


def test_a_bye_takes_no_room():
    layout = lay_out(single_elimination(field_of(3)), hidden={"W1.1"})
    assert (layout.cells, layout.lines) == (
        {"W1.2": (0, 0), "W2.1": (1, 0)},
        [("W1.2", "W2.1")],
    )


def test_a_reseeded_bracket_has_the_usual_shape_but_promises_no_paths():
    fixed, reseeded = (
        lay_out(single_elimination(field_of(8), reseed=on), ()) for on in (False, True)
    )
    assert (reseeded.cells, reseeded.lines) == (fixed.cells, [])
