"""Corrections, suspensions and what Undo offers after them."""

from games.rules.sheets.public import result_stats, summary
from tests.games.rules.scorer import HOME, VISITOR, Scorer


def test_overtime_counts_only_while_regulation_is_level():
    log = Scorer()
    early = log("touchdown", HOME)
    log("touchdown", VISITOR)
    log("try", VISITOR, points=0)
    log.end(4)
    log("touchdown", HOME, figure="7")
    void = log("void", target=early)
    game = log.game
    assert (log.score, game.winner, game.outcome.quarters) == (
        (0, 6),
        VISITOR,
        ((0, 6), *[(0, 0)] * 3),
    )
    assert (game.stats[HOME].figures, result_stats(game)[HOME]) == (
        {},
        {"touchdowns": 0},
    )
    log("void", target=void)
    assert (log.score, log.game.period, log.game.doubts) == ((12, 6), 5, ())


def test_half_time_outlasts_a_suspension():
    log = Scorer().end(2)
    log("suspend")
    log("resume")
    assert (log.game.kickoff_due, bool(log.clocks.half_time)) == ("second_half", True)


def test_a_run_is_announced_only_as_far_as_the_goal_line():
    log = Scorer().ball(72)
    log("run", HOME, yards=40)
    assert log.said.startswith("Run by Home for 28 yards.")


def test_undo_offers_a_correction_and_then_works_backward():
    log = Scorer()
    old = log("touchdown", HOME)
    foul = log("penalty", HOME, foul="other", note="Swore")
    log("field_goal", VISITOR)
    log("void", target=old)
    log("void", target=foul)
    log("void", target=log("snap"))
    offered = []
    while stack := summary(log.game)["undo"]:
        offered.append(stack[-1]["text"])
        log("void", target=stack[-1]["id"])
    starts = [
        "Taken back: Foul",
        "Taken back: Touchdown",
        "Field goal",
        "Foul",
        "Touchdown",
    ]
    assert [text.partition(",")[0] for text in offered] == starts
    assert "Swore" not in str(offered)


def test_a_timeout_stranded_after_the_end_is_marked_but_not_queried():
    log = Scorer().end(3)
    last_quarter = log("end_period")
    log("timeout", VISITOR)
    log("insert", target=last_quarter, new_type="field_goal", new_fields={"side": HOME})
    assert (log.game.winner, log.game.doubts) == (HOME, ())
    assert log.game.lines[-2].text == "Timeout, Visitor. Not counted: play had ended."
