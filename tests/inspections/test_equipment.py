from uuid import uuid4

import pytest

from inspections.services.station.equipment import (
    add_equipment,
    list_boards,
    withdraw_equipment,
)
from inspections.services.station.inspections import inspect_figure
from inspections.services.waivers.petitions import decide, revoke
from inspections.services.waivers.waivers import request_waiver
from league.errors import Invalid
from tests.support.forms import OpenForm
from tournaments.models import Board
from tournaments.services.scheduling.boards import add_board


@pytest.fixture
def event(club):
    return club.event(1, inspection_required=True)


@pytest.fixture
def item(club, event):
    add_board(event.actor, event.tournament, "Board 7")
    return list_boards(club.official.actor, event.tournament)[0]


def fault():
    return Board.objects.get().fault


def test_a_board_is_out_of_service_while_it_fails(club, event, item):
    inspect_figure(club.official.actor, item, uuid4(), {"crossing_s": "11"}, True)
    assert fault() == "Failed inspection: Crossing time 11 s is 2 s over the 9 s limit."
    waiver = decide(
        event.actor,
        request_waiver(event.actor, item, "crossing_s", "11", "Old"),
        True,
        "Fine",
    )
    assert fault() == ""
    revoke(event.actor, waiver, "Too slow")
    assert fault()
    inspect_figure(club.official.actor, item, uuid4(), {"crossing_s": "8"})
    assert fault() == ""
    with pytest.raises(Invalid, match="cannot be waived"):
        request_waiver(event.actor, item, "wiring", "", "Only a little")


def test_a_failed_board_taken_out_of_use_stays_out_until_its_replacement_passes(
    club, event, item
):
    inspect_figure(event.actor, item, uuid4(), {}, faults=["wiring"])
    withdraw_equipment(event.actor, item)
    assert (list_boards(event.actor, event.tournament), fault()) == (
        [],
        "Taken out of use.",
    )
    spare = add_equipment(
        event.actor, event.tournament, "board", "The spare", board=item.board
    )
    assert fault() == "Its replacement has not passed inspection yet."
    inspect_figure(event.actor, spare, uuid4(), {"crossing_s": "8"}, True)
    assert fault() == ""


def test_a_failed_motor_that_is_swapped_frees_its_board_and_fails_again_if_put_back(
    club, event, item
):
    motor = add_equipment(
        event.actor, event.tournament, "motor", "Old motor", board=item.board
    )
    inspect_figure(event.actor, motor, uuid4(), {}, faults=["wiring"])
    withdraw_equipment(event.actor, motor)
    assert fault() == ""
    assert (
        club.official.api.post(f"equipment/{motor.id}/restore/").json()["status"]
        == "failed"
    )
    assert "Bare wire" in fault()


def test_a_board_taken_out_by_mistake_is_found_and_put_back(club, event, item):
    pages, address = club.official.pages, item.get_absolute_url()
    assert "No game can be played at Board 7" in pages.get(f"{address}withdraw/").text
    pages.post(f"{address}withdraw/")
    assert fault() == "Taken out of use."
    assert address in pages.get(f"/tournaments/{event.tournament.id}/equipment/").text
    assert f"{address}restore/" in pages.get(address).text
    pages.post(f"{address}restore/")
    assert fault() == ""


def test_a_coach_cannot_put_back_what_is_tied_to_a_board(event, item):
    motor = add_equipment(
        event.actor, event.tournament, "motor", "My motor", event[1], item.board
    )
    withdraw_equipment(event.actor, motor)
    assert (
        event.coaches[1].api.post(f"equipment/{motor.id}/restore/").status_code == 403
    )


def test_a_kit_with_no_balls_and_no_goal_post_is_recorded_and_fails(club, event):
    kit = add_equipment(event.actor, event.tournament, "kit", "Kit 1")
    form = OpenForm(club.official, f"{kit.get_absolute_url()}inspect/")
    assert form.send(balls="0", goal_posts="0", attested="on") is None
    assert kit.verdict.problems == [
        "Number of balls 0 is 6 under the 6 minimum.",
        "Number of goal posts 0 is 1 under the 1 minimum.",
    ]
    assert [reading.value for reading in kit.verdict.readings] == [0, 0]
