from uuid import uuid4

from inspections.services.rosters.rosters import add_figure
from inspections.services.station.inspections import inspect_figure
from inspections.services.station.scales import call_back, check_scale
from tests.support.access import OFFICIALS, STAFF, Call, form

CALLED = {"check": "called"}
GOOD = {"scale": "Main scale", "test_g": "5", "shown_g": "5.01"}


def set_scene(scene):
    scene.called = failed_check(scene, "20", "Spare scale")
    call_back(scene.event.actor, scene.called)
    scene.check = failed_check(scene, "21", "Main scale")


def failed_check(scene, number, scale):
    actor = scene.event.actor
    figure = add_figure(actor, scene.entry, number, uniform="dark")
    inspect_figure(actor, figure, uuid4(), {"weight_g": "3.3"}, True, scale=scale)
    return check_scale(actor, scene.tournament, uuid4(), "5", "5.2", scale)


ROUTES = {
    **form("tournaments/<tournament>/scales/", OFFICIALS, GOOD),
    "GET scale-checks/<check>/": Call(OFFICIALS),
    **form("scale-checks/<check>/recall/", OFFICIALS),
    **form("scale-checks/<check>/undo-recall/", OFFICIALS, ids=CALLED),
    **form("scale-checks/<check>/take-back/", OFFICIALS),
    "GET api/v1/tournaments/<tournament>/scale-checks/": Call(OFFICIALS),
    "POST api/v1/tournaments/<tournament>/scale-checks/": Call(
        OFFICIALS, {"id": str(uuid4()), **GOOD}
    ),
    "GET api/v1/scale-checks/<check>/figures/": Call(STAFF),
    "POST api/v1/scale-checks/<check>/recall/": Call(OFFICIALS),
    "DELETE api/v1/scale-checks/<check>/recall/": Call(OFFICIALS, ids=CALLED),
    "POST api/v1/scale-checks/<check>/take-back/": Call(OFFICIALS),
}
