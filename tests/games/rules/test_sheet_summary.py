"""What the rest of an event learns from a score sheet."""

import pytest

from games.rules.football.uniforms import uniforms
from games.rules.sheets.event_types import TYPES
from games.rules.sheets.public import has_begun, result_stats, summary
from games.rules.sheets.replay import RECENT
from league.rules.rulebook import Base
from tests.games.rules.scorer import ADVANCED, HOME, STRATEGY, VISITOR, Scorer


def test_a_game_begins_with_the_kickoff_and_not_the_toss():
    log = Scorer()
    log("pregame", chains="Ann")
    log("toss", HOME, choice="receive")
    assert not has_begun(log.game)
    kickoff = log("start", HOME)
    assert has_begun(log.game)
    log("void", target=kickoff)
    assert not has_begun(log.game)


def test_touchdowns_are_unknown_for_a_side_whose_points_came_in_a_lump():
    log = Scorer()
    log("touchdown", HOME)
    log("final_score", home=6, visitor=14)
    assert result_stats(log.game) == {HOME: {"touchdowns": 1}, VISITOR: {}}


def test_home_wears_dark_and_the_visitors_white():
    assert uniforms(Base.ADVANCED, ADVANCED) == {HOME: "Dark", VISITOR: "White"}


@pytest.mark.parametrize(
    ("base", "rules"),
    [
        (Base.ADVANCED, ADVANCED.amended({"roster.min_white": 0})),
        (Base.FOOTBALL_STRATEGY, STRATEGY),
    ],
)
def test_no_uniform_is_assumed_where_teams_need_not_bring_both(base, rules):
    assert uniforms(base, rules) == {}


def test_a_device_is_told_that_a_try_is_worth_up_to_two():
    points = TYPES["try"].described["points"]
    assert (points["kind"], points["required"], points["least"], points["most"]) == (
        "int",
        True,
        0,
        2,
    )


def test_a_long_game_is_summed_up_by_its_latest_plays_and_clock_entries():
    log = Scorer()
    log("start", HOME)
    for _ in range(RECENT + 1):
        log("clock_start", clock="game")
        log("clock_stop", clock="game")
        last = log("field_goal", HOME)
    lines = summary(log.game)["lines"]
    assert (len(lines), lines[-1]["id"]) == (2 * RECENT, last)
