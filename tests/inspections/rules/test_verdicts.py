from itertools import permutations

import pytest

from inspections.rules.catalogue import WEIGHT, Gear
from inspections.rules.limits import Reading
from inspections.rules.rosters import Kind
from inspections.rules.verdicts import Act, Allowance, Findings, verdict


def look(id, milligrams=None, knew="", attested=True, **more):
    """Ids are single letters, so `knew` can be a word."""
    readings = [Reading(WEIGHT, milligrams, 3350)] if milligrams else []
    return Findings(id, readings, attested, supersedes=list(knew), **more)


ALTERED = Findings("x", act=Act.RECALLED, note="New base")
HISTORIES = {
    "a recheck replaces a failure": ("passed", look("a", 3400), look("b", 3300, "a")),
    "two tablets disagree": ("recheck", look("a", 3400), look("b", 3300)),
    "two tablets both pass it": ("passed", look("a", 3310), look("b", 3300)),
    "two tablets both fail it": ("failed", look("a", 3410), look("b", 3400)),
    "a third look settles it": (
        "passed",
        look("a", 3400),
        look("b", 3300),
        look("c", 3300, "ab"),
    ),
    "an attestation hides no failure": ("failed", look("a", 3400), look("b", knew="a")),
    "an attestation is no weight": ("unchecked", look("a")),
    "a fault fails": ("failed", look("a", 3300, faults=["magnet"])),
    "a fault outlasts a weighing": (
        "failed",
        look("a", faults=["magnet"]),
        look("b", 3300, "a", False),
    ),
    "a later attestation clears a fault": (
        "passed",
        look("a", 3300, faults=["magnet"]),
        look("b", knew="a"),
    ),
    "one made in ignorance does not": (
        "recheck",
        look("a", 3300, faults=["magnet"]),
        look("b"),
    ),
    "an undo restores the last": (
        "failed",
        look("a", 3400),
        look("b", 3300, "a"),
        Findings("c", undoes="b"),
    ),
    "altering cancels a pass": ("recheck", look("a", 3300), ALTERED),
    "and the weight": ("recheck", look("a", 3300), ALTERED, look("b", knew="ax")),
    "and the attestation": (
        "recheck",
        look("a", 3300),
        ALTERED,
        look("b", 3300, "ax", False),
    ),
    "a full recheck restores it": (
        "passed",
        look("a", 3300),
        ALTERED,
        look("b", 3300, "ax"),
    ),
    "a recheck can fail": (
        "failed",
        look("a", 3300),
        ALTERED,
        look("b", 3400, "ax", False),
    ),
    "nothing measured lifts a ban": (
        "disqualified",
        Findings("a", act=Act.DISQUALIFIED),
        look("b", 3300, "a"),
    ),
}


@pytest.mark.parametrize("name", HISTORIES)
def test_the_verdict_is_the_same_in_any_order_of_arrival(name):
    status, *history = HISTORIES[name]
    assert {
        verdict(Kind.PLAYER, order, []).status for order in permutations(history)
    } == {status}


@pytest.mark.parametrize(
    ("seconds", "allowed", "status"),
    [
        (10, 11, "waived"),
        (12, 11, "failed"),
        (5, 11, "failed"),
        (5, 5, "waived"),
        (4, 5, "failed"),
        (10, 5, "failed"),
    ],
)
def test_a_waiver_reaches_one_way_only(seconds, allowed, status):
    history = [Findings("a", [Reading("crossing_s", seconds, 9, 6)], True)]
    assert (
        verdict(Gear.BOARD, history, [Allowance("crossing_s", allowed, True)]).status
        == status
    )


@pytest.mark.parametrize(
    ("milligrams", "granted", "label", "eligible"),
    [
        (3350, False, "passed", True),
        (3400, False, "waiver pending", False),
        (3400, True, "waived", True),
        (3450, True, "failed", False),
    ],
)
def test_an_overweight_figure_plays_only_within_a_granted_waiver(
    milligrams, granted, label, eligible
):
    found = verdict(
        Kind.PLAYER, [look("a", milligrams)], [Allowance(WEIGHT, 3400, granted)]
    )
    assert (found.label, found.eligible) == (label, eligible)


def test_a_waiver_covers_only_its_own_rule():
    tall_and_heavy = Findings(
        "a", [Reading(WEIGHT, 3400, 3350), Reading("height_mm", 41_000, 39_000)], True
    )
    for waiver, problem in [
        (Allowance(WEIGHT, 3400, True), "Height 41 mm is 2 mm over the 39 mm limit."),
        (
            Allowance("height_mm", 41_000, True),
            "Weight 3.40 g is 0.05 g over the 3.35 g limit.",
        ),
    ]:
        found = verdict(Kind.PLAYER, [tall_and_heavy], [waiver])
        assert (found.status, found.problems) == ("failed", [problem])


def test_a_weight_alone_is_not_a_pass():
    found = verdict(Kind.PLAYER, [look("a", 3300, attested=False)], [])
    assert (found.label, found.weight, found.eligible) == ("weighed", 3300, False)


def test_a_fault_is_listed_apart_from_the_measurements():
    found = verdict(Kind.PLAYER, [look("a", 3400, faults=["magnet"])], [])
    assert (found.faults, len(found.problems)) == (["magnet"], 2)


@pytest.mark.parametrize(
    ("findings", "label"),
    [
        (look("a", 3300), "needs metal check"),
        (look("a", 3300, attested=False), "weighed"),
        (look("a", 3400), "failed"),
    ],
)
def test_only_a_pass_waits_for_the_detector(findings, label):
    found = verdict(Kind.PLAYER, [findings], [], needs_detector=True)
    assert (found.label, found.eligible) == (label, False)
