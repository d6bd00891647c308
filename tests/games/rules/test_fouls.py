"""A foul is enforced against its whole down."""

import pytest

from games.rules.football.ball import Ball
from games.rules.football.penalties import enforce
from games.rules.sheets.admission import admit
from games.rules.sheets.events import Event, OutOfTurn
from games.rules.sheets.public import result_stats
from league.rules.rulebook.penalties import Cost
from tests.games.rules.scorer import ADVANCED, HOME, STRATEGY, VISITOR, Scorer
from tournaments.rules.outcomes import Side

MISCONDUCT = "unsportsmanlike_conduct"
RUN_IN = [
    ("run", HOME, {"yards": 10, "figure": "22"}),
    ("touchdown", HOME, {"figure": "22"}),
]
KICKED = [("field_goal", HOME, {})]
STOPPED = [("pass", HOME, {"result": "incomplete"})]
SAFETY = [("run", HOME, {"yards": -5}), ("safety", VISITOR, {})]
PUNT = [("punt", HOME, {"result": "returned", "spot": 35})]
PICKED = [("turnover", HOME, {"result": "interception", "spot": 40})]
PICK_SIX = [
    ("turnover", HOME, {"result": "interception", "spot": 100}),
    ("touchdown", VISITOR, {}),
]
MISSED = [("missed_field_goal", HOME, {})]


def play(ball, events, rules=ADVANCED):
    log = Scorer(rules).ball(*ball)
    for type, side, fields in events:
        log(type, side, **fields)
    return log


def flag(log, side, foul="holding", **fields):
    return log("penalty", side, foul=foul, **({"during_play": True} | fields))


def state(log):
    ball = log.game.ball
    return (
        ball.side,
        ball.down,
        ball.spot and ball.line_to_gain - ball.spot,
        ball.spot,
        log.score,
    )


@pytest.mark.parametrize(
    ("ball", "events", "side", "fields", "after"),
    [
        # It takes back what the down gave.
        ((90, 4), KICKED, HOME, {}, (HOME, 4, 20, 80)),
        ((85, 4, 6), KICKED, VISITOR, {"foul": "illegal_formation"}, (HOME, 4, 1, 90)),
        ((90, 2), RUN_IN, HOME, {}, (HOME, 2, 20, 80)),
        ((90, 2), RUN_IN[:1], HOME, {}, (HOME, 2, 20, 80)),
        ((90, 2), RUN_IN[1:], HOME, {}, (HOME, 2, 20, 80)),
        ((3,), SAFETY, VISITOR, {}, (HOME, 1, 10, 8)),
        ((60, 4), STOPPED, VISITOR, {}, (HOME, 1, 10, 65)),
        ((50,), PICK_SIX, VISITOR, {}, (HOME, 1, 10, 55)),
        ((70, 4), MISSED, VISITOR, {}, (HOME, 1, 10, 75)),
        ((30, 4), PUNT, HOME, {}, (HOME, 4, 20, 20)),
        ((30, 4, 3), PUNT, VISITOR, {"foul": "twelve_men"}, (HOME, 1, 10, 35)),
        (
            (60, 4),
            STOPPED,
            HOME,
            {"foul": "intentional_grounding"},
            (VISITOR, 1, 10, 50),
        ),
        # Misconduct by the defense adds to the gain.
        ((20, 3, 25), RUN_IN[:1], VISITOR, {"foul": MISCONDUCT}, (HOME, 1, 10, 45)),
        ((66, 4), STOPPED, VISITOR, {"foul": MISCONDUCT}, (HOME, 1, 10, 81)),
        ((3,), SAFETY, VISITOR, {"foul": MISCONDUCT}, (HOME, 1, 10, 18)),
        (
            (20, 2, 40),
            RUN_IN[:1],
            VISITOR,
            {"foul": MISCONDUCT, "down": "same"},
            (HOME, 3, 15, 45),
        ),
        ((50,), PICKED, VISITOR, {"foul": MISCONDUCT}, (HOME, 1, 10, 65)),
        # After a change of possession, it is on the new offense.
        ((30, 4), PUNT, VISITOR, {}, (VISITOR, 1, 10, 25)),
        ((30, 4), PUNT, VISITOR, {"spot": 30}, (VISITOR, 1, 10, 20)),
        ((30, 4), PUNT, VISITOR, {"spot": 60}, (VISITOR, 1, 10, 25)),
        ((30, 4), PUNT, VISITOR, {"spot": 0}, (VISITOR, 1, 10, 10)),
        ((30, 4), PUNT, HOME, {"when": "return"}, (VISITOR, 1, 10, 40)),
        ((50,), PICKED, VISITOR, {"when": "return"}, (VISITOR, 1, 10, 30)),
        (
            (50,),
            PICK_SIX,
            VISITOR,
            {"when": "return", "spot": 70},
            (VISITOR, 1, 10, 60),
        ),
        ((50,), PICK_SIX, VISITOR, {"when": "return"}, (VISITOR, 1, 10, 90)),
        (
            (50,),
            PICK_SIX[1:],
            VISITOR,
            {"when": "return", "spot": 70},
            (VISITOR, 1, 10, 60),
        ),
        (
            (70, 4),
            [("missed_field_goal", HOME, {"spot": 30})],
            VISITOR,
            {},
            (VISITOR, 1, 10, 20),
        ),
        # Between downs.
        (
            (30,),
            RUN_IN[:1],
            HOME,
            {"foul": MISCONDUCT, "during_play": False},
            (HOME, 1, 10, 25),
        ),
        (
            (30, 1, 15),
            RUN_IN[:1],
            HOME,
            {"foul": MISCONDUCT, "during_play": False},
            (HOME, 2, 20, 25),
        ),
        (
            (30,),
            RUN_IN[:1],
            HOME,
            {"foul": "false_start", "during_play": False},
            (HOME, 1, 15, 35),
        ),
        (
            (60, 4),
            STOPPED,
            VISITOR,
            {"foul": MISCONDUCT, "during_play": False},
            (VISITOR, 1, 10, 25),
        ),
        # Offsetting.
        ((90, 2), RUN_IN, HOME, {"decision": "offset"}, (HOME, 2, 10, 90)),
        (
            (50,),
            PICK_SIX,
            VISITOR,
            {"when": "return", "decision": "offset", "spot": 70},
            (VISITOR, 1, 10, 70),
        ),
        (
            (50,),
            PICK_SIX,
            VISITOR,
            {"when": "return", "decision": "offset"},
            (VISITOR, 1, 1, 99),
        ),
        ((50,), [], HOME, {"decision": "offset"}, (HOME, 1, 10, 50)),
    ],
)
def test_an_accepted_foul(ball, events, side, fields, after):
    log = play(ball, events)
    flag(log, side, **fields)
    assert state(log) == (*after, (0, 0))
    assert log.game.try_pending is None


def test_a_touchdown_called_back_leaves_no_trace_but_its_line():
    log = play((90,), RUN_IN)
    foul = flag(log, HOME)
    game = log.game
    assert (game.periods, game.scoring, game.stats[HOME].figures) == (((0, 0),), (), {})
    assert (game.lines[2].text, game.lines[2].points) == (
        "Touchdown, Home #22. Wiped out by a foul.",
        (0, 0),
    )
    assert (result_stats(game)[HOME], game.clocks.untimed) == ({"touchdowns": 0}, False)
    log("void", target=foul)
    assert (log.score, log.game.try_pending) == ((6, 0), HOME)


def test_a_foul_added_later_takes_the_try_with_the_touchdown():
    log = play((90,), RUN_IN)
    kick = log("try", HOME, points=1)
    fields = {"side": HOME, "foul": "holding", "during_play": True}
    log("insert", target=kick, new_type="penalty", new_fields=fields)
    assert state(log) == (HOME, 1, 20, 80, (0, 0))


def test_a_declined_foul_changes_nothing():
    log = play((90,), RUN_IN)
    flag(log, VISITOR, decision="declined")
    assert (log.score, log.game.try_pending) == ((6, 0), HOME)


def test_a_try_is_taken_again_from_farther_out():
    log = play((90,), [*RUN_IN, ("try", HOME, {"points": 1})])
    flag(log, HOME)
    assert (log.score, log.clocks.untimed) == ((6, 0), True)
    assert (
        log.game.situation == "Home to try: a kick from the 25, or a play from the 12."
    )
    log("try", HOME, points=0)
    flag(log, VISITOR)
    assert log.game.ball.try_from == (20, 7)
    log("try", HOME, points=2)
    assert [score.text for score in log.game.scoring] == [
        "Touchdown, Home #22. Run by Home #22 for 10 yards. The two-point try is good."
    ]
    flag(log, HOME, "illegal_forward_pass")
    assert (log.score, log.game.try_pending, log.game.ball.kick_from) == (
        (6, 0),
        None,
        35,
    )


@pytest.mark.parametrize(
    ("events", "score", "try_from", "kick_from"),
    [(RUN_IN, (6, 0), (8, 1), None), (KICKED, (3, 0), None, 50)],
)
def test_misconduct_by_the_defense_leaves_a_score_and_carries_over(
    events, score, try_from, kick_from
):
    log = play((90,), events)
    flag(log, VISITOR, MISCONDUCT)
    assert (log.score, log.game.ball.try_from, log.game.ball.kick_from) == (
        score,
        try_from,
        kick_from,
    )


def test_misconduct_waits_for_a_touchdown_that_is_not_logged_yet():
    log = play((90,), RUN_IN[:1])
    flag(log, VISITOR, MISCONDUCT)
    assert log.game.situation == "Touchdown for Home."


def test_holding_in_its_own_end_zone_is_a_safety():
    log = play((4,), RUN_IN[:1])
    flag(log, HOME, spot=0)
    assert log.said == "Holding, Home: in its own end zone. Safety for Visitor."
    log("safety", VISITOR)
    flag(log, VISITOR, "offside")
    assert (log.score, log.game.ball.kick_from) == ((0, 2), 25)


def test_holding_on_a_kickoff_return():
    log = Scorer()
    log("start", HOME)
    log("kickoff", VISITOR, result="returned", spot=44)
    flag(log, HOME)
    assert log.said == (
        "Holding, Home: 10-yard penalty on the return. Home ball, 1st and 10 at "
        "its own 34."
    )
    with pytest.raises(OutOfTurn, match="Only the side with the ball"):
        flag(log, VISITOR, "illegal_forward_pass", when="return")


def test_only_one_foul_is_enforced_and_fouls_by_both_sides_offset():
    log = Scorer()
    log("timing", mode="plays", length=8)
    log.ball(30)("run", HOME, yards=4)
    flag(log, VISITOR, "twelve_men")
    assert (state(log)[:4], log.clocks.plays_left) == ((HOME, 1, 5, 35), 8)
    flag(log, VISITOR, MISCONDUCT)
    assert (state(log)[:4], log.clocks.plays_left) == ((HOME, 1, 10, 49), 7)
    flag(log, HOME)
    assert (state(log)[:4], log.clocks.plays_left) == ((HOME, 1, 10, 30), 8)


def test_a_foul_between_downs_closes_the_down_before_it():
    log = play((30,), RUN_IN[:1])
    log("penalty", HOME, foul="false_start")
    flag(log, HOME)
    assert state(log)[:4] == (HOME, 1, 25, 25)


@pytest.mark.parametrize(
    ("side", "fields", "words", "ball"),
    [
        (HOME, {"foul": "false_start"}, "5-yard penalty.", HOME),
        (HOME, {"foul": "holding"}, "10-yard penalty.", HOME),
        (VISITOR, {"foul": "holding"}, "5-yard penalty, automatic first down.", HOME),
        (VISITOR, {"foul": MISCONDUCT}, "15-yard penalty, automatic first down.", HOME),
        # A punt went unlogged.
        (VISITOR, {"foul": "false_start"}, "5-yard penalty.", VISITOR),
        (VISITOR, {"foul": "holding", "unit": "offence"}, "10-yard penalty.", VISITOR),
        (
            HOME,
            {"foul": "holding", "unit": "defence"},
            "5-yard penalty, automatic first down.",
            VISITOR,
        ),
    ],
)
def test_fouls_when_no_plays_are_logged(side, fields, words, ball):
    log = Scorer()
    log("start", HOME)
    log("penalty", side, **fields)
    assert (log.said.partition(": ")[2], log.game.possession) == (words, ball)


@pytest.mark.parametrize("type", ["touchdown", "field_goal"])
def test_a_score_is_called_back_when_no_plays_are_logged(type):
    log = Scorer()
    log("start", HOME)
    log(type, VISITOR)
    flag(log, VISITOR)
    assert (log.score, log.game.possession) == ((0, 0), VISITOR)
    assert log.said == "Holding, Visitor: 10-yard penalty."


def test_misconduct_adds_to_a_gain_that_has_no_spot():
    log = Scorer()
    log("run", HOME, yards=5)
    flag(log, VISITOR, MISCONDUCT)
    assert (log.game.stats[HOME].yards, log.game.possession) == (5, HOME)


def overtime(rules=ADVANCED):
    log = Scorer(rules).end(4)
    log("overtime", HOME)
    return log


def test_a_foul_on_the_down_that_ends_overtime_takes_the_end_back():
    log = overtime()
    log("touchdown", HOME)
    with pytest.raises(OutOfTurn, match="Play is over"):
        log("penalty", HOME, foul="false_start")
    flag(log, VISITOR, decision="declined")
    flag(log, VISITOR, MISCONDUCT)
    assert log.game.winner == HOME
    log("void", target=log.log[-1].id)
    flag(log, HOME)
    assert (log.game.over, log.score) == (False, (0, 0))
    # It is still the first possession, so a field goal can be answered.
    log("field_goal", HOME)
    log("possession_lost", VISITOR)
    assert log.game.winner == HOME
    flag(log, HOME)
    assert (log.game.over, log.game.possession) == (False, VISITOR)
    log("spot", VISITOR, spot=50, down=4)
    log("pass", VISITOR, result="incomplete")
    flag(log, HOME, MISCONDUCT)
    assert (log.game.over, *state(log)[:4]) == (False, VISITOR, 1, 10, 65)


def test_a_return_that_is_called_back_in_overtime_still_ends_the_possession():
    log = overtime(STRATEGY).ball(50)
    for type, side, fields in PICK_SIX:
        log(type, side, **fields)
    flag(log, VISITOR, when="return")
    assert not log.game.over
    log("field_goal", VISITOR)
    assert log.game.winner == VISITOR


def test_no_foul_reaches_back_past_a_concession():
    log = play((90,), RUN_IN)
    log("concede", VISITOR)
    with pytest.raises(OutOfTurn, match="Play is over"):
        flag(log, HOME)


def test_a_foul_sent_again_counts_once():
    log = play((90,), RUN_IN)
    id = flag(log, HOME)
    sent = {"side": HOME, "foul": "holding", "during_play": True}
    assert admit(log.log, Event(id, "penalty", sent), ADVANCED, False) is log.log[-1]
    with pytest.raises(OutOfTurn, match="different event"):
        admit(
            log.log, Event(id, "penalty", sent | {"when": "between"}), ADVANCED, False
        )


@pytest.mark.parametrize(
    ("ball", "events", "side", "fields", "after"),
    [
        ((90,), RUN_IN, HOME, {}, (HOME, None, None, None, (6, 0))),
        ((30, 4), PUNT, VISITOR, {}, (HOME, 1, 10, 35, (0, 0))),
        ((30,), RUN_IN[:1], HOME, {"decision": "offset"}, (HOME, 1, 10, 30, (0, 0))),
        (
            (30,),
            RUN_IN[:1],
            HOME,
            {"foul": MISCONDUCT, "during_play": False},
            (HOME, 1, 25, 25, (0, 0)),
        ),
    ],
)
def test_a_sheet_that_was_signed_before_fouls_said_when_keeps_its_total(
    ball, events, side, fields, after
):
    log = play(ball, events)
    log.log.append(
        Event(
            "old",
            "penalty",
            {"side": side, "foul": "holding", "during_play": True} | fields,
        )
    )
    assert state(log) == after


def test_a_foul_behind_the_walk_off_puts_the_ball_where_it_happened():
    ball = Ball(Side.HOME, 40, 2, 50)
    after, words = enforce(ball, Side.HOME, Cost(10, "deeper"), 24, ADVANCED)
    assert (after.spot, words) == (24, "ball at the spot of the foul")
