from django.utils import timezone

from league.services.committee.committee import propose
from tests.support.access import COMMISSIONER, DIRECTORS, Call, form
from tests.support.clock import from_now
from tournaments.services.committee import adopt

UNUSED = {"entry": "unused_entry"}


def set_scene(scene):
    scene.unused_entry = scene.new_event(2)[1]
    proposal = propose(
        scene.event.actor,
        scene.league,
        "Three downs",
        "As in Canada.",
        {"downs.count": "3"},
    )
    scene.edition = adopt(
        scene.event.actor, proposal, timezone.localdate(from_now(days=7))
    )


ROUTES = {
    **form("tournaments/<tournament>/delete/", DIRECTORS),
    **form("tournaments/<tournament>/archive/", DIRECTORS),
    **form("tournaments/<tournament>/unarchive/", DIRECTORS),
    **form("teams/<entry>/delete/", DIRECTORS, ids=UNUSED),
    **form("editions/<edition>/cancel/", COMMISSIONER),
    "POST api/v1/editions/<edition>/cancel/": Call(COMMISSIONER),
    "DELETE api/v1/tournaments/<tournament>/": Call(DIRECTORS),
    "DELETE api/v1/entries/<entry>/": Call(DIRECTORS, ids=UNUSED),
}
