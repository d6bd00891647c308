import pytest

from games.rules.sheets.events import OutOfTurn
from tests.games.rules.scorer import ADVANCED, HOME, STRATEGY, VISITOR, Scorer


def left(clock, at):
    return clock.at(at * 1000) / 1000


def test_a_second_start_or_stop_is_harmless():
    log = Scorer()
    for at, type in enumerate(
        ["clock_start", "clock_start", "clock_stop", "clock_stop"]
    ):
        log(type, at=at * 10)
    assert left(log.clocks.game, 99) == 880


def test_a_late_upload_falls_into_place():
    log = Scorer()
    log("end_period", at=900)
    log("clock_start", at=0)
    assert left(log.clocks.game, 999) == 900


@pytest.mark.parametrize(
    ("continuous", "result", "yards", "expected"),
    [
        (True, "incomplete", 0, 840),
        (False, "incomplete", 0, 890),
        (False, "complete", 5, 840),
    ],
)
def test_only_a_stopping_clock_stops_for_an_incomplete_pass(
    continuous, result, yards, expected
):
    log = Scorer().ball(20)
    log("timing", mode="timed", continuous=continuous)
    log("snap")
    log("pass", HOME, result=result, yards=yards, at=10)
    assert left(log.clocks.game, 60) == expected


def test_board_time_counts_while_the_motor_runs_but_not_on_a_try():
    log = Scorer()
    log("timing", mode="board")
    log("board_on", at=10)
    log("board_off", at=12.5)
    log("touchdown", HOME)
    log("board_on", at=20)
    assert left(log.clocks.game, 99) == 57.5
    assert log.end(1).clocks.game.cues[0].remaining_ms == 15_000


def test_the_warning_comes_only_at_the_end_of_a_half_and_of_overtime():
    assert [Scorer().end(ended).clocks.warning_ms for ended in range(5)] == [
        0,
        120_000,
        0,
        120_000,
        120_000,
    ]


def test_a_timed_half_closes_on_board_seconds():
    log = Scorer().end(1)
    log("board_on", at=0)
    log("board_off", at=3)
    assert (left(log.clocks.game, 779), log.clocks.warning_ms) == (121, 120_000)
    assert (left(log.clocks.game, 850), left(log.clocks.closing, 850)) == (120, 10)
    log("board_on", at=860)
    log("board_off", at=864)
    assert (left(log.clocks.game, 999), left(log.clocks.closing, 999)) == (120, 6)


def test_without_closing_seconds_the_clock_runs_on_from_the_warning():
    log = Scorer(STRATEGY).end(1)
    log("clock_start", at=0)
    log("snap", at=800)
    assert (left(log.clocks.game, 830), left(log.clocks.game, 9999)) == (90, 0)


def test_only_downs_from_scrimmage_are_counted_and_each_once():
    log = Scorer()
    log("timing", mode="plays", length=8)
    log("snap", free_kick=True)
    log("kickoff", VISITOR, result="touchback")
    for type in ("snap", "snap", "whistle"):
        log(type)
    log("run", HOME, yards=2)
    log("run", HOME, yards=2)
    log("penalty", HOME, foul="holding", during_play=True)
    assert (log.clocks.plays_left, log.clocks.game) == (7, None)
    log("plays_set", remaining=3)
    assert log.clocks.plays_left == 3


def test_timeouts_in_a_row_are_each_charged_and_the_second_is_short():
    log = Scorer()
    log("timeout", HOME)
    log("timeout", HOME, at=1)
    assert left(log.clocks.timeout, 1) == 59
    log("timeout", VISITOR, at=70)
    assert (log.clocks.timeouts_left, left(log.clocks.timeout, 70)) == (
        {HOME: 2, VISITOR: 2},
        30,
    )
    log("timeout", HOME, at=200)
    log("timeout", HOME, at=300)
    with pytest.raises(OutOfTurn, match="no timeouts"):
        log("timeout", HOME, at=400)


@pytest.mark.parametrize("control", ["snap", "board_on", "clock_start"])
def test_any_snap_ends_a_timeout_which_keeps_its_time(control):
    log = Scorer()
    log("clock_start")
    log("timeout", HOME, at=408)
    log(control, at=420)
    log("clock_stop", at=430)
    assert log.clocks.timeout is None
    assert log.game.lines[1].clock_ms == (8 * 60 + 12) * 1000


def test_undoing_the_third_quarter_brings_back_half_time():
    log = Scorer()
    log("timeout", HOME)
    half_time = log.end(2).clocks
    kickoff = log("second_half", HOME, at=60)
    assert (log.clocks.half_time, log.clocks.timeouts_left[HOME]) == (None, 3)
    log("void", target=kickoff)
    assert log.clocks == half_time
    assert (left(half_time.half_time, 60), half_time.timeouts_left[HOME]) == (840, 2)


@pytest.mark.parametrize(
    ("rules", "first", "second"), [(ADVANCED, 1, 2), (STRATEGY, 2, 2)]
)
def test_overtime_timeouts(rules, first, second):
    log = Scorer(rules).end(4)
    log("timeout", HOME)
    assert (log.clocks.timeouts_left[HOME], left(log.clocks.timeout, 0)) == (first, 30)
    assert log.end(1).clocks.timeouts_left[HOME] == second


@pytest.mark.parametrize(
    ("variant", "marks"),
    [
        ("huddle", [30, 20, 10, 0]),
        ("hurry_up", [20, 10, 0]),
        ("spike", [20, 0]),
        ("free_kick", [20, 10, 0]),
    ],
)
def test_the_play_clock_has_stages_and_stops_at_the_snap(variant, marks):
    log = Scorer()
    log("play_clock", variant=variant)
    log("whistle", at=1)
    log("snap", at=45)
    assert [cue.remaining_ms / 1000 for cue in log.clocks.play.cues] == marks
    assert left(log.clocks.play, 99) == 15


def test_the_pass_clock_starts_afresh_for_each_pass():
    log = Scorer()
    log("clock_start", clock="pass")
    log("clock_stop", clock="pass", at=4)
    assert left(log.clocks.passing, 9) == 11
    log("clock_start", clock="pass", at=50)
    assert left(log.clocks.passing, 51) == 14


def test_a_corrected_clock_runs_on_until_the_game_is_suspended():
    log = Scorer()
    log("clock_start")
    log("clock_set", remaining_ms=300_000, at=10)
    log("suspend", at=20)
    assert log.game.suspended
    log("resume", at=5000)
    assert left(log.clocks.game, 6000) == 290


@pytest.mark.parametrize(("rules", "expected"), [(ADVANCED, 9), (STRATEGY, 90)])
def test_a_late_foul_prompts_a_run_off(rules, expected):
    log = Scorer(rules).end(1).ball(40)
    log("penalty", HOME, foul="offside")
    assert log.game.prompt is None
    log("clock_set", remaining_ms=100_000)
    log("penalty", VISITOR, foul="offside")
    assert "extra play" in log.game.prompt.text
    log("penalty", HOME, foul="offside")
    log(log.game.prompt.type)
    assert (log.game.prompt, left(log.clocks.closing or log.clocks.game, 0)) == (
        None,
        expected,
    )
