from league.services.people.claims import claim_record
from league.services.people.people import add_person
from tests.support.access import COMMISSIONER, MEMBERS, SIGNED_IN, Call, form
from tournaments.services.entries.entries import add_entry


def set_scene(scene):
    actor = scene.club.commissioner.actor
    scene.duplicate = add_person(actor, scene.league, "Un Claimed")
    scene.unclaimed_entry = add_entry(
        actor, scene.tournament, "Strays", add_person(actor, scene.league, "Stray")
    )
    scene.linked = scene.callers["rival"].person
    scene.claim = claim_record(
        scene.club.outsider.actor, scene.duplicate, "We met in August."
    )
    add_person(
        actor, scene.league, "Maya Okafor", guardian=scene.club.commissioner.person
    )


UNCLAIMED = {"entry": "unclaimed_entry"}

ROUTES = {
    "GET account/records/": Call(SIGNED_IN),
    **form("leagues/<league>/children/new/", MEMBERS, {"name": "Kit Small"}),
    **form("people/<person>/", COMMISSIONER, {"name": "Renamed"}),
    **form(
        "people/<person>/merge/",
        COMMISSIONER,
        lambda s: {"duplicate": s.duplicate.id, "sure": "on"},
    ),
    **form("people/<person>/anonymise/", COMMISSIONER, {"sure": "on"}),
    **form("people/<person>/unlink/", COMMISSIONER, ids={"person": "linked"}),
    **form("teams/<entry>/claim/", SIGNED_IN, ids=UNCLAIMED),
    **form("claims/<claim>/", COMMISSIONER, {"accept": "no"}),
    "GET api/v1/people/": Call(SIGNED_IN),
    "POST api/v1/people/<person>/merge/": Call(
        COMMISSIONER, lambda s: {"duplicate": s.duplicate.id}
    ),
    "POST api/v1/people/<person>/anonymise/": Call(COMMISSIONER),
    "POST api/v1/people/<person>/unlink/": Call(COMMISSIONER, ids={"person": "linked"}),
    "POST api/v1/entries/<entry>/claims/": Call(SIGNED_IN, ids=UNCLAIMED),
    "GET api/v1/leagues/<league>/claims/": Call(COMMISSIONER),
    "POST api/v1/claims/<claim>/decision/": Call(COMMISSIONER, {"accept": True}),
}
