from unittest.mock import patch

from boardtime.demo.online import INVENTED_CHARTS
from games.services.online import kicks
from games.services.online.arrangements import propose_time
from games.services.online.online import report_error
from tests.support.access import COACH, DIRECTORS, MEMBERS, REFEREES, STAFF, Call, form
from tests.support.clock import from_now

SCORE = {"home_score": 21, "visitor_score": 7}
OVERRIDE = {"side": "visitor", "spot": 30, "reason": "As the club plays it"}
FIELD_GOAL = {"number": 2, "kind": "field_goal", "side": "home", "distance": 20}
UNPLAYED = {"match": "unplayed"}


def set_scene(scene):
    """The coach has a game to arrange, and another in which they have recovered their
    own kickoff.
    """
    coaches, scene.unplayed = scene.event.coaches, scene.match
    scene.proposal = propose_time(
        coaches[4].actor, scene.unplayed, from_now(days=1), "After work"
    )
    event = scene.new_event(0, rulebook="football_strategy")
    for seed in (1, 2, 3, 4):
        event.enter(coaches[seed])
    event.draw()
    scene.tournament, scene.match = event.tournament, event.game(1, 4)
    kicks.enter_charts(event.actor, scene.tournament, **INVENTED_CHARTS)
    with patch.object(kicks, "roll_dice", side_effect=[(1, 1), (3, 4)]):
        scene.kick = kicks.take_kick(
            coaches[1].actor, scene.match, 1, "kickoff", "home"
        )
    scene.report = report_error(coaches[4].actor, scene.match, "The clock jumped.")


ROUTES = {
    "GET games/<match>/arrange/": Call(STAFF | COACH),
    "POST games/<match>/arrange/": Call(
        COACH, {"starts_at": f"{from_now(days=2):%Y-%m-%dT%H:%M}"}, UNPLAYED
    ),
    **form("proposals/<proposal>/accept/", COACH),
    **form("proposals/<proposal>/decline/", COACH),
    **form("games/<match>/official/", COACH),
    **form("games/<match>/end/", COACH, SCORE),
    **form("games/<match>/error/", COACH, {"text": "It froze."}),
    "GET error-reports/<report>/": Call(STAFF | COACH),
    "POST error-reports/<report>/": Call(DIRECTORS, {"answer": "Play on."}),
    "GET games/<match>/kicks/": Call(STAFF | COACH),
    "POST games/<match>/kicks/": Call(REFEREES | COACH, FIELD_GOAL),
    **form(
        "games/<match>/kicks/play/",
        REFEREES | COACH,
        {"type": "touchdown", "side": "home", "version": 2},
    ),
    **form("kicks/<kick>/override/", DIRECTORS, OVERRIDE),
    "GET tournaments/<tournament>/charts/": Call(MEMBERS),
    **form("tournaments/<tournament>/charts/enter/", DIRECTORS, INVENTED_CHARTS),
    "GET api/v1/matches/<match>/arrangements/": Call(STAFF | COACH, ids=UNPLAYED),
    "POST api/v1/matches/<match>/proposals/": Call(
        COACH, {"starts_at": from_now(days=2).isoformat()}, UNPLAYED
    ),
    "POST api/v1/proposals/<proposal>/answer/": Call(COACH, {"accept": True}),
    "POST api/v1/matches/<match>/official/": Call(COACH),
    "POST api/v1/matches/<match>/end/": Call(COACH, SCORE),
    "GET api/v1/matches/<match>/error-reports/": Call(STAFF | COACH),
    "POST api/v1/matches/<match>/error-reports/": Call(COACH, {"text": "It froze."}),
    "POST api/v1/error-reports/<report>/answer/": Call(
        DIRECTORS, {"answer": "Play on."}
    ),
    "GET api/v1/tournaments/<tournament>/kick-charts/": Call(MEMBERS),
    "POST api/v1/tournaments/<tournament>/kick-charts/": Call(
        DIRECTORS, INVENTED_CHARTS
    ),
    "GET api/v1/matches/<match>/kicks/": Call(STAFF | COACH),
    "POST api/v1/matches/<match>/kicks/": Call(REFEREES | COACH, FIELD_GOAL),
    "POST api/v1/kicks/<kick>/override/": Call(DIRECTORS, OVERRIDE),
}
