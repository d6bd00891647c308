from games.services.protests.protests import file_protest
from tests.support.access import (
    COACH,
    EVERYONE,
    REFEREES,
    SIGNED_IN,
    STAFF,
    Call,
    form,
)

SCORE = {"home_score": 21, "visitor_score": 7}


def set_scene(scene):
    opponent = scene.event.coaches[4]
    scene.report = scene.event.win(1, 4, by=opponent).reports.get()
    scene.protest = file_protest(opponent.actor, scene.match, "Metal in a base")


ROUTES = {
    "GET games/<match>/": Call(EVERYONE),
    **form("games/<match>/score/", REFEREES | COACH, SCORE),
    "GET games/<match>/confirm/": Call(REFEREES | COACH, redirects=True),
    "POST games/<match>/confirm/": Call(
        REFEREES | COACH, lambda scene: {"report": scene.report.id}
    ),
    **form(
        "games/<match>/protest/",
        REFEREES | COACH,
        {"text": "Late snap", "rule": "Play clock"},
    ),
    "GET tournaments/<tournament>/protests/": Call(SIGNED_IN),
    "POST api/v1/matches/<match>/result/": Call(REFEREES | COACH, SCORE),
    "GET api/v1/matches/<match>/results/": Call(STAFF | COACH),
    "GET api/v1/tournaments/<tournament>/protests/": Call(SIGNED_IN),
    "POST api/v1/matches/<match>/protests/": Call(
        REFEREES | COACH, {"text": "Late snap"}
    ),
    "GET api/v1/protests/<protest>/": Call(STAFF | COACH),
}
