import pytest

from benchmarks.shapes import pools
from tests.tournaments.rules.scheduling.examples import NINE, booked, event, game, span
from tournaments.rules.scheduling.first import first_plan
from tournaments.rules.scheduling.problem import Board, Span
from tournaments.rules.scheduling.shortfall import Shortfall, explain
from tournaments.rules.scheduling.stages import games_of


def explained(*games, **more):
    problem = event(*games, **more)
    return explain(problem, first_plan(problem))


def test_a_plan_that_fits_needs_no_excuse():
    assert explained(game("a")) == Shortfall((), ())


def test_too_short_a_day_says_what_would_help():
    shortfall = explained(
        *games_of(pools(4, 1, 60)), boards=1, rest=10, hours=(span(0, 300),)
    )
    assert [reason.kind for reason in shortfall.reasons] == ["hours"]
    assert (
        shortfall.remedies[0].words
        == "With 1 more board, play finishes by Sat Feb 6, 12:20 pm EST."
    )
    assert [(remedy.change, remedy.fits) for remedy in shortfall.remedies] == [
        ("boards", True),
        ("game", True),
        ("hours", True),
        ("rest", False),
    ]


def test_a_game_longer_than_the_day():
    shortfall = explained(game("a", minutes=90), hours=(span(0, 80),))
    assert [reason.kind for reason in shortfall.reasons] == ["too_long", "hours"]
    assert [(remedy.change, remedy.amount) for remedy in shortfall.remedies] == [
        ("game", 10),
        ("hours", 10),
    ]


@pytest.mark.parametrize("boards", [0, (Board("1", (Span(NINE),)),)])
def test_no_board_in_service(boards):
    shortfall = explained(game("a"), boards=boards)
    assert [(reason.kind, reason.games) for reason in shortfall.reasons] == [
        ("unplaced", ("a",))
    ]
    assert [(remedy.change, remedy.amount) for remedy in shortfall.remedies] == [
        ("boards", 1)
    ]


def test_nothing_helps_two_games_pinned_to_one_board():
    shortfall = explained(game("a", fixed=booked(0)), game("b", fixed=booked(30)))
    assert ([reason.kind for reason in shortfall.reasons], shortfall.remedies) == (
        ["pinned"],
        (),
    )


def test_hours_that_end_before_the_first_kickoff_are_named_as_the_cause():
    shortfall = explained(game("a"), hours=(span(-10_000, -9_500),))
    assert (
        "before the first kickoff" in shortfall.reasons[0].words,
        shortfall.remedies,
    ) == (True, ())


def test_nobody_is_told_to_make_a_day_more_than_eight_hours_longer():
    shortfall = explained(*games_of(pools(6, 1, 60)), boards=1, hours=(span(0, 300),))
    assert "hours" not in [remedy.change for remedy in shortfall.remedies]
