import pickle
import subprocess
import sys
from dataclasses import replace

import pytest

from tests.tournaments.rules.scheduling.examples import (
    at,
    booked,
    event,
    game,
    span,
    starts,
)
from tournaments.rules.scheduling.first import first_plan
from tournaments.rules.scheduling.problem import Board
from tournaments.rules.scheduling.solver import improve


def awkward(**more):
    """Longest first takes 210 minutes. Both long games on one board takes 180."""
    return event(
        *(game(str(n), minutes=m) for n, m in enumerate([90, 90, 60, 60, 60])), **more
    )


def test_it_shortens_the_day_and_reports_progress():
    problem, reports = awkward(), []
    first = first_plan(problem, restarts=0)
    plan = improve(
        *pickle.loads(pickle.dumps((problem, first))), progress=reports.append
    )
    assert (first.finish, plan.finish, plan.lower_bound) == (at(210), at(180), at(180))
    assert (reports[-1].goal, reports[-1].finish) == ("finish", at(180))
    assert pickle.loads(pickle.dumps(plan)) == plan


def test_it_fits_games_around_a_board_out_and_the_closing_time():
    problem = awkward(
        boards=(Board("1"), Board("2", (span(180, 600),))), hours=(span(0, 180),)
    )
    first = first_plan(problem, restarts=0)
    assert not first.fits
    assert improve(problem, first).fits


def test_it_spares_a_coach_a_long_wait():
    games = game("a", "PQ"), game("b", "PR"), game("c", after="b")
    problem = event(*games, unavailable={"R": (span(0, 300),)})
    first = first_plan(problem)
    plan = improve(problem, first)
    assert starts(first)["a"] == 0
    assert starts(plan)["a"] >= 180
    assert (plan.finish, plan.fits) == (first.finish, True)


def test_it_meets_a_pinned_time_that_the_first_plan_missed():
    problem = awkward()
    final = game("final", after="0 1 2 3 4", fixed=booked(180))
    problem = replace(problem, games=(*problem.games, final))
    first = first_plan(problem, restarts=0)
    assert not first.fits
    assert improve(problem, first).fits


@pytest.mark.parametrize(
    "problem",
    [
        awkward(),
        awkward(boards=0),
        event(game("a"), game("final", after="a", fixed=booked(30))),
    ],
    ids=["no time", "no boards", "impossible pin"],
)
def test_the_first_plan_stands_when_nothing_better_is_found(problem):
    first = first_plan(problem, restarts=0)
    assert improve(problem, first, seconds=0) == first


def test_only_the_solver_loads_or_tools():
    modules = "calling, forecast, officials, replanning, seasons, shortfall"
    code = (
        f"import sys; from tournaments.rules.scheduling import {modules}; "
        "sys.exit('ortools' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
