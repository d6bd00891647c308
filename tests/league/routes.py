from league.models import SetupLink
from league.rules.access import Role
from league.services.people.invitations import invite
from league.services.people.people import add_person
from league.services.people.roles import grant_role
from tests.support.access import (
    COMMISSIONER,
    DIRECTORS,
    EVERYONE,
    SIGNED_IN,
    Call,
    form,
)

AUDITORS = COMMISSIONER | {"deputy"}
OWNERS = COMMISSIONER | {"outsider"}
LEAGUE = {"name": "New League", "time_zone": "Europe/London"}
NEWCOMER = {"name": "New", "email": "new@example.org", "password": "felt and foam"}


def set_scene(scene):
    actor = scene.club.commissioner.actor
    scene.edition = scene.league.editions.first()
    scene.person = add_person(actor, scene.league, "Unclaimed", "unclaimed@example.org")
    scene.token = invite(actor, add_person(actor, scene.league, "Invited")).split("/")[
        -2
    ]
    scene.setup_token = SetupLink.issue()
    scene.role = grant_role(
        actor, scene.league, add_person(actor, scene.league, "Spare"), Role.COMMITTEE
    )


ROUTES = {
    "GET worker.js": Call(EVERYONE),
    **form(
        "setup/<token>/",
        EVERYONE,
        {**NEWCOMER, **LEAGUE, "league_name": "L"},
        ids={"token": "setup_token"},
    ),
    **form("invitations/<token>/", EVERYONE, NEWCOMER),
    "GET account/": Call(SIGNED_IN),
    "GET inbox/": Call(SIGNED_IN),
    **form("inbox/read/", SIGNED_IN),
    **form("leagues/new/", OWNERS, LEAGUE),
    **form("leagues/<league>/settings/", COMMISSIONER, LEAGUE),
    "GET leagues/<league>/audit/": Call(AUDITORS),
    "GET leagues/<league>/people/": Call(COMMISSIONER),
    **form(
        "leagues/<league>/people/new/",
        COMMISSIONER,
        {"name": "New", "roles": ["deputy"]},
    ),
    **form("people/<person>/invite/", COMMISSIONER, shows_page=True),
    "GET editions/<edition>/": Call(EVERYONE),
    "GET api/v1/leagues/": Call(SIGNED_IN),
    "POST api/v1/leagues/": Call(OWNERS, LEAGUE),
    "GET api/v1/leagues/<league>/": Call(EVERYONE),
    "PATCH api/v1/leagues/<league>/": Call(COMMISSIONER, {"small_club": True}),
    "GET api/v1/leagues/<league>/audit/": Call(AUDITORS),
    "GET api/v1/editions/<edition>/": Call(EVERYONE),
    "GET api/v1/leagues/<league>/people/": Call(DIRECTORS),
    "POST api/v1/leagues/<league>/people/": Call(DIRECTORS, {"name": "New"}),
    "PATCH api/v1/people/<person>/": Call(COMMISSIONER, {"name": "Renamed"}),
    "POST api/v1/people/<person>/invitations/": Call(COMMISSIONER),
    "POST api/v1/invitations/accept/": Call(
        SIGNED_IN, lambda scene: {"token": scene.token}
    ),
    "GET api/v1/leagues/<league>/roles/": Call(DIRECTORS),
    "POST api/v1/leagues/<league>/roles/": Call(
        COMMISSIONER, lambda s: {"person": s.person.id, "role": "deputy"}
    ),
    "DELETE api/v1/roles/<role>/": Call(COMMISSIONER),
    "GET api/v1/notifications/": Call(SIGNED_IN),
    "POST api/v1/notifications/read/": Call(SIGNED_IN),
}
