from uuid import uuid4

from games.services.strategy.charts import import_chart
from games.services.strategy.matches import make_call
from games.services.strategy.practice import start_practice
from games.services.strategy.turns import Sent
from league.services.imports import Import
from tests.support.access import (
    COACH,
    DIRECTORS,
    EVERYONE,
    MEMBERS,
    SIGNED_IN,
    Call,
    form,
)
from tests.support.strategy import CHART

UPLOAD = {"name": "Second chart", "text": CHART}


def set_scene(scene):
    """The coach's opponent has agreed to play, and the coach has a practice game."""
    coaches = scene.event.coaches
    event = scene.new_event(0, rulebook="football_strategy")
    for seed in (1, 2, 3, 4):
        event.enter(coaches[seed])
    event.draw()
    scene.tournament, scene.match = event.tournament, event.game(1, 4)
    scene.play_chart = import_chart(
        event.actor, scene.tournament, Import(CHART), "Ours"
    )
    make_call(coaches[4].actor, scene.match, Sent(str(uuid4()), 1, "agree"))
    scene.practice = start_practice(coaches[1].actor)


def call(turn, call):
    return {"id": str(uuid4()), "turn": turn, "call": call}


ROUTES = {
    "GET games/<match>/table/": Call(EVERYONE),
    **form("practice/", SIGNED_IN),
    "GET practice/<practice>/": Call(COACH),
    "GET play-charts/": Call(EVERYONE),
    "GET play-charts/template.csv": Call(EVERYONE),
    **form("play-charts/<play_chart>/remove/", DIRECTORS),
    "GET tournaments/<tournament>/play-charts/": Call(MEMBERS),
    **form(
        "tournaments/<tournament>/play-charts/upload/",
        DIRECTORS,
        UPLOAD,
        shows_page=True,
    ),
    "GET api/v1/matches/<match>/turn/": Call(EVERYONE),
    "GET api/v1/matches/<match>/turns/": Call(EVERYONE),
    "POST api/v1/matches/<match>/calls/": Call(COACH, call(1, "agree")),
    "POST api/v1/matches/<match>/presence/": Call(COACH),
    "GET api/v1/practice-games/": Call(SIGNED_IN),
    "POST api/v1/practice-games/": Call(SIGNED_IN),
    "GET api/v1/practice-games/<practice>/turn/": Call(COACH),
    "GET api/v1/practice-games/<practice>/turns/": Call(COACH),
    "POST api/v1/practice-games/<practice>/calls/": Call(COACH, call(2, "chart_air")),
    "GET api/v1/tournaments/<tournament>/play-charts/": Call(MEMBERS),
    "POST api/v1/tournaments/<tournament>/play-charts/": Call(DIRECTORS, UPLOAD),
    "POST api/v1/tournaments/<tournament>/play-charts/preview/": Call(
        DIRECTORS, UPLOAD
    ),
    "DELETE api/v1/play-charts/<play_chart>/": Call(DIRECTORS),
}
