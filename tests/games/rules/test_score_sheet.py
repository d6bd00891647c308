import hashlib
import json
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.rules.sheets.admission import admit
from games.rules.sheets.event_types import TYPES
from games.rules.sheets.events import Event, Invalid, OutOfTurn, Refused
from games.rules.sheets.game import Fold, as_json, fold
from games.rules.sheets.log import standing
from tests.games.rules.scorer import ADVANCED, HOME, STRATEGY, VISITOR, Scorer


def test_scores_alone_make_a_sheet():
    log = Scorer()
    log("touchdown", HOME)
    assert log.game.try_pending == HOME
    log("try", HOME, points=2)
    assert log.game.possession == VISITOR
    log.end(1)("field_goal", VISITOR)
    log("safety", VISITOR)
    assert log.game.possession == VISITOR
    game = log.end(3).game
    assert game.periods == game.outcome.quarters == ((8, 0), (0, 5), (0, 0), (0, 0))
    assert (game.over, game.winner, game.ending) == (
        True,
        HOME,
        "Play ended: Home 8, Visitor 5.",
    )
    assert json.loads(json.dumps(as_json(game)))["winner"] == "home"


def test_the_three_depths_mix():
    log = Scorer()
    log("period_score", home=7, visitor=0)
    log("field_goal", VISITOR)
    log("period_score", home=0, visitor=10)
    assert log.game.periods == ((7, 0), (0, 10), (0, 0))
    log("final_score", home=21, visitor=10)
    assert (log.score, log.game.winner, log.game.outcome.quarters) == (
        (21, 10),
        HOME,
        (),
    )


def test_a_touchdown_sent_twice_counts_once():
    log = Scorer()
    log("touchdown", HOME)
    log("try", HOME, points=1)
    assert (
        admit(log.log, Event("e0", "touchdown", {"side": HOME}), ADVANCED, False)
        is log.log[0]
    )
    assert (
        admit(log.log, Event("e1", "try", {"side": HOME, "points": 1}), ADVANCED, False)
        is log.log[1]
    )
    with pytest.raises(OutOfTurn, match="different event"):
        admit(log.log, Event("e0", "safety", {"side": HOME}), ADVANCED, False)


def test_a_voided_touchdown_takes_its_try_along_and_brings_it_back():
    log = Scorer()
    touchdown = log("touchdown", HOME)
    log("try", HOME, points=1)
    signed = log.game.digest
    void = log("void", target=touchdown)
    assert (log.score, log.said) == ((0, 0), "Taken back: Touchdown, Home.")
    assert [line.stands for line in log.game.lines] == [False, False, True]
    with pytest.raises(OutOfTurn, match="already been taken back"):
        log("void", target=touchdown)
    log("void", target=void)
    assert log.score == (7, 0)
    assert log.game.digest != signed


def test_a_correction_keeps_its_place_and_can_be_voided():
    log = Scorer()
    touchdown = log("touchdown", HOME)
    log("try", HOME, points=1)
    correction = log.end(4)(
        "correct", target=touchdown, new_type="touchdown", new_fields={"side": VISITOR}
    )
    assert (log.game.periods[0], log.game.winner) == ((0, 7), VISITOR)
    with pytest.raises(Invalid, match="event itself"):
        log("correct", target=correction, new_type="end_period")
    log("void", target=correction)
    assert log.score == (7, 0)


def test_a_missed_score_that_levels_a_finished_game_opens_overtime():
    log = Scorer()
    log("field_goal", HOME)
    first_quarter = log("end_period")
    log.end(3)(
        "insert",
        target=first_quarter,
        new_type="field_goal",
        new_fields={"side": VISITOR},
    )
    assert (log.game.periods[0], log.game.over, log.game.period) == ((3, 3), False, 5)


def test_a_knockout_game_corrected_to_level_is_not_over():
    log = Scorer()
    kick = log("field_goal", HOME)
    log("final_score", home=10, visitor=7)
    log("void", target=kick)
    assert (log.game.over, log.game.period) == (False, 5)
    assert "no longer adds up" in log.game.doubts[0]


def test_points_stranded_after_the_end_are_left_out_and_queried():
    log = Scorer()
    kick = log("field_goal", HOME)
    log("field_goal", VISITOR)
    log.end(4)("touchdown", VISITOR)
    log("void", target=kick)
    assert log.score == (0, 3)
    assert "after play had ended" in log.game.doubts[0]


def test_a_second_try_brought_back_is_queried():
    log = Scorer()
    log("touchdown", HOME)
    void = log("void", target=log("try", HOME, points=1))
    log("try", HOME, points=2)
    log("void", target=void)
    assert "straight after" in log.game.doubts[0]


def test_points_are_those_of_the_rulebook_at_the_time():
    log = Scorer(ADVANCED.amended({"points.field_goal": 4}))
    log("field_goal", HOME)
    assert fold(log.log, ADVANCED, False).home_score == 4


@pytest.mark.parametrize(
    ("type", "fields", "doubt"),
    [
        ("final_score", {"home": 1, "visitor": 0}, "adds up to 1"),
        ("timing", {"mode": "plays", "length": 20}, "usually 8 to 15"),
        ("pregame", {"board_speed_ms": 5900}, "6 to 9 seconds"),
        ("pregame", {"board_speed_ms": 9100}, "6 to 9 seconds"),
    ],
)
def test_unlikely_entries_are_queried(type, fields, doubt):
    log = Scorer()
    log(type, **fields)
    assert doubt in log.game.doubts[0]


def test_the_pregame_record_builds_up():
    log = Scorer()
    log("pregame", home_uniform="dark", board_speed_ms=6000)
    log("pregame", chains="Ann", board_speed_ms=9000)
    log("fallen_ballast", HOME, figure="00")
    assert log.game.pregame == {
        "home_uniform": "dark",
        "chains": "Ann",
        "board_speed_ms": 9000,
    }
    assert (log.game.doubts, log.said) == ((), "Ballast fell from Home #00.")
    assert log.game.fallen_ballast[0].fields["figure"] == "00"


@pytest.mark.parametrize(
    ("choice", "first", "second"),
    [("receive", HOME, VISITOR), ("kick", VISITOR, VISITOR), ("defer", VISITOR, HOME)],
)
def test_the_toss_decides_both_kickoffs(choice, first, second):
    log = Scorer()
    log("toss", HOME, choice=choice)
    assert log.game.possession == first
    log("start", first)
    assert log.end(2).game.possession == log.game.second_half_choice == second


def test_a_toss_written_down_late_leaves_the_ball_alone():
    log = Scorer().ball(30)
    log("toss", VISITOR, choice="receive")
    assert log.game.possession == HOME


@pytest.mark.parametrize("type", ["ejection", "concede"])
def test_a_forfeit_is_seven_nil_and_the_played_score_is_kept(type):
    log = Scorer()
    log("period_score", home=3, visitor=28)
    log(type, HOME)
    assert (log.game.outcome.home_score, log.game.outcome.visitor_score) == (0, 7)
    assert (log.score, log.game.winner) == ((3, 28), VISITOR)


@pytest.mark.parametrize(
    ("type", "fields", "field"),
    [
        ("goal", {}, "type"),
        ("touchdown", {}, "side"),
        ("touchdown", {"side": "away"}, "side"),
        ("touchdown", {"side": HOME, "points": 9}, "points"),
        ("touchdown", {"side": HOME, "figure": "1\x00"}, "figure"),
        ("try", {"side": HOME, "points": 3}, "points"),
        ("try", {"side": HOME, "points": True}, "points"),
        ("void", {"target": "nothing"}, "target"),
        ("correct", {"target": "e0", "new_type": "void"}, "new_type"),
        ("pass", {"side": HOME, "result": "incomplete", "yards": 4}, "yards"),
        ("pass", {"side": HOME, "result": "complete"}, "yards"),
        ("pass", {"side": HOME, "result": "sack", "yards": 4}, "yards"),
        ("spot", {"side": HOME, "spot": 20, "down": 5}, "down"),
        ("penalty", {"side": HOME, "foul": "other"}, "note"),
        (
            "penalty",
            {"side": HOME, "foul": "offside", "decision": "declined"},
            "decision",
        ),
    ],
)
def test_bad_input_names_its_field(type, fields, field):
    with pytest.raises(Invalid) as refusal:
        Scorer()(type, **fields)
    assert refusal.value.field == field


@pytest.mark.parametrize(
    ("before", "type", "fields", "words"),
    [
        ([], "try", {"side": HOME, "points": 1}, "straight after"),
        ([], "resume", {}, "not suspended"),
        ([], "overtime", {"side": HOME}, "tied fourth"),
        ([], "second_half", {"side": HOME}, "second quarter"),
        ([], "final_score", {"home": 14, "visitor": 14}, "cannot end in a tie"),
        ([("start", HOME)], "start", {"side": HOME}, "already started"),
        ([("suspend",)], "safety", {"side": HOME}, "suspended"),
        ([("concede", HOME)], "safety", {"side": HOME}, "Only corrections"),
        (
            [("safety", HOME)],
            "period_score",
            {"home": 0, "visitor": 0},
            "already logged",
        ),
        (
            [("safety", HOME), ("end_period",)],
            "period_score",
            {"home": 999, "visitor": 0},
            "cannot pass",
        ),
        ([("end_period",)], "end_period", {"period": 1}, "2nd quarter"),
        ([("end_period",)] * 4, "toss", {"side": HOME, "choice": "defer"}, "deferred"),
        (
            [*[("end_period",)] * 4, ("overtime", HOME)],
            "overtime",
            {"side": HOME},
            "already started",
        ),
    ],
)
def test_an_event_out_of_turn_says_why(before, type, fields, words):
    log = Scorer()
    for event in before:
        log(*event)
    with pytest.raises(OutOfTurn, match=words):
        log(type, **fields)


def any_event(random, types, log):
    type = random.choice(types)
    fields = {}
    for name, field in TYPES[type].fields.items():
        if name == "target":
            fields[name] = f"e{random.randrange(len(log) + 1)}"
        elif name == "new_type":
            fields[name], fields["new_fields"] = any_event(random, list(TYPES), log)
        elif field.kind is not dict and (field.required or random.random() < 0.4):
            numbers = range(max(field.least, -9), min(field.most, 99) + 1)
            fields[name] = random.choice(
                field.choices
                or {int: numbers, str: "12", bool: (True, False)}[field.kind]
            )
    return type, fields


@settings(derandomize=True, deadline=None, max_examples=60)
@given(
    st.randoms(use_true_random=True),
    st.sampled_from([ADVANCED, STRATEGY]),
    st.booleans(),
)
def test_any_log_folds_to_the_sum_of_its_standing_points(random, rules, ties):
    log = Scorer(rules, ties)
    common = [
        "touchdown",
        "try",
        "field_goal",
        "end_period",
        "void",
        "void",
        "correct",
        "penalty",
    ]
    for _ in range(80):
        type, fields = any_event(random, [*TYPES, *common * 5], log.log)
        with suppress(Refused):
            log(type, at=random.randrange(2000), **fields)
    game = log.game
    left_out = {
        line.id
        for line in game.lines
        if "Not counted" in line.text or "Wiped out" in line.text
    }
    counted = [event for event in standing(log.log) if event.id not in left_out]
    assert game.over or not any(
        "Not counted" in line.text for line in game.lines if line.period
    )
    assert log.score == tuple(
        sum(event.points[side] for event in counted) for side in (0, 1)
    )
    assert (
        not game.periods
        or tuple(map(sum, zip(*game.periods, strict=True))) == log.score
    )
    assert ties or not game.over or game.winner
    assert len(as_json(game)["lines"]) == len(log.log)


@pytest.mark.parametrize("seed", range(6))
def test_carrying_a_fold_on_equals_folding_the_whole_log(seed):
    random = Random(seed)
    log = Scorer([ADVANCED, STRATEGY][seed % 2], ties=seed < 2)
    running, earlier = Fold([], log.rules, log.ties), []
    endless = [
        t for t in TYPES if t not in ("concede", "ejection", "final_score", "suspend")
    ]
    types = [*endless, *["run", "touchdown", "try", "penalty", "penalty"] * 5]
    for second in range(150):
        type, fields = any_event(random, types, log.log)
        late = 30 if random.random() < 0.05 else 0
        with suppress(Refused):
            log(type, at=max(0, second * 10 - late), **fields)
            running.add(log.log[-1])
            earlier.append((running.game(), log.game))
    assert len(earlier) > 20
    # Compared only now, since later events must not have changed an earlier game.
    assert all(carried == whole for carried, whole in earlier)
    rows = [(e.id, e.type, e.fields, e.at, e.points) for e in log.log]
    signed = hashlib.sha256(json.dumps(rows, sort_keys=True).encode()).hexdigest()
    assert running.game().digest == signed


def test_a_fold_that_carries_on_sees_a_foul_wipe_out_a_score():
    log = Scorer().ball(90)
    log("run", HOME, yards=10, figure="22")
    log("touchdown", HOME)
    running = Fold(log.log, log.rules, log.ties)
    log("penalty", HOME, foul="other", note="Holding", when="play")
    running.add(log.log[-1])
    assert running.game().home_score == 0
    assert running.game() == log.game
