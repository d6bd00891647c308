from tests.support.access import COACH, DIRECTORS, EVERYONE, MEMBERS, Call, form
from tournaments.services.scheduling.boards import add_board

AUDITORS = DIRECTORS | {"deputy"}
DETAILS = {
    "name": "Cup",
    "rulebook": "advanced",
    "registration": "anyone",
    "time_zone": "UTC",
    "game_minutes": 60,
    "grace_minutes": 10,
}
UNDRAWN = {"tournament": "undrawn"}
DRAFT = {"stage": "draft"}


def set_scene(scene):
    scene.board = add_board(scene.event.actor, scene.tournament, "Board 1")
    scene.held = scene.tournament.roles.get(role="timekeeper")
    scene.undrawn = scene.new_event(2).tournament
    scene.draft = scene.new_event(2).draw(publish=False)


ROUTES = {
    "GET leagues/<league>/": Call(EVERYONE),
    **form("leagues/<league>/tournaments/new/", DIRECTORS, DETAILS),
    **form("tournaments/<tournament>/settings/", DIRECTORS, DETAILS),
    "GET tournaments/<tournament>/audit/": Call(AUDITORS),
    **form(
        "tournaments/<tournament>/staff/",
        DIRECTORS,
        {"person_name": "New", "role": "referee"},
    ),
    **form("tournaments/<tournament>/invite/<person>/", DIRECTORS, shows_page=True),
    **form("staff/<held>/remove/", DIRECTORS),
    **form(
        "tournaments/<tournament>/register/", MEMBERS, {"name": "New Team"}, ids=UNDRAWN
    ),
    **form("tournaments/<tournament>/teams/new/", DIRECTORS, {"name": "New Team"}),
    **form("teams/<entry>/change/", DIRECTORS, {"name": "Renamed"}),
    **form("teams/<entry>/withdraw/", DIRECTORS | COACH),
    **form(
        "tournaments/<tournament>/draw/",
        DIRECTORS,
        {"format": "single_elimination"},
        ids=UNDRAWN,
    ),
    **form("stages/<stage>/publish/", DIRECTORS, ids=DRAFT),
    **form("stages/<stage>/discard/", DIRECTORS, ids=DRAFT),
    "GET tournaments/<tournament>/games/": Call(EVERYONE),
    **form("tournaments/<tournament>/boards/new/", DIRECTORS, {"how_many": 2}),
    "GET api/v1/leagues/<league>/tournaments/": Call(EVERYONE),
    "POST api/v1/leagues/<league>/tournaments/": Call(DIRECTORS, {"name": "Cup"}),
    "GET api/v1/tournaments/<tournament>/": Call(EVERYONE),
    "PATCH api/v1/tournaments/<tournament>/": Call(DIRECTORS, {"name": "Cup"}),
    "GET api/v1/tournaments/<tournament>/audit/": Call(AUDITORS),
    "GET api/v1/tournaments/<tournament>/boards/": Call(EVERYONE),
    "POST api/v1/tournaments/<tournament>/boards/": Call(
        DIRECTORS, {"name": "Board 2"}
    ),
    "GET api/v1/tournaments/<tournament>/entries/": Call(EVERYONE),
    "POST api/v1/tournaments/<tournament>/entries/": Call(
        MEMBERS, {"name": "New Team"}, UNDRAWN
    ),
    "GET api/v1/entries/<entry>/": Call(EVERYONE),
    "PATCH api/v1/entries/<entry>/": Call(DIRECTORS, {"seed": 9}),
    "POST api/v1/entries/<entry>/withdraw/": Call(DIRECTORS | COACH),
    "GET api/v1/tournaments/<tournament>/stages/": Call(EVERYONE),
    "POST api/v1/tournaments/<tournament>/stages/": Call(
        DIRECTORS, {"format": "single_elimination"}, UNDRAWN
    ),
    "GET api/v1/stages/<stage>/": Call(DIRECTORS, ids=DRAFT),
    "DELETE api/v1/stages/<stage>/": Call(DIRECTORS, ids=DRAFT),
    "POST api/v1/stages/<stage>/publish/": Call(DIRECTORS, ids=DRAFT),
    "GET api/v1/tournaments/<tournament>/matches/": Call(EVERYONE),
    "GET api/v1/matches/<match>/": Call(EVERYONE),
    "PATCH api/v1/matches/<match>/": Call(
        DIRECTORS, lambda scene: {"board": scene.board.id}
    ),
}
