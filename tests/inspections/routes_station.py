from uuid import uuid4

from inspections.services.rosters.rosters import add_figure
from inspections.services.station.tablets import revoke_tablet
from inspections.services.station.uploads import receive
from tests.support.access import DIRECTORS, EVERYONE, OFFICIALS, Call, form
from tests.support.tablets import pairing_token, start_shift


def set_scene(scene):
    scene.figure = add_figure(scene.event.actor, scene.entry, "12", uniform="dark")
    scene.event.weigh(scene.figure, "3.41")
    shift, _ = start_shift(scene.event, scene.callers["official"])
    scene.tablet = revoke_tablet(scene.event.actor, shift.tablet)
    receive(shift.actor, shift, scene.entry, uuid4(), weight(scene))
    scene.upload, scene.token = (
        scene.tablet.held_uploads.get(),
        pairing_token(scene.event, "Scale 2"),
    )


def weight(scene):
    return {"figure": scene.figure.id, "readings": {"weight_g": "3.3"}}


def pin(scene):
    return {"person": scene.callers["official"].person.id, "pin": "1357"}


ROUTES = {
    "GET tournaments/<tournament>/station/": Call(OFFICIALS),
    **form(
        "tournaments/<tournament>/tablets/",
        OFFICIALS,
        {"name": "Scale 3"},
        shows_page=True,
    ),
    **form("tournaments/<tournament>/tablets/pin/", OFFICIALS, pin),
    **form(
        "tournaments/<tournament>/tablets/held/",
        DIRECTORS,
        lambda s: {"uploads": s.upload.id, "accept": "yes"},
    ),
    **form("tablets/<tablet>/revoke/", OFFICIALS),
    **form("pair/<token>/", EVERYONE),
    "GET tablet/": Call(EVERYONE),
    # No role helps on a device that is not paired.
    "POST tablet/": Call(frozenset(), pin),
    "GET station.webmanifest": Call(EVERYONE),
    "GET api/v1/tournaments/<tournament>/station/": Call(OFFICIALS),
    "POST api/v1/entries/<entry>/station/call/": Call(OFFICIALS),
    "POST api/v1/figures/<figure>/station/disqualify/": Call(
        OFFICIALS, {"note": "Long arm"}
    ),
    "POST api/v1/figures/<figure>/station/waivers/": Call(
        OFFICIALS, {"note": "Vintage"}
    ),
    "POST api/v1/entries/<entry>/station/roster/": Call(OFFICIALS),
    "POST api/v1/entries/<entry>/station/inspections/": Call(
        OFFICIALS, lambda s: {"id": uuid4(), **weight(s)}
    ),
    "POST api/v1/entries/<entry>/station/metal/": Call(
        OFFICIALS, {"id": uuid4(), "step": "declared"}
    ),
    "GET api/v1/tournaments/<tournament>/tablets/": Call(OFFICIALS),
    "POST api/v1/tournaments/<tournament>/tablets/": Call(
        OFFICIALS, {"name": "Scale 3"}
    ),
    "POST api/v1/tablets/<tablet>/revoke/": Call(OFFICIALS),
    "POST api/v1/tournaments/<tournament>/pins/": Call(OFFICIALS, pin),
    "GET api/v1/tournaments/<tournament>/held-uploads/": Call(DIRECTORS),
    "POST api/v1/held-uploads/<upload>/review/": Call(DIRECTORS, {"accept": True}),
}
