"""What takes the place of a terminal. test_laptop.py runs these on a real server."""

from tests.support.access import COMMISSIONER, EVERYONE, Call, form

ADDRESS = "owner@example.org"


def set_scene(scene):
    scene.club.commissioner.account.save_checked(operator=True)
    scene.name = "directors"
    scene.picture = "bracket"


def operators(body=None):
    return Call(COMMISSIONER, body, laptop_only=True)


ROUTES = {
    "GET manual/": Call(EVERYONE),
    "GET manual/<name>/": Call(EVERYONE),
    "GET manual/images/<name>.png": Call(EVERYONE, ids={"name": "picture"}),
    **form(
        "setup/<token>/restore/",
        EVERYONE,
        ids={"token": "setup_token"},
        laptop_only=True,
    ),
    **form("installation/hall/open/", COMMISSIONER, laptop_only=True),
    **form("installation/hall/close/", COMMISSIONER, laptop_only=True),
    "GET installation/hall/sign/": operators(),
    **form("installation/mail/", COMMISSIONER, laptop_only=True),
    **form("installation/mail/off/", COMMISSIONER, laptop_only=True),
    **form("installation/reset-link/", COMMISSIONER, laptop_only=True),
    **form("installation/shut-down/", COMMISSIONER, laptop_only=True),
    "GET api/v1/installation/hall/": operators(),
    "POST api/v1/installation/hall/": operators({"open": True}),
    "POST api/v1/installation/mail/": operators({"address": ADDRESS}),
    "DELETE api/v1/installation/mail/": operators(),
    "POST api/v1/installation/reset-links/": operators({"email": ADDRESS}),
    "POST api/v1/installation/shut-down/": operators(),
    "GET leagues/<league>/website/": Call(COMMISSIONER),
    "GET leagues/<league>/website.zip": Call(COMMISSIONER),
    "GET api/v1/leagues/<league>/website/": Call(COMMISSIONER),
}
