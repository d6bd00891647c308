from tests.support.access import EVERYONE, SIGNED_IN, Call


def set_scene(scene):
    """These routes need only what every scene has."""


ROUTES = {
    "GET ": Call(EVERYONE),
    "GET healthz": Call(EVERYONE),
    "GET tournaments/<tournament>/": Call(EVERYONE),
    "GET tournaments/<tournament>/teams/": Call(EVERYONE),
    "GET teams/<entry>/": Call(EVERYONE),
    "GET api/schema/": Call(EVERYONE),
    "GET api/docs/": Call(EVERYONE),
    "GET api/v1/tasks/": Call(SIGNED_IN),
}
