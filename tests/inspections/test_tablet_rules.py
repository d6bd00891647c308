"""The tablet's copy of the rules gives the same answers as the server's."""

import json
import shutil
import subprocess
from pathlib import Path
from random import Random
from uuid import uuid4

import pytest

from inspections.queries.station.cards import record_for_tablet
from inspections.rules.catalogue import WEIGHT
from inspections.rules.limits import Reading
from inspections.rules.rosters import Kind
from inspections.rules.verdicts import Act, Allowance, Findings, Status, verdict
from inspections.services.rosters.rosters import add_figure
from inspections.services.station.rechecks import report_alteration
from tests.support.installation import need

HERE = Path(__file__).parent
COMPARED = ("status", "barred", "weighed", "weight", "failing", "faults")


def on_tablet(rule, cases):
    need(shutil.which("node"), "Node.js")
    sent = json.dumps({"rule": rule, "cases": cases})
    return json.loads(
        subprocess.check_output(["node", HERE / "replay.js"], input=sent, text=True)
    )


def compared(figure):
    return {key: figure[key] for key in COMPARED}


def test_the_tablet_reads_each_weight_as_the_server_does():
    cases = json.loads((HERE / "weights.json").read_text())
    assert on_tablet("weight", cases) == [case["verdict"] for case in cases]


def some_history(rng):
    history = []
    for id in "abcdefg"[: rng.randint(0, 7)]:
        known = [findings.id for findings in history if rng.random() < 0.9]
        kind = rng.choice(["look"] * 8 + ["undo", "act"])
        if kind == "undo" and history:
            history.append(Findings(id, undoes=rng.choice(history).id))
        elif kind == "act":
            history.append(
                Findings(id, act=rng.choice([*Act, Act.RECALLED]), note="Why")
            )
        else:
            readings = []
            if rng.random() < 0.2:
                readings.append(
                    Reading("height_mm", rng.choice([38_000, 41_000]), 39_000)
                )
            if rng.random() < 0.7:
                readings.append(
                    Reading(WEIGHT, rng.choice([3300, 3350, 3400, 3450]), 3350)
                )
            faults = [rule for rule in ("feet", "magnet") if rng.random() < 0.08]
            history.append(Findings(id, readings, rng.random() < 0.5, faults, known))
    return history


def test_any_history_gets_the_same_verdict():
    rng, cases, wanted = Random(1), [], []
    for _ in range(3000):
        history, needs_detector = some_history(rng), rng.random() < 0.3
        waivers = [
            Allowance(rule, value, granted=rng.random() < 0.5)
            for rule, value in ((WEIGHT, 3400), ("feet", 1))
            if rng.random() < 0.4
        ]
        cases.append(
            {
                "records": [record_for_tablet(findings) for findings in history],
                "waived": [vars(waiver) for waiver in waivers if waiver.granted],
                "asked": [vars(waiver) for waiver in waivers if not waiver.granted],
                "needsDetector": needs_detector,
            }
        )
        found = verdict(Kind.PLAYER, history, waivers, needs_detector)
        failing = [failure.rule for failure in found.failures]
        answers = (
            found.status,
            found.barred,
            found.measured,
            found.weight,
            failing,
            found.faults,
        )
        wanted.append(
            dict(zip(COMPARED, answers, strict=True))
            | {"awaitsDetector": found.awaits_detector}
        )
    assert {each["status"] for each in wanted} == set(Status) - {Status.WITHDRAWN}
    for case, server, tablet in zip(
        cases, wanted, on_tablet("verdict", cases), strict=True
    ):
        assert {key: tablet[key] for key in server} == server, case


ATTEST, UNDO, CHANGE = {"attested": True}, "undo", "change"
DECLARE_NONE, FIND_NONE = (
    {"step": step, "figures": []} for step in ("declared", "detected")
)
FIND_METAL = {"step": "detected"}
SWEEP = (DECLARE_NONE, FIND_NONE)


def weigh(grams):
    return {"readings": {WEIGHT: grams}}


VISITS = {
    "attest, fail on weight, weigh again": (
        "passed",
        *SWEEP,
        weigh("3.30"),
        ATTEST,
        weigh("3.41"),
        weigh("3.31"),
    ),
    "undo a second weighing": (
        "passed",
        *SWEEP,
        weigh("3.30"),
        ATTEST,
        weigh("3.82"),
        UNDO,
    ),
    "undo back to a failure": (
        "failed",
        *SWEEP,
        weigh("3.41"),
        ATTEST,
        weigh("3.30"),
        UNDO,
    ),
    "a fault outlasts a weighing": (
        "failed",
        *SWEEP,
        ATTEST | {"faults": ["magnet"]},
        weigh("3.30"),
    ),
    "no detector yet": ("unchecked", weigh("3.30"), ATTEST, DECLARE_NONE),
    "the detector comes last": ("passed", weigh("3.30"), ATTEST, *SWEEP),
    "undeclared metal": ("failed", weigh("3.30"), ATTEST, DECLARE_NONE, FIND_METAL),
    "changed while it was open": (
        "recheck",
        weigh("3.41"),
        CHANGE,
        *SWEEP,
        weigh("3.30"),
        ATTEST,
    ),
}


@pytest.mark.parametrize("name", VISITS)
def test_a_visit_reads_the_same_wherever_the_network_drops(club, name):
    status, *steps = VISITS[name]
    event = club.event(1, inspection_required=True)
    event.tournament.save_checked(metal_check=True)
    figure = add_figure(event.actor, event[1], "12", uniform="dark")
    api, path = club.official.api, f"tournaments/{event.tournament.id}/station/"
    measures = api.get(path)["kinds"]["player"]["measures"]
    # For each moment at which the network could drop: the card by then, and all the
    # work after it.
    cases, known = [], []
    for step in steps:
        if step == CHANGE:
            report_alteration(event.coaches[1].actor, figure, "New base")
            cases.clear()
            continue
        [card] = api.get(path)["teams"][0]["figures"]
        cases.append({"card": card, "inspections": [], "metal": []})
        found = {"undoes": known[-1]} if step == UNDO else step
        if "step" in found:
            route, body = (
                "metal",
                {"figures": [figure.id], "covers": [figure.id], "knew_of": [], **found},
            )
        else:
            route, body = (
                "inspections",
                {"figure": figure.id, "supersedes": list(known), **found},
            )
        body["id"] = str(uuid4())
        if route == "inspections":
            known.append(body["id"])
        [last] = api.post(f"entries/{event[1].id}/station/{route}/", **body).json()[
            "figures"
        ]
        for case in cases:
            case[route].append(body)
    assert last["status"] == status
    cases = [
        case | {"measures": measures, "metalCheck": True, "declared": []}
        for case in cases
    ]
    for foreseen in on_tablet("foresee", cases):
        assert (compared(foreseen), foreseen["swept"]) == (
            compared(last),
            last["swept"],
        )
