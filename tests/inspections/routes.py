from uuid import uuid4

from inspections.services.rosters.rosters import add_figure
from inspections.services.station.equipment import add_equipment
from inspections.services.station.metal import record_metal
from inspections.services.station.queue import join_queue
from inspections.services.station.rechecks import disqualify_figure
from tests.support.access import (
    COACH,
    DIRECTORS,
    EVERYONE,
    OFFICIALS,
    SIGNED_IN,
    STAFF,
    Call,
    form,
)

KEEPERS = OFFICIALS | COACH
READERS = STAFF | COACH
ANY_COACH = COACH | {"rival"}
ID = {"id": str(uuid4())}
READINGS = {**ID, "readings": {"weight_g": "3.3"}}
NOTE = {"note": "New base"}
FIGURE, EQUIPMENT, BARRED = (
    {"ids": ids}
    for ids in ({"id": "figure"}, {"id": "equipment"}, {"figure": "barred"})
)


def set_scene(scene):
    actor, entry = scene.event.actor, scene.entry
    scene.tournament.save_checked(inspection_required=True)
    scene.figure = add_figure(actor, entry, "12", uniform="dark")
    scene.event.weigh(scene.figure, "3.41")
    scene.barred = disqualify_figure(
        actor, add_figure(actor, entry, "13", uniform="dark"), "Long arm"
    )
    scene.event.weigh(add_figure(actor, entry, "14", uniform="dark"), "3.30")
    scene.equipment = add_equipment(
        actor, scene.tournament, "ball", "Foam balls", entry
    )
    record_metal(actor, entry, uuid4(), "declared", [])
    join_queue(actor, scene.event[2])


def balls(scene):
    return {"kind": "ball", "name": "Felt balls", "entry": scene.entry.id}


def recall(scene):
    return {**NOTE, "entries": [scene.entry.id]}


def tray(scene):
    return {
        **ID,
        "figures": [{"figure": scene.figure.id, "readings": {"weight_g": "3.3"}}],
    }


ROUTES = {
    **form("teams/<entry>/figures/fill/", KEEPERS),
    **form("teams/<entry>/figures/reuse/", KEEPERS),
    **form("teams/<entry>/figures/new/", KEEPERS, {"number": "7", "kind": "kicker"}),
    **form(
        "teams/<entry>/inspect/",
        OFFICIALS,
        lambda scene: {f"weight_g_{scene.figure.id}": "3.3"},
    ),
    **form("teams/<entry>/queue/join/", KEEPERS),
    **form("teams/<entry>/queue/leave/", KEEPERS),
    "GET figures/<figure>/": Call(READERS),
    **form("figures/<figure>/number/", KEEPERS, {"number": "00"}),
    **form("figures/<figure>/withdraw/", KEEPERS),
    **form("figures/<id>/inspect/", OFFICIALS, {"weight_g": "3.3"}, **FIGURE),
    **form("figures/<figure>/altered/", KEEPERS, NOTE),
    **form("figures/<figure>/recall/", OFFICIALS, NOTE),
    **form("figures/<figure>/disqualify/", OFFICIALS, NOTE),
    **form("figures/<figure>/reinstate/", DIRECTORS, NOTE, **BARRED),
    "GET tournaments/<tournament>/inspection/": Call(EVERYONE),
    **form("tournaments/<tournament>/inspection/recall/", OFFICIALS, recall),
    "GET tournaments/<tournament>/equipment/": Call(STAFF | ANY_COACH),
    "GET tournaments/<tournament>/equipment/new/": Call(OFFICIALS | ANY_COACH),
    **form("tournaments/<tournament>/equipment/boards/", OFFICIALS),
    "GET equipment/<equipment>/": Call(READERS),
    **form("equipment/<equipment>/withdraw/", KEEPERS),
    **form("equipment/<equipment>/restore/", KEEPERS),
    **form("equipment/<id>/inspect/", OFFICIALS, {"length_mm": "11"}, **EQUIPMENT),
    "POST tournaments/<tournament>/equipment/new/": Call(KEEPERS, balls),
    "GET api/v1/entries/<entry>/figures/": Call(READERS),
    "POST api/v1/entries/<entry>/figures/": Call(
        KEEPERS, {"number": "7", "kind": "kicker"}
    ),
    "POST api/v1/entries/<entry>/figures/minimum/": Call(KEEPERS),
    "POST api/v1/entries/<entry>/figures/reuse/": Call(KEEPERS),
    "GET api/v1/entries/<entry>/clearance/": Call(READERS),
    "POST api/v1/entries/<entry>/inspections/": Call(OFFICIALS, tray),
    "GET api/v1/entries/<entry>/metal-checks/": Call(READERS),
    "POST api/v1/entries/<entry>/metal-checks/": Call(
        OFFICIALS, {**ID, "step": "detected"}
    ),
    "POST api/v1/entries/<entry>/queue/": Call(KEEPERS),
    "DELETE api/v1/entries/<entry>/queue/": Call(KEEPERS),
    "GET api/v1/tournaments/<tournament>/inspection/": Call(EVERYONE),
    "POST api/v1/tournaments/<tournament>/inspection/recall/": Call(OFFICIALS, recall),
    "GET api/v1/figures/<figure>/": Call(READERS),
    "PATCH api/v1/figures/<figure>/": Call(KEEPERS, {"number": "00"}),
    "POST api/v1/figures/<figure>/withdraw/": Call(KEEPERS),
    "POST api/v1/figures/<figure>/altered/": Call(KEEPERS, NOTE),
    "POST api/v1/figures/<figure>/recall/": Call(OFFICIALS, NOTE),
    "POST api/v1/figures/<figure>/disqualify/": Call(OFFICIALS, NOTE),
    "POST api/v1/figures/<figure>/reinstate/": Call(DIRECTORS, NOTE, **BARRED),
    "GET api/v1/figures/<figure>/inspections/": Call(READERS),
    "POST api/v1/figures/<figure>/inspections/": Call(OFFICIALS, READINGS),
    "GET api/v1/tournaments/<tournament>/equipment/": Call(SIGNED_IN),
    "POST api/v1/tournaments/<tournament>/equipment/": Call(KEEPERS, balls),
    "GET api/v1/equipment/<equipment>/": Call(READERS),
    "POST api/v1/equipment/<equipment>/withdraw/": Call(KEEPERS),
    "POST api/v1/equipment/<equipment>/restore/": Call(KEEPERS),
    "GET api/v1/equipment/<equipment>/inspections/": Call(READERS),
    "POST api/v1/equipment/<equipment>/inspections/": Call(
        OFFICIALS, {**ID, "attested": True}
    ),
}
