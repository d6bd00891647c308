from inspections.services.rosters.rosters import add_figure
from inspections.services.station.equipment import add_equipment
from inspections.services.waivers import petitions
from inspections.services.waivers.substances import request_substance
from inspections.services.waivers.waivers import request_waiver
from league.models import Photo
from league.services.photos import prepare_photos
from tests.support.access import (
    CHAIR,
    COACH,
    COMMITTEE,
    OFFICIALS,
    SIGNED_IN,
    STAFF,
    Call,
    form,
)
from tests.support.photos import photo

KEEPERS = OFFICIALS | COACH
READERS = STAFF | COACH
TALL = {"rule": "height_mm", "value": "40", "reason": "Tall"}
LONG = {"rule": "length_mm", "value": "13", "reason": "Long"}
WAX = {"name": "Wax", "reason": "Clean"}


def set_scene(scene):
    coach, tournament = scene.callers["coach"].actor, scene.tournament
    scene.figure = add_figure(coach, scene.entry, "12", uniform="dark")
    scene.equipment = add_equipment(
        coach, tournament, "ball", "Foam balls", scene.entry
    )
    scene.event.weigh(scene.figure, "3.40")
    photos = prepare_photos([photo()])
    scene.waiver = request_waiver(
        coach, scene.figure, "weight_g", "3.40", "Vintage", photos=photos
    )
    scene.granted_waiver = request_waiver(
        coach, scene.figure, "feet", "", "A diving pose"
    )
    scene.substance = request_substance(coach, tournament, "Putty", "Clean", photos)
    scene.granted_substance = request_substance(coach, tournament, "Resin", "Clean")
    scene.waiver_photo, scene.substance_photo = (
        Photo.on(p).get() for p in (scene.waiver, scene.substance)
    )
    for petition in (scene.granted_waiver, scene.granted_substance):
        petitions.decide(scene.event.actor, petition, True, "Fine", "Out of sight")
    petitions.comment(
        scene.event.actor, scene.waiver, "I have seen it, and it gains nothing."
    )


def shared(noun):
    page, api = f"{noun}s/<id>/", f"api/v1/{noun}s/<id>/"
    pending, granted = {"id": noun, "photo": f"{noun}_photo"}, {"id": f"granted_{noun}"}
    return {
        f"GET {page}": Call(READERS, ids=pending),
        f"POST {page}": Call(CHAIR, {"grant": "yes", "reason": "Fine"}, pending),
        f"GET {page}photos/<photo>/": Call(READERS, ids=pending),
        **form(f"{page}withdraw/", KEEPERS, ids=pending),
        **form(f"{page}revoke/", CHAIR, {"reason": "Abused"}, ids=granted),
        **form(f"{page}comment/", COMMITTEE, {"text": "Agreed"}, ids=pending),
        **form(f"{page}photos/", KEEPERS, lambda _: {"photos": photo()}, ids=pending),
        f"GET {api}": Call(READERS, ids=pending),
        f"POST {api}decision/": Call(CHAIR, {"grant": True, "reason": "Fine"}, pending),
        f"POST {api}withdraw/": Call(KEEPERS, ids=pending),
        f"POST {api}revoke/": Call(CHAIR, {"reason": "Abused"}, granted),
        f"GET {api}comments/": Call(COMMITTEE, ids=pending),
        f"POST {api}comments/": Call(COMMITTEE, {"text": "Agreed"}, pending),
        f"GET {api}photos/": Call(READERS, ids=pending),
        f"POST {api}photos/": Call(
            KEEPERS, lambda _: {"file": photo()}, pending, multipart=True
        ),
        f"GET {api}photos/<photo>/": Call(READERS, ids=pending),
    }


ROUTES = {
    **shared("waiver"),
    **shared("substance"),
    "GET tournaments/<tournament>/waivers/": Call(SIGNED_IN),
    **form("figures/<id>/waiver/", KEEPERS, TALL, ids={"id": "figure"}),
    **form("equipment/<id>/waiver/", KEEPERS, LONG, ids={"id": "equipment"}),
    **form("tournaments/<tournament>/substances/new/", KEEPERS | {"rival"}, WAX),
    "GET api/v1/tournaments/<tournament>/waivers/": Call(SIGNED_IN),
    "POST api/v1/figures/<figure>/waivers/": Call(KEEPERS, TALL),
    "POST api/v1/equipment/<equipment>/waivers/": Call(KEEPERS, LONG),
    "GET api/v1/tournaments/<tournament>/substances/": Call(SIGNED_IN),
    "GET api/v1/tournaments/<tournament>/substances/approved/": Call(
        READERS | {"rival"}
    ),
    "POST api/v1/tournaments/<tournament>/substances/": Call(KEEPERS | {"rival"}, WAX),
}
