"""What a device shows while it is offline must be what the server later makes of the same entries."""

import json
from random import Random

import pytest

from games.rules.events import Refused
from games.rules.public import summary
from tests.games.keeping import HOME, VISITOR, final_of
from tests.games.rules.scorer import Scorer

ENTRIES = [
    *(
        (type, {"side": side})
        for type in ("touchdown", "field_goal", "safety", "timeout")
        for side in (HOME, VISITOR)
    ),
    *(("try", {"side": side, "points": points}) for side in (HOME, VISITOR) for points in range(3)),
    *(
        (type, {})
        for type in ("snap", "whistle", "board_on", "board_off", "clock_start", "clock_stop", "end_period")
    ),
    *((type, {"clock": clock}) for type in ("clock_start", "clock_stop") for clock in ("play", "pass")),
    ("suspend", {}),
    *[("resume", {})] * 8,
    ("snap", {"free_kick": True}),
    ("whistle", {"stops_clock": True}),
    ("play_clock", {"variant": "hurry_up"}),
    ("clock_set", {"remaining_ms": 125_000}),
    ("clock_set", {"remaining_ms": 12_000}),
    ("pass", {"side": HOME, "result": "incomplete"}),
    ("period_score", {"home": 21, "visitor": 14}),
]
COMPARED = ("home_score", "visitor_score", "period", "over", "try_pending", "clocks")
FOLD = """async ([sent, unsent]) => {
  const { provisional } = await import("/static/js/game/provisional.js");
  return provisional(sent, unsent, JSON.parse(document.getElementById("setup").textContent));
}"""


def state(log):
    return summary(log.game) | {"version": len(log.log), "signers": []}


def comparable(game):
    """Where a stopped clock would have halted means nothing."""
    text = json.dumps({key: game[key] for key in COMPARED} | {"undo": game["undo"][-1]["id"]})
    return json.loads(
        text, object_hook=lambda o: o | {"stops_at_ms": 0} if o.get("running_since", 0) is None else o
    )


@pytest.mark.parametrize(
    "timing", [{"mode": "timed", "continuous": False}, {"mode": "board"}, {"mode": "plays"}]
)
def test_offline_scores_and_clocks_match_the_servers(site, club, screens, timing):
    _, keep = final_of(club)
    page = screens.open(f"{site}/games/{keep.id}/clocks/", member=club.timekeeper)
    for seed in range(30):
        luck, log = Random(seed), Scorer()
        log("timing", **timing)
        log("start", HOME)
        log.end(seed % 4)
        sent, known = state(log), len(log.log)
        for step in range(25):
            type, fields = luck.choice(ENTRIES)
            # Only the server decides overtime.
            if log.game.period > 4:
                break
            try:
                log(type, at=step * 7, **fields)
            except Refused:
                continue
        unsent = [
            {"id": e.id, "label": "", "body": {**e.fields, "type": e.type, "at": e.at}}
            for e in log.log[known:]
        ]
        assert comparable(page.evaluate(FOLD, [sent, unsent])) == comparable(state(log)), seed
