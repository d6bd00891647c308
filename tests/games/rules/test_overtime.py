import pytest

from tests.games.rules.scorer import ADVANCED, HOME, STRATEGY, VISITOR, Scorer

TYPES = {
    "TD": "touchdown",
    "FG": "field_goal",
    "safety": "safety",
    "stopped": "possession_lost",
}


def overtime(story, rules=ADVANCED, ties=False):
    """A receives the kickoff, and is the home team. A number is a try."""
    log = Scorer(rules, ties).end(4)
    log("overtime", HOME)
    for who, what in (part.split() for part in story.split(", ") if part):
        side = HOME if who == "A" else VISITOR
        log(TYPES.get(what, "try"), side, points=int(what) if what.isdigit() else None)
    return log


@pytest.mark.parametrize(
    ("story", "sudden_death", "both_possess"),
    [
        ("A TD", HOME, None),
        ("A FG", None, None),
        ("A FG, B stopped", HOME, HOME),
        ("A FG, B TD", VISITOR, VISITOR),
        ("A FG, B FG", None, None),
        ("A FG, B FG, A FG", HOME, HOME),
        ("B safety", VISITOR, VISITOR),
        ("B TD", VISITOR, VISITOR),
        ("A stopped, B FG", VISITOR, VISITOR),
        ("A FG, B safety", HOME, HOME),
    ],
)
def test_who_wins_under_each_strategy(story, sudden_death, both_possess):
    assert overtime(story).game.winner == sudden_death
    assert overtime(story, STRATEGY).game.winner == both_possess


@pytest.mark.parametrize(
    ("story", "winner", "words"),
    [
        ("", None, "Both sides get the ball"),
        ("A TD, A 1", None, "Visitor must answer"),
        ("A TD, A 1, B TD", None, "After the try by Visitor"),
        ("A TD, A 1, B TD, B 0", HOME, "Play ended"),
        ("A TD, A 1, B TD, B 1", None, "The next score wins"),
        ("A TD, A 1, B TD, B 2", VISITOR, "Play ended"),
        ("A TD, A 1, B FG", HOME, "Play ended"),
    ],
)
def test_a_touchdown_can_be_answered_when_both_possess(story, winner, words):
    game = overtime(story, STRATEGY).game
    assert game.winner == winner
    assert words in game.ending


def test_a_level_knockout_game_goes_on():
    log = Scorer()
    log("period_score", home=14, visitor=14)
    assert (log.end(3).game.over, log.game.period_name) == (False, "overtime")
    assert log.game.ending.startswith("A touchdown or safety wins")
    assert (log.end(1).game.over, log.game.period_name) == (False, "2nd overtime")
    log("period_score", home=0, visitor=3)
    assert log.game.outcome.quarters[4] == (0, 3)


def test_a_reply_carries_over_only_in_a_knockout_game():
    game = overtime("A FG").end(1).game
    assert (game.over, game.possession) == (False, VISITOR)
    assert overtime("A FG", ties=True).end(1).game.winner == HOME


def test_a_league_game_may_end_level():
    game = overtime("A stopped", ties=True).end(1).game
    assert (game.over, game.winner) == (True, None)
    assert (
        Scorer(ADVANCED.amended({"overtime.when_ties_allowed": False}), ties=True)
        .end(4)
        .game.over
    )


def test_receivers_who_lose_the_kickoff_have_had_their_chance():
    log = overtime("", STRATEGY)
    log("kickoff", VISITOR, result="kept", spot=70)
    log("field_goal", VISITOR)
    assert log.game.winner == VISITOR


def test_the_kickoff_need_not_be_logged_and_downs_can_end_the_reply():
    log = Scorer().end(4)
    log("toss", VISITOR, choice="receive")
    log("field_goal", VISITOR)
    log.ball(30, down=4)("pass", HOME, result="incomplete")
    assert log.game.winner == VISITOR
