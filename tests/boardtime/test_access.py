"""Every route, tried as every role, as another league's commissioner and as nobody."""

import re
from copy import deepcopy

import pytest
from django.db import transaction

from league.models import AuditEntry
from tests.support.access import EVERYONE
from tests.support.crowd import all_routes
from tests.support.scene import LISTS, Scene

LISTED = {route for module in LISTS.values() for route in module.ROUTES}
# An address that names only these is no part of a tournament.
OUTSIDE_TOURNAMENTS = {"league", "edition", "person", "token", "role", "kind"}


def send(scene, caller, route, call):
    method, _, pattern = route.partition(" ")
    address, body = scene.address(pattern, call), call.body(scene) if callable(call.body) else call.body
    client = caller.api.client if pattern.startswith("api/") else caller.pages
    json = pattern.startswith("api/") and not call.multipart
    cookies = deepcopy(client.cookies)
    with transaction.atomic():
        audited = AuditEntry.objects.count()
        reply = getattr(client, method.lower())(
            address, body, **{"content_type": "application/json"} if json else {}
        )
        reply.audited = AuditEntry.objects.count() > audited
        transaction.set_rollback(True)
    client.cookies = cookies
    return reply


def verdict(route, call, reply):
    if reply.status_code in (401, 403, 404) or "/sign-in/" in reply.get("Location", ""):
        return "refused after changing something" if reply.audited else "refused"
    redirects = route.startswith("POST ") and " api/" not in route and not call.shows_page
    if reply.status_code in ((302,) if redirects else (200, 201, 202, 204)):
        return "allowed"
    return f"answered {reply.status_code}"


def wrong_answers(scene, routes, callers, wanted):
    for name in callers:
        # Tokens and sessions are made before the requests, which are all rolled back.
        assert scene.callers[name].api and scene.callers[name].pages  # noqa: PT018
    for route, call in routes.items():
        for name in sorted(callers):
            reply = send(scene, scene.callers[name], route, call)
            if (got := verdict(route, call, reply)) != wanted(name, call):
                yield f"{route} as {name}: {got}"
            posts_to_itself = re.search(
                rb'<form method="post"(?![^>]* action=)', getattr(reply, "content", b"")
            )
            if posts_to_itself and route.replace("GET ", "POST ") not in LISTED:
                yield f"{route} has a form whose post is not listed"


def test_every_route_is_listed():
    served = set(all_routes())
    assert served - LISTED == set()
    assert {route.replace("POST ", "GET ") for route in LISTED - served} <= served


@pytest.mark.parametrize("name", LISTS)
def test_each_role_may_do_only_what_is_listed(club, name):
    def wanted(caller, call):
        return "allowed" if caller in call.allowed else "refused"

    assert list(wrong_answers(Scene(club, LISTS[name]), LISTS[name].ROUTES, EVERYONE, wanted)) == []


@pytest.mark.parametrize("name", LISTS)
def test_nothing_in_a_private_tournament_is_open_to_strangers(club, name):
    routes = LISTS[name].ROUTES
    inside = {
        route: call
        for route, call in routes.items()
        if set(re.findall(r"<(\w+)>", route)) - OUTSIDE_TOURNAMENTS
    }
    scene = Scene(club, LISTS[name], public=False)
    assert list(wrong_answers(scene, inside, {"outsider", "nobody"}, lambda *_: "refused")) == []
