from uuid import uuid4

from games.services.protests import protests
from games.services.protests.rulings import rule_on
from inspections.services.rosters.rosters import add_figure
from inspections.services.station.equipment import add_equipment
from inspections.services.station.inspections import inspect_figure
from inspections.services.station.metal import record_metal
from inspections.services.waivers import petitions
from inspections.services.waivers.waivers import request_waiver
from league.models import Photo
from league.services.photos import prepare_photos
from tests.games.keeping import HOME, Keeper
from tests.support.access import (
    COACH,
    COMMISSIONER,
    DIRECTORS,
    OFFICIALS,
    SIGNED_IN,
    STAFF,
    Call,
    form,
)
from tests.support.photos import photo

READERS, APPELLANTS = STAFF | COACH, DIRECTORS | COACH
WORDS = {"text": "Look again"}
STANDS = {"remedy": {"type": "stands"}, "reason": "None was found"}
RULED = {"protest": "ruled"}


def set_scene(scene):
    coach, opponent, official = (
        scene.callers["coach"].actor,
        scene.event.coaches[4].actor,
        scene.crew["official"].actor,
    )
    scene.figure, other = (
        add_figure(coach, scene.entry, number, uniform="dark")
        for number in ("12", "22")
    )
    record_metal(
        official,
        scene.entry,
        uuid4(),
        "declared",
        [other.id],
        "Lead tape under the base.",
    )
    scene.equipment = add_equipment(
        coach, scene.tournament, "ball", "Foam balls", scene.entry
    )
    inspect_figure(official, scene.equipment, uuid4(), {"length_mm": "13"})
    for figure in (scene.figure, other):
        scene.event.weigh(figure, "3.40")
    scene.waiver, appealed = (
        request_waiver(coach, f, "weight_g", "3.40", "Vintage")
        for f in (scene.figure, other)
    )
    for waiver in (scene.waiver, appealed):
        petitions.decide(
            scene.callers["committee_chair"].actor, waiver, False, "It can be trimmed"
        )
    scene.appeal = protests.appeal_waiver(coach, appealed, "Trimming would spoil it")
    keep = Keeper(scene.crew["referee"], scene.match)
    keep("start", HOME)
    keep("touchdown", HOME)
    scene.ruled = protests.file_protest(
        opponent, scene.match, "It looks magnetic", "Metal"
    )
    scene.ruling = rule_on(
        official, scene.ruled, "The detector found nothing", "stands"
    )
    photos = prepare_photos([photo()])
    scene.protest = protests.file_protest(
        opponent, scene.match, "Metal in a base", "Metal", 1, photos=photos
    )
    scene.photo = Photo.on(scene.protest).get()
    protests.reply(coach, scene.protest, "It was declared.")


def appeals(noun):
    ids = {"id": noun}
    plural = noun if noun == "equipment" else f"{noun}s"
    return {
        **form(f"{plural}/<id>/appeal/", APPELLANTS, WORDS, ids=ids),
        f"POST api/v1/{plural}/<{noun}>/appeal/": Call(APPELLANTS, WORDS),
    }


ROUTES = {
    "GET protests/<protest>/": Call(READERS),
    "POST protests/<protest>/": Call(
        OFFICIALS, {"remedy": "stands", "reason": "No metal"}, shows_page=True
    ),
    "GET protests/<protest>/photos/<photo>/": Call(READERS),
    **form("protests/<protest>/reply/", READERS, WORDS),
    **form("protests/<protest>/appeal/", APPELLANTS, WORDS, ids=RULED),
    **form("protests/<protest>/refer/", OFFICIALS - COMMISSIONER, WORDS),
    **appeals("waiver"),
    **appeals("figure"),
    **appeals("equipment"),
    "GET leagues/<league>/rulings/": Call(SIGNED_IN),
    "GET api/v1/leagues/<league>/rulings/": Call(SIGNED_IN),
    "POST api/v1/leagues/<league>/rulings/search/": Call(SIGNED_IN, {"words": "metal"}),
    "GET rulings/<ruling>/": Call(READERS | {"rival"}),
    "GET api/v1/rulings/<ruling>/": Call(READERS | {"rival"}),
    "GET api/v1/protests/<protest>/matches/": Call(READERS),
    "GET api/v1/protests/<protest>/comments/": Call(READERS),
    "POST api/v1/protests/<protest>/comments/": Call(READERS, WORDS),
    "GET api/v1/protests/<protest>/photos/": Call(READERS),
    "POST api/v1/protests/<protest>/photos/": Call(
        READERS, lambda _: {"file": photo()}, multipart=True
    ),
    "GET api/v1/protests/<protest>/photos/<photo>/": Call(READERS),
    "POST api/v1/protests/<protest>/appeal/": Call(APPELLANTS, WORDS, RULED),
    "POST api/v1/protests/<protest>/referral/": Call(OFFICIALS - COMMISSIONER, WORDS),
    "POST api/v1/protests/<protest>/rulings/": Call(OFFICIALS, STANDS),
    "POST api/v1/protests/<protest>/rulings/preview/": Call(OFFICIALS, STANDS),
}
