from tests.support.access import DIRECTORS, EVERYONE, Call, form
from tests.tournaments.routes_formats import api_change, previewed
from tournaments.services.results.adjustments import adjust
from tournaments.services.scheduling.schedules import postpone

TABLE = {"stage": "table"}
MAKE_UP = "tournaments/<tournament>/make-up-day/"


def set_scene(scene):
    actor = scene.event.actor
    postpone(actor, scene.match)
    event = scene.new_event(0)
    for coach in scene.event.coaches.values():
        event.enter(coach)
    scene.table, scene.docked = event.draw("round_robin", win_points=2), event[2]
    scene.adjustment = adjust(actor, scene.table, event[2], -1, "Late")


def deduction(scene):
    return {"entry": scene.docked.id, "points": 2, "reason": "Late again"}


def seeds(scene):
    return {"seeds": [entry.id for entry in scene.tournament.entries.playing()]}


def make_up(scene, field="matches"):
    return {"starts_at": "2127-02-06T09:00-05:00", field: [scene.match.id]}


ROUTES = {
    **previewed(
        "stages/<stage>/points/",
        DIRECTORS,
        lambda scene: deduction(scene) | {"sign": -1},
        TABLE,
    ),
    **previewed("points/<adjustment>/undo/", DIRECTORS),
    "GET api/v1/stages/<stage>/adjustments/": Call(EVERYONE, ids=TABLE),
    **api_change("POST stages/<stage>/adjustments/", DIRECTORS, deduction, TABLE),
    **api_change("POST adjustments/<adjustment>/lift/", DIRECTORS),
    "PATCH api/v1/tournaments/<tournament>/arrangement/": Call(DIRECTORS, seeds),
    **form(MAKE_UP, DIRECTORS, lambda scene: make_up(scene, "games")),
    f"POST api/v1/{MAKE_UP}": Call(DIRECTORS, make_up),
}
