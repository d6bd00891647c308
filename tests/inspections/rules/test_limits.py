import json
from pathlib import Path

import pytest

from inspections.rules.catalogue import CHECKS, MEASURES, WEIGHT, Gear
from inspections.rules.limits import (
    AT_FAULT,
    Reading,
    allowed,
    checks_for,
    judge,
    with_point,
)
from inspections.rules.rosters import Kind
from inspections.rules.verdicts import Allowance
from league.rules.measures import GRAMS, BadMeasure
from league.rules.rulebook import Base, Rulebook

RULES = Rulebook.built_in(Base.ADVANCED)
# Each limit: what has it, the last value that passes and the first that fails.
EDGES = """
player weight_g 3.35 3.36
player height_mm 39 39.1
player raised_hand_mm 50 50.1
player span_mm 36 36.1
player platform_length_mm 25 25.1
player platform_width_mm 16 16.1
player base_length_mm 32 32.1
player base_width_mm 20 20.1
thrower weight_g 3.90 4.01
triple_threat weight_g 4.00 4.01
thrower height_mm 50 50.1
thrower span_mm 36 36.1
kicker body_height_mm 39 39.1
thrower hand_height_mm 45 45.1
kicker tee_height_mm 8 8.1
kicker kick_yd 75 76
thrower model_year 1970 1969
board crossing_s 6 5.9
board crossing_s 9 9.1
board length_in 48 48.1
board width_in 24 24.1
ball length_mm 12 12.1
ball width_mm 6 6.1
ball thickness_mm 6 6.1
goal_post opening_in 2.75 2.76
goal_post crossbar_in 1.813 1.81
goal_post crossbar_in 1.937 1.94
goal_post upright_in 4 3.9
goal_post upright_in 24 3.9
marker height_in 2 2.1
marker width_in 0.25 0.26
kit balls 6 5
kit balls 12 13
kit goal_posts 2 3
"""
ROWS = [line.split() for line in EDGES.strip().splitlines()]
SORTS = {sort.value: sort for sort in (*Kind, *Gear)}


def fails(sort, rule, text, rules=RULES):
    return judge(rule, MEASURES[rule].unit.parse(text), SORTS[sort], rules).failed


@pytest.mark.parametrize(("sort", "rule", "good", "bad"), ROWS)
def test_each_limit_at_its_edge(sort, rule, good, bad):
    assert (fails(sort, rule, good), fails(sort, rule, bad)) == (False, True)


def test_every_measure_has_an_edge_here_and_a_limit_for_each_sort():
    assert {row[1] for row in ROWS} == set(MEASURES)
    for rule, measure in MEASURES.items():
        for sort in measure.sorts:
            assert (
                judge(rule, 1, sort, RULES).failed
                or judge(rule, 10**9, sort, RULES).failed
            )


def test_a_league_may_allow_for_its_scale():
    lenient = RULES.amended({"inspection.tolerance_g": 10})
    assert [fails("player", WEIGHT, grams, lenient) for grams in ("3.36", "3.37")] == [
        False,
        True,
    ]


def test_a_shortfall_names_the_minimum():
    assert (
        str(judge("upright_in", 3900, Gear.GOAL_POST, RULES))
        == "Upright height 3.9 in is 0.1 in under the 4 in minimum"
    )


def test_a_reading_in_words():
    passed, failed = (
        judge(WEIGHT, milligrams, Kind.PLAYER, RULES) for milligrams in (3350, 3400)
    )
    assert (str(passed), passed.decimal) == ("Weight 3.35 g", "3.35")
    assert str(failed) == "Weight 3.40 g is 0.05 g over the 3.35 g limit"


def test_a_fault_has_words_but_no_number():
    fault = Reading("base_concave", AT_FAULT, limit=0)
    assert (str(fault), fault.decimal) == ("A concave base", "")


@pytest.mark.parametrize(
    ("rule", "sort", "words"),
    [
        (WEIGHT, Kind.THROWER, "at most 4.00 g"),
        ("upright_in", Gear.GOAL_POST, "at least 4 in"),
        ("crossing_s", Gear.BOARD, "6 s to 9 s"),
    ],
)
def test_a_limit_in_words(rule, sort, words):
    assert allowed(rule, sort, RULES) == words


def test_three_bare_digits_are_hundredths_of_a_gram():
    assert [with_point(typed) for typed in ("328", "3.28", "33", "3280")] == [
        "3.28",
        "3.28",
        "33",
        "3280",
    ]


def test_checks_follow_the_sort_and_the_rulebook():
    assert "uniform" not in checks_for(Kind.TRIPLE_THREAT, RULES)
    assert checks_for(Kind.PLAYER, RULES)["overhang"].endswith("(8 mm)")
    assert "not_tudor" not in checks_for(Gear.BALL, RULES)
    assert "not_tudor" in checks_for(
        Gear.BALL, RULES.amended({"inspection.tudor_only": True})
    )
    assert set(CHECKS).isdisjoint(MEASURES)


@pytest.mark.parametrize(
    "case", json.loads((Path(__file__).parents[1] / "weights.json").read_text())
)
def test_the_weights_that_the_tablet_is_also_tested_on(case):
    def outcome():
        try:
            reading = Reading(WEIGHT, GRAMS.parse(case["typed"]), case["limit"])
        except BadMeasure:
            return "refused"
        if reading.doubtful or not reading.failed:
            return "queried" if reading.doubtful else "passed"
        waived = any(
            Allowance(WEIGHT, value, True).covers(reading)
            for value in case.get("waived", [])
        )
        return "waived" if waived else "failed"

    assert outcome() == case["verdict"]
