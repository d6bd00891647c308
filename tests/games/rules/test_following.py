"""What spectators and consoles are told of a game beyond its score."""

import pytest

from games.rules.football.drives import Drive
from games.rules.sheets.admission import admit
from games.rules.sheets.events import Event, Invalid, OutOfTurn
from games.rules.sheets.for_devices import rules_for_devices
from games.rules.statistics.stats import uses
from tests.games.rules.scorer import ADVANCED, HOME, VISITOR, Scorer


def test_a_drive_runs_from_its_first_spot_to_its_score():
    log = Scorer().ball(20)
    log("run", HOME, yards=50)
    log("penalty", HOME, foul="holding", during_play=True)
    log("timeout", HOME)
    log("pass", HOME, result="complete", yards=90, spot=100, figure="7", receiver="81")
    log("snap")
    log("touchdown", HOME, figure="81", at=60)
    log("try", HOME, points=0)
    assert log.game.drive == Drive(
        HOME, 20, [("penalty", 10), ("pass", 100)], "touchdown"
    )
    [score] = log.game.scoring
    assert (score.period, score.clock_ms, score.score) == (1, 840_000, (6, 0))
    assert score.text == (
        "Touchdown, Home #81. Pass by Home #7 to #81 complete for 90 yards. The "
        "try failed."
    )
    log("kickoff", HOME, result="touchback")
    assert log.game.drive == Drive(VISITOR, 25)
    log("turnover", VISITOR, result="fumble")
    assert log.game.drive is None


def test_a_score_is_not_told_with_a_play_whose_touchdown_was_called_back():
    log = Scorer().ball(20)
    log("turnover", HOME, result="interception", spot=100)
    log("touchdown", VISITOR)
    log("penalty", VISITOR, foul="holding", when="return", spot=90)
    log("field_goal", VISITOR)
    assert [score.text for score in log.game.scoring] == ["Field goal, Visitor."]


def test_a_later_spot_stays_put_when_an_earlier_play_is_corrected():
    log = Scorer().ball(20)
    first = log("run", HOME, yards=3, spot=23)
    log("run", HOME, yards=4, spot=27)
    log(
        "correct",
        target=first,
        new_type="run",
        new_fields={"side": HOME, "yards": 5, "spot": 25},
    )
    assert (
        log.game.lines[2].text
        == "Run by Home for 2 yards. Home ball, 3rd and 3 at its own 27."
    )
    with pytest.raises(Invalid, match="incomplete pass"):
        log("pass", HOME, result="incomplete", spot=30)


def test_a_correction_that_loses_down_and_distance_says_so_until_the_ball_is_placed():
    log = Scorer().ball(20, down=4)
    conversion = log("run", HOME, yards=12)
    for yards in (1, 2):
        log("run", HOME, yards=yards)
    log(
        "correct",
        target=conversion,
        new_type="run",
        new_fields={"side": HOME, "yards": 2},
    )
    assert (
        "Down and distance are lost, since “Run by Home for 1 yard”"
        in log.game.doubts[0]
    )
    assert log.ball(35).game.doubts == ()


def test_ending_a_period_before_the_try_is_queried():
    log = Scorer().end(3)
    log("touchdown", HOME)
    assert log.end(1).game.doubts == ("No try is logged for the touchdown by Home.",)


def test_a_console_is_sent_whole_downs_with_their_corrections_and_no_notes():
    log = Scorer().ball(1, distance=99)
    for _ in range(3):
        log.ball(20)
    run = log("run", HOME, yards=1)
    log("penalty", HOME, foul="other", note="Swore", during_play=True)
    snap = log("snap")
    log("insert", target=snap, new_type="suspend", new_fields={"note": "Swore"})
    log("void", target=log("resume"))
    log("resume")
    log("void", target="e1")
    for _ in range(10):
        log.ball(30)
    replay = log.game.replay
    assert (replay.start.ball.spot, replay.events[0].id, len(replay.events)) == (
        20,
        run,
        17,
    )
    assert "Swore" not in str(replay)
    assert rules_for_devices(ADVANCED, False)["fouls"]["holding"] == "Holding"


def test_figures_that_share_a_number_and_a_name_are_still_told_apart():
    log = Scorer()
    for id, number in (("a", "12"), ("b", "12"), ("a", "14")):
        log(
            "run",
            HOME,
            yards=1,
            figure=number,
            figure_id=id,
            figure_name=f"Dark {number}",
        )
    stats = log.game.stats[HOME]
    assert (stats.figure_ids, uses(stats.figures["Dark 12"])) == (
        {"Dark 12": "a", "Dark 12′": "b"},
        2,
    )


def test_an_event_sent_again_may_lack_what_was_filled_in():
    log = Scorer()
    run = {
        "side": HOME,
        "yards": 1,
        "figure": "12",
        "figure_id": "a",
        "figure_name": "Dark 12",
    }
    id = log("correct", target=log("run", **run), new_type="run", new_fields=run)

    def again(**figure):
        fields = {
            "target": "e0",
            "new_type": "run",
            "new_fields": {"side": HOME, "yards": 1, **figure},
        }
        return admit(log.log, Event(id, "correct", fields), ADVANCED, False)

    assert again(figure="12") is again(figure_id="a") is log.log[-1]
    with pytest.raises(OutOfTurn, match="different event"):
        again(figure_id="b")


def test_fallen_ballast_bars_that_figure_and_not_its_number():
    log = Scorer(ADVANCED.amended({"ballast.disqualifies": True}))
    with pytest.raises(Invalid, match="“figure” is required"):
        log("fallen_ballast", HOME)
    log("fallen_ballast", HOME, figure="12", figure_id="a")
    log("run", HOME, yards=1, figure="12", figure_id="b")
    with pytest.raises(OutOfTurn, match="Number 12 dropped ballast"):
        log("run", HOME, yards=1, figure="12", figure_id="a")
