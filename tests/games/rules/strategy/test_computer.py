from dataclasses import replace
from random import Random

import pytest

from games.rules.football.ball import Ball
from games.rules.strategy import values
from games.rules.strategy.built_in import CHARTS
from games.rules.strategy.computer import Computer
from games.rules.strategy.matrix import solve
from games.rules.strategy.state import Phase
from tests.games.rules.strategy.table import GOOD, HOME, VISITOR, Table

GROUND = CHARTS["chart_ground"]


def late(seconds, lead, period=4):
    table = Table().to_period(period).clock(seconds)
    table.state = replace(table.state, home=replace(table.state.home, score=20 + lead))
    table.state = replace(table.state, visitor=replace(table.state.visitor, score=20))
    return table.using(GROUND)


def call(table, side=HOME, **changes):
    state = replace(table.state, **changes)
    return Computer(table.setup).call(state, side, Random(1))


def mix(table, side=HOME):
    return Computer(table.setup).mix(table.state, side)


def test_matrix_games():
    rows, columns = solve([[3, -1], [-2, 1], [-5, -5]])
    assert rows == pytest.approx([3 / 7, 4 / 7, 0])
    assert columns == pytest.approx([2 / 7, 5 / 7])
    assert sum(solve([[0.5, 0.5]])[1]) == 1


@pytest.mark.parametrize("chart", CHARTS.values(), ids=CHARTS)
def test_it_mixes_its_calls_on_first_down(chart):
    table = Table().using(chart).at(30)
    computer = Computer(table.setup)
    for side in (HOME, VISITOR):
        assert max(computer.mix(table.state, side).values()) < 0.7
    # Backed up, it must allow for a safety.
    assert sum(computer.mix(table.at(2).state, HOME).values()) == pytest.approx(1)


def test_fourth_down_depends_on_the_field_the_score_and_the_time():
    assert mix(Table().using(GROUND).at(5, 4, 15))["punt"] > 0.5
    assert call(Table().using(GROUND).at(85, 4, 12)) == "field_goal"
    assert mix(late(600, 3).at(25, 4, 12))["punt"] > 0.5
    assert call(late(60, -4).at(25, 4, 12)).isdigit()
    assert call(late(60, -4).at(85, 4, 12)).isdigit()
    assert call(late(15, -2).at(85)) == "field_goal"
    assert call(late(15, 0, period=2).at(75)) == "field_goal"
    assert call(late(120, 3).at(25, 4, 12)) == "punt"


def test_in_overtime_it_does_not_punt_away_its_reply():
    table = Table().to_period(5).at(70).call("field_goal", "A", dice=GOOD)
    assert call(table.using(GROUND).at(25, 4, 12, VISITOR), VISITOR).isdigit()


def test_it_learns_from_a_call_that_is_repeated():
    table = Table().at(30)
    for _ in range(5):
        table.play("10", call="12").at(30)
    table.using(GROUND)
    # Deep passes beat the goal-line front, and the screen loses yards to two cards.
    assert sum(share for play, share in mix(table).items() if int(play) > 12) > 0.9
    cards = mix(table, VISITOR)
    assert GROUND.cells["12"][max(cards, key=cards.get)].yards <= 0


def test_timeouts_are_for_a_side_that_needs_time():
    table = late(90, 4).at(30)
    assert call(table, VISITOR, running=30) == "timeout"
    assert call(table, HOME, running=30) != "timeout"
    kicking = late(90, -4, period=3)
    assert call(kicking, phase=Phase.CLOCK, period=4, running=30) == "timeout"
    assert call(table, VISITOR, running=15) != "timeout"
    assert call(table, VISITOR, running=30, clock=600) != "timeout"


def test_it_kicks_onside_only_when_it_must():
    # The visitors received in the second half, so home is to kick off.
    table = late(60, -2, period=3)
    assert call(table) == "kickoff"
    assert call(table, period=4) == "onside"


def test_it_tries_for_two_when_one_is_no_use():
    table = Table().touchdown()
    assert call(table) == "extra_point"
    behind = replace(table.state.visitor, score=8)
    assert call(table, period=4, clock=30, visitor=behind) == "two_points"
    assert call(table.call("two_points").using(GROUND)).startswith("try_")


@pytest.mark.parametrize(
    ("cell", "side", "choice"),
    [
        ("5P OR 30", HOME, "decline"),
        ("5P OR I", HOME, "accept"),
        ("-5P OR F", VISITOR, "decline"),
        ("-5P OR 30", VISITOR, "accept"),
    ],
)
def test_it_takes_the_better_side_of_a_flag(cell, side, choice):
    assert call(Table().at(30).play(cell), side) == choice


def test_its_other_choices():
    assert call(Table(), phase=Phase.CHART) == "chart"
    assert call(Table(), phase=Phase.RECEIVE) == "receive"


def test_a_ball_with_no_spot_is_worth_a_drive_after_a_kickoff():
    outlook = values.Outlook(lead=3, half=600, game=600)
    drive = values.first_down(outlook, values.AFTER_KICKOFF)
    assert values.worth(Ball(HOME), HOME, outlook, downs=4) == drive
