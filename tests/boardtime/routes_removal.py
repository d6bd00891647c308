from tests.support.access import DIRECTORS, Call, form

UNUSED = {"entry": "unused_entry"}


def set_scene(scene):
    scene.unused_entry = scene.new_event(2)[1]


ROUTES = {
    **form("tournaments/<tournament>/delete/", DIRECTORS),
    **form("tournaments/<tournament>/archive/", DIRECTORS),
    **form("tournaments/<tournament>/unarchive/", DIRECTORS),
    **form("teams/<entry>/delete/", DIRECTORS, ids=UNUSED),
    "DELETE api/v1/tournaments/<tournament>/": Call(DIRECTORS),
    "DELETE api/v1/entries/<entry>/": Call(DIRECTORS, ids=UNUSED),
}
