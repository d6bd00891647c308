import pytest

from benchmarks.shapes import pools
from tests.tournaments.rules.scheduling.examples import (
    NINE,
    at,
    booked,
    event,
    game,
    starts,
)
from tournaments.rules.scheduling.first import first_plan
from tournaments.rules.scheduling.placing import Wish, place
from tournaments.rules.scheduling.problem import Span
from tournaments.rules.scheduling.replanning import (
    board_out,
    moved,
    replan,
    running_late,
)
from tournaments.rules.scheduling.stages import games_of
from tournaments.rules.scheduling.timeline import Timeline


def test_running_late_shifts_today_and_leaves_tomorrow():
    problem = event(
        game("a", state="begun", fixed=booked(0)),
        game("b", after="a"),
        game("c"),
        game("d"),
    )
    current = {"a": booked(0), "b": booked(60), "c": booked(0, "2"), "d": booked(1440)}
    plan = replan(running_late(problem, current, 20), current)
    assert starts(plan) == {"a": 0, "b": 80, "c": 20, "d": 1440}
    assert [booking.board for booking in plan.bookings.values()] == ["1", "1", "2", "1"]


def test_nobody_runs_early():
    with pytest.raises(ValueError, match="negative"):
        running_late(event(), {}, -5)


def test_overtime_moves_only_the_games_that_depend_on_it():
    overtime = game("a", "PQ", state="begun", fixed=booked(0, minutes=80))
    problem = event(overtime, game("b", "PR"), game("c", "ST"))
    current = {"a": booked(0), "b": booked(60), "c": booked(60, "2")}
    assert moved(current, replan(problem, current).bookings) == ["b"]


def test_a_board_out_moves_only_its_own_games_even_if_pinned():
    problem = event(game("a", fixed=booked(0, "2")), game("b"), game("c"))
    current = {"a": booked(0, "2"), "b": booked(0), "c": booked(60)}
    plan = replan(board_out(problem, "2", Span(NINE)), current)
    assert starts(plan) == {"a": 120, "b": 0, "c": 60}


def test_a_new_game_takes_a_gap():
    plan = replan(event(game("new"), game("a"), boards=1), {"a": booked(30)})
    assert starts(plan) == {"a": 30, "new": 90}


def test_a_referee_gives_up_the_moved_game_that_now_clashes():
    problem = event(game("a"), game("b"), starts_at=at(20))
    current = {
        "a": booked(0, referee="R", timekeeper="T"),
        "b": booked(60, "2", referee="R"),
    }
    assert replan(problem, current).bookings == {
        "a": booked(20, timekeeper="T"),
        "b": current["b"],
    }


def test_a_clash_between_pinned_games_is_left_for_the_director():
    problem = event(
        game("a", fixed=booked(0, referee="R")),
        game("b", fixed=booked(0, "2", referee="R")),
    )
    plan = replan(problem, problem.fixed)
    assert (plan.bookings, plan.fits) == (problem.fixed, False)


def test_moving_fewer_games_is_not_worth_a_much_longer_day():
    problem = event(*games_of(pools(8, 2, 60, advance=2)), boards=4, rest=10)
    without = board_out(problem, "1", Span(NINE))
    # Leaving the other games alone would take until minute 550.
    assert (
        replan(without, first_plan(problem).bookings).finish
        == first_plan(without).finish
        == at(400)
    )


def test_a_game_with_no_board_takes_one_that_no_other_game_is_about_to_use():
    problem = event(game("a"), game("b"), game("new"), game("c"), boards=3)
    current = {
        "a": booked(0),
        "b": booked(70),
        "new": booked(60, None),
        "c": booked(0, "2", minutes=60),
    }
    wishes = {0: Wish(0, 0), 1: Wish(70, 0), 2: Wish(60), 3: Wish(0, 1)}
    assert place(Timeline(problem), [0, 70, 60, 0], wishes)[1:3] == [(70, 0), (60, 1)]
    assert moved(current, replan(problem, current).bookings) == ["new"]


def test_a_sound_schedule_is_kept_as_it_is():
    current = {"a": booked(0), "b": booked(180, "2")}
    plan = replan(event(game("a"), game("b", after="a")), current)
    assert plan.bookings == current
