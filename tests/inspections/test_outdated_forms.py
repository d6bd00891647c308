"""A form that was opened earlier does not wipe out what has been recorded since."""

from uuid import uuid4

import pytest

from inspections.services.rosters.rosters import add_figure, change_figure
from inspections.services.station.equipment import add_equipment
from inspections.services.station.inspections import inspect_figure
from inspections.services.station.rechecks import (
    disqualify_figure,
    reinstate_figure,
    report_alteration,
)
from tests.support.forms import OpenForm

NEWS = {
    "A magnet": lambda event, figure: inspect_figure(
        event.actor, figure, uuid4(), {}, faults=["magnet"]
    ),
    "3.50 g": lambda event, figure: inspect_figure(
        event.actor, figure, uuid4(), {"weight_g": "3.50"}
    ),
    "New base": lambda event, figure: report_alteration(
        event.actor, figure, "New base"
    ),
}


@pytest.fixture
def event(club):
    return club.event(1, inspection_required=True)


@pytest.fixture
def figure(event):
    figure = add_figure(event.actor, event[1], "22", uniform="dark")
    event.weigh(figure, "3.30", attested=False)
    return figure


def test_bare_wire_found_meanwhile_is_not_cleared(club, event):
    board = add_equipment(event.actor, event.tournament, "board", "North")
    older = OpenForm(club.official, f"{board.get_absolute_url()}inspect/")
    inspect_figure(event.actor, board, uuid4(), {}, faults=["wiring"])
    again = older.send(crossing_s="8", attested="on")
    assert "Bare wire" in again.errors
    assert again.send() is None
    assert (board.verdict.status, board.verdict.measured) == ("failed", True)


@pytest.mark.parametrize("news", NEWS)
@pytest.mark.parametrize("whole_team", [False, True])
def test_news_of_a_figure_stops_an_older_form(club, event, figure, news, whole_team):
    address, field = f"{figure.get_absolute_url()}inspect/", "weight_g"
    if whole_team:
        address, field = f"/teams/{event[1].id}/inspect/", f"weight_g_{figure.id}"
    older = OpenForm(club.official, address)
    NEWS[news](event, figure)
    again = older.send(attested="on", **{field: "3.31"})
    assert news in again.errors
    assert not figure.verdict.eligible
    # Now that the official has read it, a new weight counts. The magnet stays until it
    # is unticked.
    assert again.send() is None
    assert figure.verdict.status == ("failed" if news == "A magnet" else "passed")


def test_a_sheets_metal_check_does_not_quietly_take_in_a_figure_added_meanwhile(
    club, event, figure
):
    older = OpenForm(club.official, f"/teams/{event[1].id}/inspect/")
    add_figure(event.actor, event[1], "99", uniform="dark")
    assert "Dark 99" in older.send(metal="on").errors
    assert not event[1].metal_checks.exists()


def test_setting_a_position_does_not_put_an_old_number_back(event, figure):
    older = OpenForm(event.coaches[1], f"{figure.get_absolute_url()}number/")
    change_figure(event.actor, figure, number="23")
    assert older.send(plays="safety").send() is None
    figure.team_figure.refresh_from_db()
    assert (str(figure), figure.team_figure.plays) == ("Dark 23", "safety")


def test_reinstating_does_not_lift_a_newer_bar_unseen(club, event, figure):
    disqualify_figure(event.actor, figure, "Long arm")
    older = OpenForm(club.director, f"{figure.get_absolute_url()}reinstate/")
    disqualify_figure(
        event.actor, reinstate_figure(event.actor, figure, "Trimmed"), "A magnet"
    )
    assert "A magnet" in older.send(note="The arm is fine").errors
    assert figure.verdict.barred
