from uuid import uuid4

from inspections.services.rosters import add_figure
from inspections.services.waivers import request_waiver
from tests.support.access import CHAIR, COACH, OFFICIALS, SIGNED_IN, STAFF, Call, form

KEEPERS = OFFICIALS | COACH
WAIVER = {"rule": "height_mm", "value": "40", "reason": "Tall"}
READINGS = {"id": str(uuid4()), "readings": {"weight_g": "3.3"}}


def set_scene(scene):
    scene.figure = add_figure(scene.event.actor, scene.entry, "12", uniform="dark")
    scene.waiver = request_waiver(scene.event.actor, scene.figure, "weight_g", "3.40", "Vintage")


ROUTES = {
    **form("teams/<entry>/figures/fill/", KEEPERS),
    **form("teams/<entry>/figures/new/", KEEPERS, {"number": "7", "kind": "kicker"}),
    "GET figures/<figure>/": Call(STAFF | COACH),
    **form("figures/<figure>/number/", KEEPERS, {"number": "00"}),
    **form("figures/<figure>/withdraw/", KEEPERS),
    "GET tournaments/<tournament>/inspection/": Call(STAFF),
    **form("teams/<entry>/inspect/", OFFICIALS, lambda scene: {f"weight_g_{scene.figure.id}": "3.3"}),
    "GET tournaments/<tournament>/waivers/": Call(SIGNED_IN),
    **form("figures/<figure>/waiver/", KEEPERS, WAIVER),
    "GET waivers/<waiver>/": Call(STAFF | COACH),
    "POST waivers/<waiver>/": Call(CHAIR, {"grant": "yes", "reason": "Fine"}),
    "GET api/v1/entries/<entry>/figures/": Call(STAFF | COACH),
    "POST api/v1/entries/<entry>/figures/": Call(KEEPERS, {"number": "7", "kind": "kicker"}),
    "POST api/v1/entries/<entry>/figures/minimum/": Call(KEEPERS),
    "GET api/v1/figures/<figure>/": Call(STAFF | COACH),
    "PATCH api/v1/figures/<figure>/": Call(KEEPERS, {"number": "00"}),
    "POST api/v1/figures/<figure>/withdraw/": Call(KEEPERS),
    "GET api/v1/figures/<figure>/inspections/": Call(STAFF | COACH),
    "POST api/v1/figures/<figure>/inspections/": Call(OFFICIALS, READINGS),
    "GET api/v1/tournaments/<tournament>/waivers/": Call(SIGNED_IN),
    "POST api/v1/figures/<figure>/waivers/": Call(KEEPERS, WAIVER),
    "GET api/v1/waivers/<waiver>/": Call(STAFF | COACH),
    "POST api/v1/waivers/<waiver>/decision/": Call(CHAIR, {"grant": True, "reason": "Fine"}),
}
