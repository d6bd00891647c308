from uuid import uuid4

from tests.games.keeping import HOME, SCRIBBLE, VISITOR, Keeper
from tests.support.access import (
    COACH,
    DIRECTORS,
    EVERYONE,
    OFFICIALS,
    REFEREES,
    STAFF,
    TIMEKEEPERS,
    Call,
    form,
)
from tournaments.models import Board
from tournaments.services.scheduling.duties import assign_crew

FINISHED = {"ids": {"match": "finished"}}


def set_scene(scene):
    """`match` is under way with no referee.

    The coach's game in another event has one, and is over.
    """
    event = scene.event
    scene.board = Board.objects.create(tournament=scene.tournament, name="Board 1")
    scene.spare = Board.objects.create(tournament=scene.tournament, name="Board 2")
    scene.match.board = scene.board
    scene.match.save()
    keep = Keeper(scene.crew["referee"], scene.match)
    keep("start", HOME)
    keep("touchdown", HOME, figure="22")
    keep("spot", VISITOR, spot=25)
    keep("run", VISITOR, yards=4, figure="30")

    other = scene.new_event(0)
    other.enter(event.coaches[1])
    other.enter()
    other.draw()
    scene.finished = other.game(1, 2)
    assign_crew(event.actor, scene.finished, referee=scene.crew["referee"].person)
    keep = Keeper(scene.crew["referee"], scene.finished)
    for home, visitor in ((7, 0), (0, 3), (7, 7), (3, 0)):
        keep("period_score", home=home, visitor=visitor)
    keep.sign(scene.crew["referee"], post=VISITOR, drawing=SCRIBBLE)


def spare(scene):
    return {"board": scene.spare.id}


def crew(scene):
    return {"timekeeper": scene.crew["timekeeper"].person.id}


ROUTES = {
    "GET games/<match>/console/": Call(REFEREES | COACH),
    "GET games/<match>/clocks/": Call(REFEREES | TIMEKEEPERS | COACH),
    **form("games/<match>/move/", REFEREES | COACH, spare),
    **form("games/<match>/crew/", OFFICIALS, crew),
    "GET games/<match>/sheet/": Call(STAFF | COACH, **FINISHED),
    "GET games/<match>/set-aside/": Call(STAFF | COACH),
    **form("games/<match>/sign/", COACH | {"referee"}, {"refused": "no"}, **FINISHED),
    **form(
        "games/<match>/certify/",
        DIRECTORS,
        {"reason": "The coach went home"},
        **FINISHED,
    ),
    "GET games/<match>/stats/": Call(EVERYONE),
    "GET games/<match>/scoreboard/": Call(EVERYONE),
    "GET games/<match>/overlay/": Call(EVERYONE),
    "GET boards/<board>/scoreboard/": Call(EVERYONE),
    "GET boards/<board>/overlay/": Call(EVERYONE),
    "GET tournaments/<tournament>/live/": Call(EVERYONE),
    "GET tournaments/<tournament>/leaders/": Call(EVERYONE),
    "GET tournaments/<tournament>/reference/": Call(EVERYONE),
    "GET leagues/<league>/leaders/": Call(EVERYONE),
    "GET api/v1/matches/<match>/game/": Call(EVERYONE),
    "GET api/v1/boards/<board>/game/": Call(EVERYONE),
    "GET api/v1/matches/<match>/events/": Call(STAFF | COACH),
    "POST api/v1/matches/<match>/events/": Call(
        REFEREES | COACH, {"id": str(uuid4()), "type": "safety", "side": HOME}
    ),
    "GET api/v1/matches/<match>/late-events/": Call(STAFF | COACH),
    "POST api/v1/matches/<match>/signatures/": Call(
        COACH | {"referee"}, {}, **FINISHED
    ),
    "POST api/v1/matches/<match>/certification/": Call(
        DIRECTORS, {"reason": "Gone home"}, **FINISHED
    ),
    "POST api/v1/matches/<match>/move/": Call(REFEREES | COACH, spare),
    "GET api/v1/matches/<match>/crew/": Call(EVERYONE),
    "PATCH api/v1/matches/<match>/crew/": Call(OFFICIALS, crew),
    "GET api/v1/tournaments/<tournament>/leaders/": Call(EVERYONE),
    "GET api/v1/tournaments/<tournament>/reference/": Call(EVERYONE),
    "GET api/v1/leagues/<league>/leaders/": Call(EVERYONE),
    "GET api/v1/event-types/": Call(EVERYONE),
    "GET api/v1/matches/<match>/rulings/": Call(STAFF | COACH),
    "GET api/v1/matches/<match>/time/": Call(EVERYONE),
    "GET api/v1/time/": Call(EVERYONE),
}
