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
    "a third look settles it": ("passed", look("a", 3400), look("b", 3300), look("c", 3300, "ab")),
    "an attestation hides no failure": ("failed", look("a", 3400), look("b", knew="a")),
    "an attestation is no weight": ("unchecked", look("a")),
    "a fault fails": ("failed", look("a", 3300, faults=["magnet"])),
    "a fault outlasts a weighing": ("failed", look("a", faults=["magnet"]), look("b", 3300, "a", False)),
    "a later attestation clears a fault": ("passed", look("a", 3300, faults=["magnet"]), look("b", knew="a")),
    "one made in ignorance does not": ("recheck", look("a", 3300, faults=["magnet"]), look("b")),
    "an undo restores the last": ("failed", look("a", 3400), look("b", 3300, "a"), Findings("c", undoes="b")),
    "altering cancels a pass": ("recheck", look("a", 3300), ALTERED),
    "and the weight": ("recheck", look("a", 3300), ALTERED, look("b", knew="ax")),
    "and the attestation": ("recheck", look("a", 3300), ALTERED, look("b", 3300, "ax", False)),
    "a full recheck restores it": ("passed", look("a", 3300), ALTERED, look("b", 3300, "ax")),
    "a recheck can fail": ("failed", look("a", 3300), ALTERED, look("b", 3400, "ax", False)),
    "nothing measured lifts a ban": (
        "disqualified",
        Findings("a", act=Act.DISQUALIFIED),
        look("b", 3300, "a"),
    ),
}


@pytest.mark.parametrize("name", HISTORIES)
def test_the_verdict_is_the_same_in_any_order_of_arrival(name):
    status, *history = HISTORIES[name]
    assert {verdict(Kind.PLAYER, order, []).status for order in permutations(history)} == {status}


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
    assert verdict(Gear.BOARD, history, [Allowance("crossing_s", allowed, True)]).status == status
