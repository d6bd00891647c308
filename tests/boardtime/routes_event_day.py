from tests.support.access import DIRECTORS, EVERYONE, REFEREES, SIGNED_IN, Call, form
from tournaments.services.scheduling.boards import add_boards


def set_scene(scene):
    add_boards(scene.event.actor, scene.tournament, 1)
    event = scene.new_event(2)
    event.draw()
    event.play_out()
    scene.finished = event.tournament


FINISHED, STACK = {"tournament": "finished"}, {"text": "1 21 7"}

ROUTES = {
    "GET tournaments/<tournament>/day/": Call(DIRECTORS),
    "GET tournaments/<tournament>/wall/": Call(EVERYONE),
    "GET tournaments/<tournament>/pack/": Call(DIRECTORS),
    "GET tournaments/<tournament>/report/": Call(EVERYONE, ids=FINISHED),
    **form("tournaments/<tournament>/close/", DIRECTORS, ids=FINISHED),
    **form("tournaments/<tournament>/reopen/", DIRECTORS, ids=FINISHED),
    **form("tournaments/<tournament>/paper-results/", REFEREES, STACK, shows_page=True),
    **form("games/<match>/no-show/", DIRECTORS, {"decision": "postpone"}),
    "GET api/v1/next-games/": Call(SIGNED_IN),
    "GET api/v1/tournaments/<tournament>/day/": Call(DIRECTORS),
    "POST api/v1/tournaments/<tournament>/paper-results/": Call(REFEREES, STACK),
    "GET api/v1/tournaments/<tournament>/close/": Call(DIRECTORS),
    "POST api/v1/tournaments/<tournament>/close/": Call(DIRECTORS, ids=FINISHED),
    "POST api/v1/tournaments/<tournament>/reopen/": Call(DIRECTORS, ids=FINISHED),
    "GET api/v1/tournaments/<tournament>/report/": Call(EVERYONE),
}
