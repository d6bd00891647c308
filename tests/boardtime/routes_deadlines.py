from games.services.online.arrangements import propose_time
from tests.support.access import DIRECTORS, EVERYONE, Call, form
from tests.support.clock import from_now
from tournaments.queries.deadlines import deadline_of
from tournaments.services.deadlines import change_deadline_settings
from tournaments.services.play_by import set_play_by

LATER = {"due_at": f"{from_now(days=9):%Y-%m-%dT%H:%M}"}
LATER_IN_UTC = {"due_at": from_now(days=9).isoformat()}


def set_scene(scene):
    propose_time(
        scene.event.coaches[1].actor, scene.match, from_now(days=1), "After work"
    )
    set_play_by(scene.event.actor, scene.match, from_now(hours=-1))
    change_deadline_settings(
        scene.event.actor, scene.tournament, roster_lock=from_now(days=2)
    )
    scene.deadline = deadline_of("play_by", scene.match)


ROUTES = {
    "GET tournaments/<tournament>/deadlines/": Call(EVERYONE),
    **form(
        "tournaments/<tournament>/deadlines/settings/", DIRECTORS, {"protest_hours": 2}
    ),
    **form(
        "tournaments/<tournament>/deadlines/round/",
        DIRECTORS,
        lambda s: {"round": f"{s.stage.id}-1", **LATER},
    ),
    **form("deadlines/<deadline>/", DIRECTORS, LATER),
    **form("deadlines/<deadline>/settle/", DIRECTORS),
    "GET api/v1/tournaments/<tournament>/deadlines/": Call(EVERYONE),
    "GET api/v1/tournaments/<tournament>/deadline-settings/": Call(EVERYONE),
    "PATCH api/v1/tournaments/<tournament>/deadline-settings/": Call(
        DIRECTORS, {"protest_hours": 2}
    ),
    "POST api/v1/stages/<stage>/play-by/": Call(
        DIRECTORS, {"round": 1, **LATER_IN_UTC}
    ),
    "POST api/v1/deadlines/<deadline>/extend/": Call(DIRECTORS, LATER_IN_UTC),
    "POST api/v1/deadlines/<deadline>/settle/": Call(DIRECTORS),
}
