import pytest

from inspections.rules.numbers import number_warnings
from inspections.rules.rosters import (
    Kind,
    Piece,
    Position,
    Uniform,
    excess,
    shortfalls,
    starters,
)
from league.rules.rulebook import Base, Rulebook

RULES = Rulebook.built_in(Base.ADVANCED)
DARK, WHITE = Piece(Kind.PLAYER, Uniform.DARK), Piece(Kind.PLAYER, Uniform.WHITE)
THROWER, KICKER, TRIPLE_THREAT = (
    Piece(Kind.THROWER),
    Piece(Kind.KICKER),
    Piece(Kind.TRIPLE_THREAT),
)
MINIMUM = [*[DARK, WHITE] * 11, TRIPLE_THREAT]


def dark(number, plays=None, historic=False):
    return Piece(Kind.PLAYER, Uniform.DARK, str(number), plays, historic)


def test_the_minimum_is_eleven_in_each_uniform_and_a_triple_threat():
    assert shortfalls(MINIMUM, RULES) == []
    assert shortfalls([*[DARK] * 12, *[WHITE] * 9, THROWER, KICKER], RULES) == [
        "2 white players",
        "1 triple-threat quarterback",
    ]


def test_a_league_may_drop_the_second_uniform():
    assert (
        shortfalls(
            [*[DARK] * 11, TRIPLE_THREAT], RULES.amended({"roster.min_white": 0})
        )
        == []
    )


@pytest.mark.parametrize(
    ("full", "extra", "cap"),
    [
        ([*MINIMUM, *[DARK] * 30], WHITE, "53 figures"),
        ([*MINIMUM, THROWER], THROWER, "2 throwers, and a triple threat counts as one"),
        ([*MINIMUM, KICKER, KICKER], KICKER, "2 kickers"),
    ],
)
def test_one_figure_past_a_cap_is_refused_with_the_rule(full, extra, cap):
    assert excess(full, RULES) is None
    assert excess([*full, extra], RULES) == f"A roster holds at most {cap}."


def test_a_starter_roster_is_the_minimum_and_draws_no_warning():
    roster = list(starters([], RULES))
    assert (len(roster), shortfalls(roster, RULES), list(number_warnings(roster))) == (
        23,
        [],
        [],
    )


def test_starters_fill_the_gaps_with_numbers_not_yet_worn():
    added = list(starters([dark(12)], RULES, avoid=[dark(22)]))
    numbers = {piece.number for piece in added if piece.uniform is Uniform.DARK}
    assert (len(added), len(numbers), numbers & {"12", "22"}) == (22, 10, set())


@pytest.mark.parametrize(
    ("positions", "usual"),
    [
        ("quarterback kicker punter", [*range(1, 20)]),
        ("receiver", [*range(10, 20), *range(80, 90)]),
        ("running_back cornerback safety", [*range(20, 50)]),
        ("linebacker", [*range(50, 60), *range(90, 100)]),
        ("offensive_line", [*range(50, 80)]),
        ("defensive_line", [*range(50, 80), *range(90, 100)]),
        ("tight_end h_back", [*range(80, 90)]),
    ],
)
def test_the_numbers_that_each_position_wears(positions, usual):
    for plays in map(Position, positions.split()):
        assert [
            n for n in range(101) if not any(number_warnings([dark(n, plays)]))
        ] == usual


def test_an_unusual_number_is_queried_unless_the_player_is_historic():
    roster = [
        dark(42, Position.RECEIVER),
        dark(60, Position.QUARTERBACK, historic=True),
        Piece(Kind.KICKER, None, "88"),
    ]
    assert list(number_warnings(roster)) == [
        "Dark 42 would usually wear 10–19 or 80–89.",
        "Kicker 88 would usually wear 1–19.",
    ]


def test_a_number_may_repeat_across_uniforms_but_is_queried_within_one():
    roster = [
        dark(12),
        Piece(Kind.PLAYER, Uniform.WHITE, "12"),
        Piece(Kind.THROWER, None, "12"),
    ]
    assert list(number_warnings(roster)) == []
    assert list(number_warnings([*roster, dark(12)])) == [
        "2 dark players wear 12. Only one may be on the field at a time."
    ]
