import json
from dataclasses import replace

import pytest

from games.rules.strategy.built_in import CHARTS, KICKS
from games.rules.strategy.charts import CARDS, PLAYS
from games.rules.strategy.engine import advance
from games.rules.strategy.offers import flag, offer
from games.rules.strategy.state import (
    Phase,
    Setup,
    as_json,
    from_json,
    opening,
    tie_overtime,
)
from games.rules.strategy.turns import callers, interruptions, is_complete, options
from tests.games.rules.scorer import STRATEGY
from tests.games.rules.strategy.table import (
    FLAG,
    FUMBLE,
    GOOD,
    HOME,
    LONG,
    NO_GOOD,
    TO_THE_30,
    TOUCHBACK,
    VISITOR,
    Table,
)


def test_both_agree_and_choose_charts_and_then_the_toss_is_rolled():
    setup = Setup(STRATEGY, False, CHARTS, KICKS)
    state = opening(setup)
    assert not is_complete(state, {HOME: "agree"})
    assert interruptions(state, HOME) == []
    state = advance(setup, state, {HOME: "agree", VISITOR: "agree"}, None).state
    assert options(setup, state, HOME) == ["chart_ground", "chart_air"]
    turn = advance(setup, state, {HOME: "chart_air", VISITOR: "chart_air"}, lambda: 4)
    assert (turn.dice, callers(turn.state)) == ([(4,)], [VISITOR])
    assert options(setup, turn.state, HOME) == []
    state = advance(setup, turn.state, {VISITOR: "kick"}, None).state
    assert (state.ball.side, state.second_half_chooser, state.number) == (HOME, HOME, 4)


@pytest.mark.parametrize(
    ("spot", "cell", "dice", "ball", "seconds", "said"),
    [
        (30, "7", [], (HOME, 37, 2), 30, "Run for a gain of 7."),
        (30, "0", [], (HOME, 30, 2), 30, "Run for no gain."),
        (30, "-3", [], (HOME, 27, 2), 30, "Run for a loss of 3."),
        (30, "19", [], (HOME, 49, 1), 30, "First down."),
        (30, "20", [], (HOME, 50, 1), 45, "gain of 20."),
        (30, "25OB", [], (HOME, 55, 1), 15, "out of bounds"),
        (30, "I", [], (HOME, 30, 2), 15, "Incomplete."),
        (30, "-5S", [], (HOME, 25, 2), 30, "Sacked for a loss of 5."),
        (10, "LG", [2], (HOME, 60, 1), 45, "Long Gain!"),
        (10, "LG", [6], (HOME, 40, 1), 45, "gain of 30."),
        (10, "LG", [1, 3], (HOME, 90, 1), 45, "gain of 80."),
        (30, "F", [], (VISITOR, 70, 1), 15, "Recovered by Owls."),
        (30, "INT7", [], (VISITOR, 77, 1), 30, "Intercepted by Owls!"),
        (30, "INT-25", [], (VISITOR, 45, 1), 30, "Intercepted"),
        (75, "INT-25", [], (VISITOR, 20, 1), 30, "Touchback."),
        (85, "INT-25", [], (VISITOR, 20, 1), 30, "Touchback."),
        (86, "INT-25", [], (HOME, 86, 2), 15, "beyond the end zone"),
        (30, "5P", [], (HOME, 35, 1), 15, "Flag on Owls: 5-yard penalty."),
        (30, "-10P", [], (HOME, 20, 1), 15, "Flag on Hawks"),
        (15, "-10P", [], (HOME, 8, 1), 15, "half the distance"),
        (99, "15P", [], (HOME, 99, 1), 15, "half the distance"),
        (40, "-15LOD", [], (HOME, 25, 2), 15, "loss of down"),
    ],
)
def test_each_kind_of_cell(spot, cell, dice, ball, seconds, said):
    table = Table().at(spot).play(cell, dice)
    assert table.ball == ball
    assert table.state.clock - table.state.running == 900 - seconds
    assert said in table.said
    assert table.last.dice == [(die,) for die in dice]


def test_a_penalty_replays_the_down_unless_it_gives_or_takes_one():
    assert Table().at(30, 3, 20).play("5P").ball == (HOME, 35, 3)
    assert Table().at(30, 3, 20).play("5P AND 1ST").ball == (HOME, 35, 1)
    table = Table().at(40, 4).play("-15LOD")
    assert table.ball == (VISITOR, 75, 1)
    assert "goes over to Owls on downs" in table.said


@pytest.mark.parametrize(
    ("cell", "chooser", "call", "ball"),
    [
        ("5P OR 7", HOME, "accept", (HOME, 35, 1)),
        ("5P OR 7", HOME, "decline", (HOME, 37, 2)),
        ("I OR -10P", VISITOR, "accept", (HOME, 20, 1)),
        ("I OR -10P", VISITOR, "decline", (HOME, 30, 2)),
    ],
)
def test_the_side_that_was_fouled_chooses(cell, chooser, call, ball):
    table = Table().at(30).play(cell)
    assert callers(table.state) == [chooser]
    assert table.call(call).ball == ball


def test_a_completed_pass_counts_as_passing_yards():
    table = Table().at(30).using(CHARTS["chart_air"]).call("15", "B")
    assert table.sheet.game.stats[HOME].passing_yards == table.ball[1] - 30 > 0


@pytest.mark.parametrize(
    ("spot", "down", "plays", "kicks"),
    [
        (54, 3, 20, []),
        (54, 4, 20, ["punt"]),
        (55, 1, 20, ["field_goal"]),
        (79, 4, 20, ["punt", "field_goal"]),
        (80, 1, 16, ["field_goal"]),
        (89, 1, 16, ["field_goal"]),
        (90, 1, 12, ["field_goal"]),
    ],
)
def test_what_may_be_called(spot, down, plays, kicks):
    table = Table().at(spot, down)
    assert table.options(HOME) == [*PLAYS[:plays], *kicks, "concede"]
    assert table.options(VISITOR) == [*CARDS, "concede"]


def test_scores():
    table = Table().at(95).play("40").call("extra_point", dice=GOOD)
    assert (table.score, table.state.phase) == ((7, 0), Phase.KICKOFF)
    assert table.state.clock == 870
    table.at(5).play("INT7").call("extra_point", dice=NO_GOOD)
    assert table.score == (7, 6)
    table.at(60).call("field_goal", "A", dice=GOOD)
    assert (table.score, table.state.offense) == ((10, 6), HOME)
    assert table.at(60).call("field_goal", "A", dice=NO_GOOD).ball == (VISITOR, 20, 1)


@pytest.mark.parametrize(
    ("cell", "points"), [("2", 8), ("1", 6), ("INT99", 6), ("-5LOD", 6), ("-99", 6)]
)
def test_a_try_for_two(cell, points):
    table = Table().touchdown().call("two_points").play(cell, call="try_3")
    assert (table.score, table.state.phase) == ((points, 0), Phase.KICKOFF)


def test_a_penalty_moves_a_try_and_a_league_can_bar_trying_for_two():
    table = Table().touchdown().call("two_points").play("-10P", call="try_3")
    assert (table.state.phase, table.ball[1]) == (Phase.TRY, 88)
    table = Table(points__try_play=0).touchdown()
    assert table.options(HOME) == ["extra_point", "concede"]


@pytest.mark.parametrize(
    ("dice", "ball", "after_safety"),
    [
        (TO_THE_30, (HOME, 30, 1), (HOME, 55, 1)),
        (TOUCHBACK, (HOME, 25, 1), (HOME, 50, 1)),
        (FLAG + TO_THE_30, (HOME, 20, 1), (HOME, 45, 1)),
        (FUMBLE + TO_THE_30, (VISITOR, 70, 1), (VISITOR, 45, 1)),
        ((*LONG, 5, 6), (HOME, 82, 1), (HOME, 98, 4)),
    ],
)
def test_kickoffs(dice, ball, after_safety):
    table = Table().call("kickoff", dice=dice)
    assert table.ball == ball
    assert sum(table.last.dice, ()) == dice
    table.at(2, side=VISITOR).play("-5S")
    assert (table.score, table.options(VISITOR)) == ((2, 0), ["kickoff", "concede"])
    assert table.call("kickoff", dice=dice).ball == after_safety


@pytest.mark.parametrize(
    ("roll", "level", "trailing"),
    [(1, 40, 40), (2, 65, 40), (3, 65, 65), (4, 65, 65), (5, 70, 65), (6, 70, 70)],
)
def test_an_onside_kick_favors_a_side_that_trails(roll, level, trailing):
    def ball(spot):
        return (VISITOR if spot == 40 else HOME, spot, 1)

    assert Table().call("onside", dice=[roll]).ball == ball(level)
    table = Table().touchdown().call("extra_point", dice=GOOD)
    table.at(70, side=VISITOR).call("field_goal", "A", dice=GOOD)
    assert table.call("onside", dice=[roll]).ball == ball(trailing)


@pytest.mark.parametrize(
    ("spot", "cell", "dice", "ball"),
    [
        (30, "40R8", [], (VISITOR, 38, 1)),
        (60, "40R8", [], (VISITOR, 20, 1)),
        (70, "40LG", [3, 4], (VISITOR, 45, 1)),
        (30, "40F", [], (HOME, 70, 1)),
        (60, "40F", [], (VISITOR, 20, 1)),
        (30, "-10", [], (VISITOR, 80, 1)),
        (5, "-10", [], (VISITOR, 98, 4)),
    ],
)
def test_punts(spot, cell, dice, ball):
    assert Table().at(spot, 4).punt(cell, dice).ball == ball


def test_a_timeout_saves_what_was_still_running_and_hides_a_call_already_made():
    table = Table().at(10).play("30").turn({HOME: "5", VISITOR: "timeout"})
    assert table.last.calls == {VISITOR: "timeout"}
    assert (table.state.clock, table.state.running) == (885, 0)
    assert "timeout" not in table.options(HOME)
    for _ in range(2):
        table.play("5P").turn({VISITOR: "timeout"})
    assert table.sheet.clocks.timeouts_left == {HOME: 3, VISITOR: 0}
    assert table.sheet.clocks.game.remaining_ms == 885_000
    assert "timeout" not in table.play("1").options(VISITOR)
    assert table.to_period(3).state.visitor.timeouts == 3


def test_no_play_takes_time_from_the_next_quarter():
    table = Table().at(10).clock(15).play("30")
    assert (table.state.period, table.state.clock, table.state.running) == (2, 900, 0)
    assert table.ball == (HOME, 40, 1)


def test_the_clock_stops_at_two_minutes_in_a_half():
    table = Table().at(10).clock(135).play("3").play("I")
    assert table.state.clock == 105
    table.to_period(2).clock(135).play("3").play("I")
    assert table.state.clock == 120


def test_a_timeout_can_save_the_last_seconds_of_a_half():
    table = Table().to_period(2).at(60).clock(30).play("9")
    assert table.state.phase is Phase.CLOCK
    table.turn({HOME: "timeout"})
    assert (table.state.phase, table.state.clock) == (Phase.DOWN, 30)
    table.call("field_goal", "A", dice=GOOD).call("play_on", "play_on")
    assert (table.state.phase, table.state.clock) == (Phase.KICKOFF, 15)


def test_a_half_cannot_end_on_a_defensive_penalty_or_before_a_try():
    table = Table(timeout__per_half=0).to_period(2).at(90).clock(15).play("5P")
    assert (table.state.period, table.state.clock) == (2, 0)
    table.play("5").call("extra_point", dice=GOOD)
    assert (table.score, table.state.period) == ((7, 0), 3)
    assert callers(table.state) == [VISITOR]


def test_both_coaches_end_a_game_that_is_won():
    table = Table().touchdown().call("extra_point", dice=GOOD).to_period(4).run_out()
    assert table.sheet.game.winner is HOME
    assert table.options(VISITOR) == ["end_game"]
    assert callers(table.call("end_game", "end_game").state) == []


def test_conceding():
    assert Table().turn({HOME: "concede"}).sheet.game.winner is VISITOR


def test_in_overtime_a_touchdown_can_be_answered():
    table = Table().to_period(5).touchdown().call("extra_point", dice=GOOD)
    assert table.state.phase is Phase.KICKOFF
    table.at(50, side=VISITOR).to_period(6)
    assert table.ball == (VISITOR, 30, 2)
    table.touchdown(VISITOR).call("extra_point", dice=NO_GOOD)
    assert (table.state.phase, table.score) == (Phase.END, (7, 6))


def test_overtime_ends_on_a_safety_a_failed_reply_or_a_score_after_a_lost_kickoff():
    assert Table().to_period(5).at(1).play("-2").sheet.game.winner is VISITOR
    table = Table().to_period(5).at(70).call("field_goal", "A", dice=GOOD)
    assert table.at(30, 4, side=VISITOR).play("I").sheet.game.winner is HOME
    table = Table().to_period(5).call("kickoff", dice=FUMBLE + TO_THE_30)
    assert table.call("field_goal", "A", dice=GOOD).sheet.game.winner is VISITOR


def test_overtime_timeouts_last_two_periods():
    table = Table().to_period(5).at(30).play("1").turn({HOME: "timeout"})
    assert table.to_period(6).state.home.timeouts == 2
    assert table.to_period(7).state.home.timeouts == 3


def test_a_game_that_may_be_tied_has_one_short_overtime_or_none():
    table = Table(ties=True, **tie_overtime(STRATEGY)).to_period(5)
    assert (table.state.clock, table.state.home.timeouts) == (600, 2)
    assert table.run_out().state.phase is Phase.END
    table = Table(ties=True, overtime__when_ties_allowed=False).to_period(4)
    assert table.run_out().state.phase is Phase.END


def test_a_state_is_stored_as_json():
    table = Table().to_period(5).at(30).play("2")
    for state in (opening(table.setup), replace(table.state, chooser=VISITOR)):
        assert repr(from_json(json.loads(json.dumps(as_json(state))))) == repr(state)


def test_a_call_is_offered_with_its_name_and_its_row():
    table = Table().at(30, 4).using(CHARTS["chart_air"])

    def offered(call):
        return offer(table.setup, table.state, HOME, call)

    assert (offered("chart").name, offered("field_goal").name) == (
        "Open Skies",
        "Field goal",
    )
    assert offered("try_8").name == "Hitch"
    assert offered("8").row["E"] == offered("E").row["8"] == "I"
    assert offered("punt").row["B"] == "42R9"
    assert flag(table.setup, table.state) == ""
    table.play("I OR -10P")
    assert flag(table.setup, table.state) == "-10P OR I"
