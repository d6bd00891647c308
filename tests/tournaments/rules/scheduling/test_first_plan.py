from collections import Counter
from datetime import datetime

import pytest

from benchmarks.shapes import double, pools
from tests.tournaments.rules.scheduling.examples import (
    NEW_YORK,
    NINE,
    at,
    booked,
    event,
    game,
    span,
    starts,
)
from tournaments.rules.scheduling.first import first_plan
from tournaments.rules.scheduling.stages import games_of


def test_the_final_starts_after_both_groups_end():
    problem = event(*games_of(pools(8, 2, 60, advance=1)), boards=3)
    times = starts(first_plan(problem))
    assert times.pop("playoff/W1.1") == max(times.values()) + 60 == 240


def test_on_one_board_both_semifinals_come_before_the_final():
    plan = first_plan(
        event(game("final", after="a b"), game("a", "PQ"), game("b", "RS"), boards=1)
    )
    assert starts(plan) == {"a": 0, "b": 60, "final": 120}


def test_four_coaches_use_only_two_of_three_boards():
    plan = first_plan(event(*games_of(pools(4, 1, 60)), boards=3))
    assert Counter(starts(plan).values()) == {0: 2, 60: 2, 120: 2}
    assert plan.finish == plan.lower_bound


@pytest.mark.parametrize(
    ("stages", "boards", "rest", "best"),
    [
        (pools(24, 6, 90), 8, 0, 450),
        (pools(12, 1, 60), 6, 0, 660),
        (double(16, 90), 4, 15, 1095),
        (pools(24, 4, 60, advance=2), 9, 30, 750),
    ],
)
def test_it_is_within_five_percent_of_the_best_known(stages, boards, rest, best):
    plan = first_plan(event(*games_of(stages), boards=boards, rest=rest))
    assert plan.fits
    assert plan.lower_bound <= at(best)
    assert plan.finish <= at(best * 1.05)


def test_games_keep_clear_of_lunch_and_the_night():
    hours = (span(30, 100), span(120, 200), span(1440, 1600))
    plan = first_plan(event(game("a"), game("b"), game("c"), boards=1, hours=hours))
    assert starts(plan) == {"a": 30, "b": 120, "c": 1440}
    assert plan.finish == plan.lower_bound


def test_the_feeder_of_a_pinned_game_goes_first():
    problem = event(
        game("a"), game("semi"), game("final", after="semi", fixed=booked(60)), boards=1
    )
    assert starts(first_plan(problem)) == {"semi": 0, "final": 60, "a": 120}


def test_a_game_under_way_holds_its_board_its_coaches_and_its_referee():
    live = game("live", "PQ", state="begun", fixed=booked(-30, referee="R"))
    plan = first_plan(event(live, game("a", "PS"), game("b", "RT"), boards=3, rest=10))
    assert starts(plan) == {"live": -30, "a": 40, "b": 30}


def test_an_hour_is_an_hour_on_the_night_the_clocks_go_back():
    night = datetime(2026, 11, 1, 0, 29, 30, tzinfo=NEW_YORK)
    plan = first_plan(event(game("a"), game("b"), game("c"), boards=1, starts_at=night))
    local = [
        f"{booking.starts_at.astimezone(NEW_YORK):%H:%M %Z}"
        for booking in plan.bookings.values()
    ]
    assert local == ["00:30 EDT", "01:30 EDT", "01:30 EST"]


def test_no_games_take_no_time():
    assert first_plan(event()).finish == NINE
