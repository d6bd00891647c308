import pytest

from games.rules.reference.articles import reference
from games.rules.sheets.events import OutOfTurn
from league.rules.rulebook.penalties import FOULS
from tests.games.rules.scorer import ADVANCED, HOME, STRATEGY, VISITOR, Scorer


@pytest.mark.parametrize(
    ("ball", "type", "fields", "situation"),
    [
        ((20,), "run", {"yards": 3}, "Home ball, 2nd and 7 at its own 23."),
        (
            (40,),
            "pass",
            {"result": "complete", "yards": 10},
            "Home ball, 1st and 10 at midfield.",
        ),
        ((80,), "run", {"yards": 12}, "Home ball, 1st and goal at the Visitor 8."),
        (
            (60, 4),
            "pass",
            {"result": "sack", "yards": -5},
            "Visitor ball, 1st and 10 at its own 45.",
        ),
        ((95,), "run", {"yards": 9}, "Touchdown for Home."),
        ((2,), "run", {"yards": -3}, "Safety for Visitor."),
        (
            (50,),
            "turnover",
            {"result": "interception", "spot": 0},
            "Visitor ball, 1st and 10 at its own 20.",
        ),
        (
            (50,),
            "turnover",
            {"result": "fumble", "spot": 100},
            "Touchdown for Visitor.",
        ),
        ((50,), "turnover", {"result": "fumble"}, ""),
        (
            (30,),
            "punt",
            {"result": "returned", "spot": 33},
            "Visitor ball, 1st and 10 at its own 33.",
        ),
        (
            (50,),
            "punt",
            {"result": "touchback"},
            "Visitor ball, 1st and 10 at its own 20.",
        ),
        (
            (50,),
            "punt",
            {"result": "flew_out"},
            "Visitor ball, 1st and 10 at its own 40.",
        ),
        (
            (92,),
            "punt",
            {"result": "flew_out"},
            "Visitor ball, 1st and 10 at its own 20.",
        ),
        ((65,), "missed_field_goal", {}, "Visitor ball, 1st and 10 at its own 35."),
        ((90,), "missed_field_goal", {}, "Visitor ball, 1st and 10 at its own 20."),
    ],
)
def test_a_play_moves_the_ball(ball, type, fields, situation):
    log = Scorer().ball(*ball)
    log(type, HOME, **fields)
    assert log.game.situation == situation


@pytest.mark.parametrize(
    ("before", "result", "spot"),
    [
        ("start", "touchback", 25),
        ("start", "out_of_bounds", 40),
        ("safety", "out_of_bounds", 50),
        ("touchdown", "out_of_bounds", 40),
    ],
)
def test_a_free_kick(before, result, spot):
    log = Scorer()
    log(before, HOME)
    log("kickoff", VISITOR, result=result)
    assert (log.game.possession, log.game.ball.spot) == (HOME, spot)


def test_plays_are_checked_against_the_ball():
    log = Scorer().ball(52)
    with pytest.raises(OutOfTurn, match="other side has the ball"):
        log("run", VISITOR, yards=1)
    with pytest.raises(OutOfTurn, match="Only the side with the ball"):
        log("penalty", VISITOR, foul="false_start")
    log("field_goal", HOME)
    log.ball(53)("field_goal", HOME)
    assert log.game.doubts == ("“Field goal, Home” was kicked from out of range.",)


# Home has 2nd and 8 at its own 40, and the foul is at its 45. Each gives the next down
# and spot.
COSTS = {
    "delay_of_game": [(2, 35), (2, 45)],
    "false_start": [(2, 35)],
    "holding": [(2, 30), (1, 45)],
    "illegal_formation": [(2, 35), (2, 45)],
    "illegal_forward_pass": [(3, 40)],
    "illegal_motion": [(2, 35)],
    "illegal_shift": [(2, 35)],
    "illegal_substitution": [(2, 35), (2, 45)],
    "ineligible_receiver": [(2, 35)],
    "intentional_grounding": [(3, 30)],
    "helping_the_runner": [(2, 40), (1, 50)],
    "offside": [(2, 35), (2, 45)],
    "unfair_act": [(2, 40), (2, 40)],
    "twelve_men": [(2, 35), (2, 45)],
    "unsportsmanlike_conduct": [(2, 25), (1, 55)],
}


@pytest.mark.parametrize("foul", COSTS)
def test_each_penalty_from_scrimmage(foul):
    for side, expected in zip((HOME, VISITOR), COSTS[foul], strict=False):
        log = Scorer().ball(40, 2, 8)
        log("penalty", side, foul=foul, spot=45)
        assert (log.game.ball.down, log.game.ball.spot) == expected


@pytest.mark.parametrize(("before", "spot"), [("start", 40), ("safety", 50)])
def test_an_illegal_free_kick(before, spot):
    log = Scorer()
    log(before, HOME)
    log("penalty", VISITOR, foul="illegal_free_kick")
    assert (log.game.possession, log.game.ball.spot) == (HOME, spot)


def test_fair_catch_interference_awards_the_catch():
    log = Scorer().ball(30, 4)
    log("punt", HOME, result="kept", spot=70)
    log("penalty", HOME, foul="fair_catch_interference", spot=30, during_play=True)
    assert log.said.endswith(
        "15-yard penalty, catch awarded. Visitor ball, 1st and 10 at its own 45."
    )


@pytest.mark.parametrize(
    ("side", "fields", "said"),
    [
        (
            HOME,
            {"foul": "holding", "figure": "64"},
            "Holding, Home #64: half the distance to the goal. Home ball, 1st and 17 "
            "at its own 8.",
        ),
        (
            VISITOR,
            {"foul": "holding", "decision": "declined"},
            "Holding, Visitor: declined. Home ball, 1st and 10 at its own 35.",
        ),
        (
            HOME,
            {"foul": "holding", "decision": "offset"},
            "Holding, Home: the fouls offset, replay the down. Home ball, 1st and 10 "
            "at its own 15.",
        ),
        (
            VISITOR,
            {"foul": "unsportsmanlike_conduct"},
            "Unsportsmanlike conduct, Visitor: 15-yard penalty, automatic first down. "
            "Home ball, 1st and 10 at midfield.",
        ),
        (
            HOME,
            {"foul": "intentional_grounding", "spot": 0},
            "Intentional grounding, Home: in its own end zone. Safety for Visitor.",
        ),
        (
            VISITOR,
            {"foul": "other", "note": "bumped the board", "yards": 2},
            "Foul, Visitor (bumped the board): 2-yard penalty. Home ball, 1st and 8 "
            "at its own 17.",
        ),
    ],
)
def test_the_announcement_of_a_foul_during_a_run(side, fields, said):
    log = Scorer().ball(15)
    log("run", HOME, yards=20)
    log("penalty", side, during_play=True, **fields)
    assert log.said == said


def test_a_foul_needs_no_spot_and_can_move_a_kickoff():
    log = Scorer()
    log("penalty", HOME, foul="offside")
    assert log.said == "Offside, Home: 5-yard penalty."
    log("start", HOME)
    log("penalty", VISITOR, foul="offside")
    assert log.game.ball.kick_from == 30


def test_statistics_not_kept_are_unknown():
    log = Scorer()
    log("run", HOME, yards=7, figure="32", tackler="55")
    log("run", HOME, yards=50, figure="32")
    log("penalty", HOME, foul="holding", during_play=True)
    log("pass", HOME, result="complete", yards=12, figure="12")
    log("touchdown", HOME, figure="32")
    home, visitor = log.game.stats[HOME], log.game.stats[VISITOR]
    assert (home.yards, home.rushing_yards, visitor.yards) == (19, 7, None)
    assert [
        home.figures["32"][key] for key in ("carries", "points", "passes", "catches")
    ] == [1, 6, 0, None]
    assert visitor.figures["55"]["tackles"] == 1


def test_an_amended_penalty_reaches_the_field_and_the_reference():
    rules = ADVANCED.amended(
        {"penalty.holding.offence.yards": 15, "penalty.half_distance": False}
    )
    log = Scorer(rules).ball(20)
    log("penalty", HOME, foul="holding")
    assert log.game.ball.spot == 5
    entries = {entry.title: entry.text for entry in reference(rules)}
    assert "By the offense: 15 yards from the previous spot." in entries["Holding"]


def test_the_reference_follows_the_rulebook():
    entries = reference(ADVANCED)
    assert sum(entry.section == "Penalties" for entry in entries) == len(FOULS) == 17
    assert any(
        entry.section == "Limits" and entry.text == "3.35 g" for entry in entries
    )
    assert not any("{" in entry.text for entry in entries)
    assert {entry.section for entry in reference(STRATEGY)} == {"Procedures"}
