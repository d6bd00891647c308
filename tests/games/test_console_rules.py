"""What a console shows while it is offline must be what the server later makes of the
same entries.
"""

import json
import os
import shutil
import subprocess
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from games.rules.sheets.event_types import is_timekeeping
from games.rules.sheets.events import Refused
from games.rules.sheets.for_devices import rules_for_devices
from games.rules.sheets.game import SIDE_NAMES
from games.rules.sheets.log import standing
from games.rules.sheets.public import summary
from games.rules.sheets.tally import Tally
from league.rules.rulebook.penalties import FOULS
from tests.games.rules.scorer import ADVANCED, HOME, STRATEGY, VISITOR, Scorer
from tests.support.installation import need

AMENDED = ADVANCED.amended(
    {"penalty.half_distance": False, "overtime.when_ties_allowed": False}
)
BOOKS = [(ADVANCED, False), (STRATEGY, False), (AMENDED, True)]
MORE = int(os.environ.get("REPLAY_TIMES", "1"))
COMPARED = (
    *(
        "home_score",
        "visitor_score",
        "periods",
        "period",
        "started",
        "over",
        "suspended",
        "keeps_plays",
    ),
    *("ball", "possession", "try_pending", "situation", "second_half_choice"),
)
CLOCK_ENTRIES = [
    *(
        (type, {})
        for type in (
            "snap",
            "whistle",
            "board_on",
            "board_off",
            "clock_start",
            "clock_stop",
        )
    ),
    *(
        (type, {"clock": clock})
        for type in ("clock_start", "clock_stop")
        for clock in ("play", "pass")
    ),
    *(("timeout", {"side": side}) for side in (HOME, VISITOR)),
    ("snap", {"free_kick": True}),
    ("whistle", {"stops_clock": True}),
    ("play_clock", {"variant": "hurry_up"}),
    ("clock_set", {"remaining_ms": 125_000}),
    ("clock_set", {"remaining_ms": 12_000}),
]


def a_foul(rng):
    fields = {
        "side": rng.choice([HOME, VISITOR]),
        "foul": rng.choice([*FOULS, *["holding", "unsportsmanlike_conduct"] * 8]),
        "when": rng.choice(["play", "play", "return", "return", "between", "kick"]),
        "decision": rng.choice([*["accepted"] * 8, "declined", "offset"]),
        "spot": rng.choice([None, None, 0, rng.randint(1, 99)]),
        "unit": rng.choice([None, None, "offence", "defence"]),
        "down": rng.choice([*[None] * 8, "same", "loss"]),
    }
    return "penalty", fields


def a_play(rng, now):
    """Mostly what could really come next."""
    ball, anyone = now.ball, rng.choice([HOME, VISITOR])
    spot = rng.choice([0, 100, 100, None, *rng.sample(range(1, 100), 4)])
    if now.suspended:
        return "resume", {}
    if rng.random() < 0.2:
        return rng.choice(
            [
                *(
                    (type, {"side": anyone})
                    for type in ("touchdown", "field_goal", "safety", "possession_lost")
                ),
                *(
                    (type, {"side": anyone})
                    for type in ("start", "second_half", "overtime")
                ),
                (
                    "toss",
                    {
                        "side": anyone,
                        "choice": rng.choice(["receive", "kick", "defer"]),
                    },
                ),
                *[("end_period", {})] * 3,
                ("period_score", {"home": 21, "visitor": 14}),
                rng.choice([("suspend", {}), ("concede", {"side": anyone})]),
                rng.choice(
                    [("end_period", {}), ("final_score", {"home": 35, "visitor": 30})]
                ),
            ]
        )
    if ball.due:
        return ball.due[0], {"side": ball.due[1].value}
    if now.trying:
        return "try", {"side": now.trying.value, "points": rng.randrange(3)}
    if ball.kick_from:
        result = rng.choice(
            ["returned", "returned", "touchback", "out_of_bounds", "kept"]
        )
        return "kickoff", {
            "side": ball.side.other.value,
            "result": result,
            "spot": spot,
        }
    if ball.spot is None and rng.random() < 0.8:
        return "spot", {
            "side": anyone,
            "spot": rng.randint(1, 99),
            "down": rng.choice([1, 4]),
        }
    type, fields = rng.choice(
        [
            *[
                (
                    "run",
                    {
                        "yards": rng.randint(-9, 25),
                        "spot": rng.choice([None, spot]),
                        "figure": "22",
                    },
                )
            ]
            * 3,
            (
                "pass",
                {"result": "complete", "yards": rng.randint(0, 60), "receiver": "80"},
            ),
            ("pass", {"result": "incomplete"}),
            ("turnover", {"result": "interception", "spot": spot}),
            (
                "punt",
                {
                    "result": rng.choice(["returned", "flew_out", "kept", "touchback"]),
                    "spot": spot,
                },
            ),
            ("missed_field_goal", {"spot": rng.choice([None, spot])}),
            ("field_goal", {}),
        ]
    )
    return type, {"side": (ball.side or anyone), **fields}


def add_entry(log, rng, kind):
    now = Tally(standing(log.log), log.rules, log.ties, SIDE_NAMES).now
    latest = [event.id for event in log.log if not is_timekeeping(event.type)][-4:]
    type, fields = a_foul(rng) if kind == "foul" else a_play(rng, now)
    if kind == "clock":
        type, fields = rng.choice(CLOCK_ENTRIES)
    elif kind == "void":
        type, fields = "void", {"target": rng.choice(latest)}
    elif kind in ("correct", "insert"):
        type, fields = (
            kind,
            {"target": rng.choice(latest), "new_type": type, "new_fields": fields},
        )
    with suppress(Refused):
        log(type, at=log.now / 1000 + 7, **fields)


def state(log):
    return summary(log.game) | {
        "version": len(log.log),
        "signers": [],
        "names": SIDE_NAMES,
    }


def on_console(kinds, timing, games):
    """Plays games, cutting the connection part way.

    Gives each as the console and as the server have it.
    """
    need(shutil.which("node"), "Node.js")
    cases, wanted = [], []
    for seed in range(games * MORE):
        rng, book = Random(seed), seed % len(BOOKS)
        log = Scorer(*BOOKS[book])
        log("timing", **timing)
        log.end(rng.choice([0, 1, 2, 3, 3] if book == 2 else [0, 1, 4, 4]))
        for _ in range(rng.randrange(35)):
            add_entry(log, rng, rng.choice(kinds))
        sent, known = state(log), len(log.log)
        for _ in range(rng.randint(1, 10)):
            add_entry(log, rng, rng.choice(kinds))
        unsent = [
            {
                "id": event.id,
                "label": "",
                "body": {**event.fields, "type": event.type, "at": event.at},
            }
            for event in log.log[known:]
        ]
        for item in unsent:
            # The console must work that out for itself.
            item["body"].pop("touchdown", None)
        if unsent:
            cases.append({"sent": sent, "unsent": unsent, "setup": book})
            wanted.append(state(log))
    given = json.dumps(
        {"setups": [rules_for_devices(*book) for book in BOOKS], "cases": cases}
    )
    shown = subprocess.check_output(
        ["node", Path(__file__).with_name("replay.js")], input=given, text=True
    )
    return list(zip(json.loads(shown), wanted, cases, strict=True))


def compared(game):
    ending = None if game["over"] else game["ending"]
    return {key: game[key] for key in COMPARED} | {"ending": ending}


def latest_lines(game):
    lines = [line for line in game["lines"] if not is_timekeeping(line["type"])]
    return [(line["id"], line["text"], line["points"]) for line in lines[-3:]]


def test_plays_fouls_and_overtime_come_out_the_same():
    games = on_console(["play", "play", "foul"], {"mode": "timed"}, 100)
    for shown, wanted, case in games:
        assert (compared(shown), latest_lines(shown)) == (
            compared(wanted),
            latest_lines(wanted),
        ), case
        assert (shown["kickoff_due"], shown["undo"][-1]["id"]) == (
            wanted["kickoff_due"],
            wanted["undo"][-1]["id"],
        )
    seen = str([wanted for _, wanted, _ in games])
    for words in (
        "Wiped out",
        "on the return",
        "on the try",
        "own end zone",
        "offset",
        "must answer",
    ):
        assert words in seen


def test_undo_and_corrections_come_out_the_same():
    kinds = [*["play"] * 8, *["foul"] * 3, "void", "void", "correct", "insert", "clock"]
    for shown, wanted, case in on_console(kinds, {"mode": "timed"}, 60):
        assert compared(shown) == compared(wanted), case


@pytest.mark.parametrize(
    "timing",
    [{"mode": "timed", "continuous": False}, {"mode": "board"}, {"mode": "plays"}],
)
def test_the_clocks_come_out_the_same(timing):
    def clocks(game):
        # Where a stopped clock would have halted means nothing.
        return {
            name: clock | {"stops_at_ms": 0}
            if "cues" in str(clock) and not clock["running_since"]
            else clock
            for name, clock in game["clocks"].items()
        }

    for shown, wanted, case in on_console(
        ["clock", "clock", "play", "play", "foul"], timing, 20
    ):
        assert wanted["over"] or clocks(shown) == clocks(wanted), case
