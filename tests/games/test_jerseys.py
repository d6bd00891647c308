"""A sheet names figures, not numbers."""

from uuid import uuid4

import pytest

from games.models import ScoreSheet
from games.queries.sheets.jerseys import jerseys
from games.services.sheets.signatures import certify_sheet
from inspections.services.rosters.rosters import add_figure
from tests.games.keeping import HOME, VISITOR, Keeper
from tournaments.rules.outcomes import Side


@pytest.fixture
def season(club):
    """T1 plays at home, and then as the visitor. It has three figures that wear 12."""
    event = club.event(3)
    event.draw("round_robin")
    twelves = [
        add_figure(event.actor, event[1], number="12", **details)
        for details in ({"uniform": "dark"}, {"uniform": "white"}, {"kind": "thrower"})
    ]
    at_home, away = (event.matches(**{side: event[1]})[0] for side in (HOME, VISITOR))
    return event, Keeper(club.referee, at_home), Keeper(club.referee, away), *twelves


def test_a_number_on_no_roster_is_refused(season):
    _, keep, *_ = season
    for fields in ({"figure": "999"}, {"figure_id": "nobody"}):
        reply = keep.post("run", HOME, yards=3, **fields)
        assert (
            reply.status_code,
            "on its roster" in reply.json()["errors"]["figure"],
        ) == (400, True)
    run = keep("run", HOME, yards=3, tackler="999")
    change = {"side": HOME, "yards": 3, "figure": "999"}
    assert (
        keep.post("correct", target=run, new_type="run", new_fields=change).status_code
        == 400
    )


def test_figures_of_one_number_keep_their_own_statistics(club, season):
    event, at_home, away, dark, white, thrower = season
    id = str(uuid4())
    for _ in range(2):
        assert (
            at_home.post("run", HOME, id=id, yards=30, figure="12").status_code == 201
        )
    at_home("pass", HOME, result="complete", yards=9, figure="12", receiver_id=dark.id)
    away("run", VISITOR, yards=20, figure="12")
    assert at_home.game["stats"][HOME]["figure_ids"] == {
        "Dark 12": dark.id,
        "Thrower 12": thrower.id,
    }
    assert away.game["stats"][VISITOR]["figure_ids"] == {"12": white.id}
    for keep in (at_home, away):
        keep.finish()
        certify_sheet(event.actor, keep.match, "The coaches have left")

    def rushers():
        tables = club.referee.api.get(f"leagues/{club.league.id}/leaders/")["results"]
        rows = next(
            table["rows"] for table in tables if table["stat"] == "rushing_yards"
        )
        return [(row["figure"], row["figure_name"], row["total"]) for row in rows]

    assert rushers() == [("12", "Dark 12", 30), ("12", "White 12", 20)]
    # As a sheet was stored before figures had ids.
    state = away.sheet.state
    del state["stats"][VISITOR]["figure_ids"], state["replay"], state["scoring"]
    ScoreSheet.objects.filter(id=away.sheet.id).update(state=state)
    assert rushers() == [("12", "Dark 12", 30), ("12", "White 12", 20)]
    assert away.game["scoring"][0]["score"] == [14, 7]


def test_the_chips_are_the_figures_that_may_play_with_the_most_used_first(season):
    event, at_home, away, dark, white, thrower = season
    at_home("pass", HOME, result="incomplete", figure="12")
    event.weigh(dark, "3.90")
    assert [chip["id"] for chip in jerseys(away.sheet, Side.VISITOR)] == [
        thrower.id,
        white.id,
    ]
    assert jerseys(away.sheet, Side.HOME) is None
