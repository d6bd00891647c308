"""Every route, tried as every role, as another league's commissioner and as nobody."""

import re
from copy import deepcopy
from dataclasses import replace
from types import SimpleNamespace

import pytest
from django.db import connection, transaction
from django.db.models import F
from django.test import Client

from league.models import AuditEntry, Person
from league.models.records import ID_LETTERS
from tests.support.access import EVERYONE
from tests.support.club import Club
from tests.support.crowd import all_routes
from tests.support.scene import LISTS, Scene
from tournaments.services.cards import make_cards

LISTED = {route for module in LISTS.values() for route in module.ROUTES}
STRANGERS = {"outsider", "nobody"}
# An address that names only these is no part of a tournament.
OUTSIDE_TOURNAMENTS = {
    "league",
    "edition",
    "person",
    "token",
    "role",
    "kind",
    "name",
    "title",
    "award",
    "circuit",
}


def audit_entries():
    # The ORM would take a tenth of these tests' time to build this query.
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT COUNT(*) FROM {AuditEntry._meta.db_table}")
        return cursor.fetchone()[0]


def send(scene, caller, route, call):
    method, _, pattern = route.partition(" ")
    address, body = (
        scene.address(pattern, call),
        call.body(scene) if callable(call.body) else call.body,
    )
    client = caller.api.client if pattern.startswith("api/") else caller.pages
    json = pattern.startswith("api/") and not call.multipart
    cookies = deepcopy(client.cookies)
    with transaction.atomic():
        audited = audit_entries()
        reply = getattr(client, method.lower())(
            address, body, **{"content_type": "application/json"} if json else {}
        )
        reply.audited = audit_entries() > audited
        transaction.set_rollback(True)
    client.cookies = cookies
    return reply


def verdict(route, call, reply):
    if reply.status_code in (401, 403, 404) or "/sign-in/" in reply.get("Location", ""):
        return "refused after changing something" if reply.audited else "refused"
    if call.laptop_only and reply.status_code == 409:
        return "allowed"
    redirects = call.redirects or (
        route.startswith("POST ") and " api/" not in route and not call.shows_page
    )
    if reply.status_code in ((302,) if redirects else (200, 201, 202, 204)):
        return "allowed"
    return f"answered {reply.status_code}"


def wrong_answers(scene, routes, callers_of, wanted):
    for route, call in routes.items():
        for name in sorted(callers_of(call)):
            # Tokens and sessions are made before the request, which is rolled back.
            assert scene.callers[name].api and scene.callers[name].pages  # noqa: PT018
            reply = send(scene, scene.callers[name], route, call)
            if (got := verdict(route, call, reply)) != wanted(name, call):
                yield f"{route} as {name}: {got}"
            posts_to_itself = re.search(
                rb'<form method="post"(?![^>]* action=)', getattr(reply, "content", b"")
            )
            if posts_to_itself and route.replace("GET ", "POST ") not in LISTED:
                yield f"{route} has a form whose post is not listed"


def opened_by_another_events_card(scene, routes):
    """The commissioner's own card, for an event that has nothing in it."""
    boss = scene.club.commissioner
    cards = make_cards(boss.actor, scene.club.event().tournament)
    [card] = [card for card in cards if card.self_made]
    client = Client()
    client.cookies["card"] = card.code
    holder = SimpleNamespace(pages=client, api=SimpleNamespace(client=client))
    for route, call in routes.items():
        if "nobody" in call.allowed:
            continue
        got = verdict(route, call, send(scene, holder, route, call))
        # Any stranger who is signed in may open some lists, and finds them empty.
        if got != "refused" and (got != "allowed" or "outsider" not in call.allowed):
            yield f"{route}: {got}"


def test_every_route_is_listed():
    served = set(all_routes())
    assert served - LISTED == set()
    assert {route.replace("POST ", "GET ") for route in LISTED - served} <= served


def as_listed(caller, call):
    return "allowed" if caller in call.allowed else "refused"


def strangers_and_one_who_may(call):
    if "commissioner" in call.allowed:
        return STRANGERS | {"commissioner"}
    return STRANGERS | set(sorted(call.allowed - STRANGERS)[:1])


def inside_tournaments(routes):
    return {
        route: call
        for route, call in routes.items()
        if set(re.findall(r"<(\w+)>", route)) - OUTSIDE_TOURNAMENTS
    }


@pytest.mark.slow
@pytest.mark.parametrize("name", LISTS)
def test_each_caller_may_do_only_what_is_listed(club, name):
    """One test, since building the scene is most of the work.

    Every request is rolled back.
    """
    scene, routes = Scene(club, LISTS[name]), LISTS[name].ROUTES
    # Who holds which role is decided in Python, so only the strangers need trying on
    # both databases.
    on_sqlite = connection.vendor == "sqlite"
    callers_of = (lambda _: EVERYONE) if on_sqlite else strangers_and_one_who_may
    assert list(wrong_answers(scene, routes, callers_of, as_listed)) == []
    if on_sqlite:
        assert list(opened_by_another_events_card(scene, routes)) == []

    club.league.tournaments.update(public=False, version=F("version") + 1)
    inside = inside_tournaments(routes)
    assert (
        list(wrong_answers(scene, inside, lambda _: STRANGERS, lambda *_: "refused"))
        == []
    )


def is_turned_down(route, call, reply):
    taken = (
        "errorlist" not in reply.text
        if call.shows_page
        else verdict(route, call, reply) == "allowed"
    )
    return reply.status_code < 500 and not (taken or reply.audited)


def with_one_id_swapped(ours, theirs):
    if isinstance(ours, dict):
        pairs = zip(ours, theirs.values(), strict=True)
        return [
            ours | {key: each}
            for key, other in pairs
            for each in with_one_id_swapped(ours[key], other)
        ]
    if isinstance(ours, list) and ours:
        return [[each, *ours[1:]] for each in with_one_id_swapped(ours[0], theirs[0])]
    return (
        [theirs]
        if isinstance(ours, str) and re.fullmatch(f"[{ID_LETTERS}]{{14}}", ours)
        else []
    )


def routes_that_take_ids(name):
    """Only a body that is made from the scene can hold one."""
    return {
        route: call
        for route, call in LISTS[name].ROUTES.items()
        if callable(call.body) and "commissioner" in call.allowed
    }


@pytest.mark.slow
@pytest.mark.once_on_sqlite
@pytest.mark.parametrize("name", [name for name in LISTS if routes_that_take_ids(name)])
def test_someone_who_runs_two_leagues_cannot_use_the_records_of_one_in_the_other(
    club, name
):
    here, there = Scene(club, LISTS[name]), Scene(Club("Second League"), LISTS[name])
    boss = club.commissioner
    Person.objects.filter(id=there.club.commissioner.person.id).update(
        account=boss.account
    )
    assert boss.api and boss.pages  # noqa: PT018
    taken = [
        (route, [key for key in body if body[key] != ours[key]])
        for route, call in routes_that_take_ids(name).items()
        for ours in [call.body(here)]
        for body in with_one_id_swapped(ours, call.body(there))
        if not is_turned_down(
            route, call, send(here, boss, route, replace(call, body=body))
        )
    ]
    assert taken == []
