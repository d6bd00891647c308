from datetime import UTC, datetime, timedelta

from tests.support.access import (
    COACH,
    DIRECTORS,
    EVERYONE,
    OFFICIALS,
    STAFF,
    Call,
    form,
)
from tournaments.services.scheduling.boards import add_boards
from tournaments.services.scheduling.drafts import move_in_draft
from tournaments.services.scheduling.timetables import plan_schedule
from tournaments.services.scheduling.windows import add_window

START = datetime(2127, 2, 6, 14, tzinfo=UTC)
PAGE, API = (
    "tournaments/<tournament>/schedule/",
    "api/v1/tournaments/<tournament>/schedule/",
)
DAY = {"starts_at": "2127-02-06T09:00-05:00", "game_minutes": 60, "rest_minutes": 15}
SPAN = {"starts_at": "2127-02-06T12:00-05:00", "ends_at": "2127-02-06T13:00-05:00"}
SEASON = {"first_day": "2127-02-06", "kickoff": "19:00"}


def set_scene(scene):
    actor, tournament = scene.event.actor, scene.tournament
    add_boards(actor, tournament, 2)
    scene.board = tournament.boards.first()
    scene.window = add_window(
        actor, tournament, "away", START, START + timedelta(hours=1), entry=scene.entry
    )
    plan_schedule(actor, tournament, START, publish=True)
    move_in_draft(actor, scene.match, starts_at=START, board=scene.board, pinned=True)


def referees(scene):
    return {"referees": [scene.crew["referee"].person.id]}


ROUTES = {
    f"GET {PAGE}": Call(DIRECTORS),
    f"GET {PAGE}compare/": Call(DIRECTORS),
    **form(
        f"{PAGE}list/",
        DIRECTORS,
        lambda scene: {f"board_{scene.match.id}": scene.board.id},
    ),
    **form(f"{PAGE}plan/", DIRECTORS, DAY),
    **form(f"{PAGE}season/", DIRECTORS, SEASON),
    **form(f"{PAGE}publish/", DIRECTORS),
    **form(f"{PAGE}discard/", DIRECTORS),
    **form(f"{PAGE}late/", DIRECTORS, {"minutes": 20}),
    **form(f"{PAGE}board-out/", DIRECTORS, lambda scene: {"board": scene.board.id}),
    **form(f"{PAGE}call/", DIRECTORS),
    **form(f"{PAGE}stop/", DIRECTORS),
    **form(f"{PAGE}hours/", DIRECTORS, {"kind": "break", **SPAN}),
    **form(f"{PAGE}referees/", OFFICIALS, referees),
    **form("games/<match>/place/", DIRECTORS, {"starts_at": "2127-02-06T11:00"}),
    **form("teams/<entry>/away/", DIRECTORS | COACH, SPAN),
    **form("windows/<window>/remove/", DIRECTORS | COACH),
    **form("boards/<board>/rename/", DIRECTORS, {"name": "North"}),
    **form("boards/<board>/remove/", DIRECTORS),
    "PATCH api/v1/boards/<board>/": Call(DIRECTORS, {"name": "North"}),
    "DELETE api/v1/boards/<board>/": Call(DIRECTORS),
    f"GET {API}": Call(DIRECTORS),
    f"POST {API}": Call(DIRECTORS, {**DAY, "search_seconds": 0}),
    f"POST {API}season/": Call(DIRECTORS, SEASON),
    f"POST {API}publish/": Call(DIRECTORS),
    f"DELETE {API}draft/": Call(DIRECTORS),
    f"POST {API}delay/": Call(DIRECTORS, {"minutes": 20}),
    f"POST {API}calling/": Call(DIRECTORS, {"calling": True}),
    f"POST {API}comparisons/": Call(DIRECTORS, {**DAY, "teams": 4, "boards": [2]}),
    "PATCH api/v1/matches/<match>/draft/": Call(DIRECTORS, {"pinned": False}),
    "POST api/v1/boards/<board>/out/": Call(DIRECTORS, {}),
    "GET api/v1/tournaments/<tournament>/forecast/": Call(STAFF),
    "GET api/v1/tournaments/<tournament>/windows/": Call(EVERYONE),
    "POST api/v1/tournaments/<tournament>/windows/": Call(
        DIRECTORS | COACH,
        lambda scene: {"kind": "away", "entry": scene.entry.id, **SPAN},
    ),
    "DELETE api/v1/windows/<window>/": Call(DIRECTORS | COACH),
    "GET api/v1/matches/<match>/crew/offers/": Call(OFFICIALS),
    "POST api/v1/tournaments/<tournament>/duties/": Call(OFFICIALS, referees),
}
