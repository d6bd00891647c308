"""In Football Strategy, coaches keep the sheet but cannot undo the dice or skip the
wait for the director.
"""

from uuid import uuid4

import pytest

from games.services.online.online import answer_error, report_error
from games.services.sheets.sheets import record_event
from league.errors import Forbidden
from tests.games.test_online import THE_24, Online

MISS = (1, 1)


@pytest.fixture
def online(club, monkeypatch):
    online = Online(club, monkeypatch)
    online.kick(1, "kickoff", "visitor", THE_24)
    return online


def test_no_route_lets_a_coach_erase_a_missed_extra_point(online):
    online.log("touchdown", side="home")
    touchdown = online.game.lines[-1].id
    kick = online.kick(2, "extra_point", "home", MISS).event_id(0)
    holding = {"side": "home", "foul": "holding", "during_play": True}
    for type, fields in (
        ("void", {"target": touchdown}),
        (
            "correct",
            {
                "target": touchdown,
                "new_type": "touchdown",
                "new_fields": {"side": "visitor"},
            },
        ),
        ("penalty", holding),
        ("insert", {"target": kick, "new_type": "penalty", "new_fields": holding}),
        (
            "insert",
            {"target": kick, "new_type": "concede", "new_fields": {"side": "visitor"}},
        ),
    ):
        with pytest.raises(Forbidden, match="what the dice decided"):
            online.log(type, **fields)
    online.log(
        "correct",
        target=touchdown,
        new_type="touchdown",
        new_fields={"side": "home", "figure": "7"},
    )
    assert (online.game.home_score, online.game.try_pending) == (6, None)
    record_event(
        online.director.actor, online.match, str(uuid4()), "void", {"target": touchdown}
    )
    assert online.game.home_score == 0


def test_a_game_suspended_for_the_director_waits_for_the_director(online):
    report = report_error(
        online.visitor.actor, online.match, "It gave six downs", suspend=True
    )
    for type, fields in (
        ("resume", {}),
        ("void", {"target": online.game.lines[-1].id}),
    ):
        with pytest.raises(Forbidden, match="until the director answers"):
            online.log(type, **fields)
    answer_error(online.director.actor, report, "Play on")
    online.log("suspend")
    online.log("resume")
    assert online.status == "live"
