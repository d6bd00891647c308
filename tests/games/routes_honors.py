"""Awards, contests, circuits and ratings."""

from games.services.honors.awards import add_award, give_award
from games.services.honors.circuits import add_circuit, add_stop
from games.services.honors.contests import add_contest, record_attempts, update_contest
from inspections.services.rosters.rosters import add_figure
from tests.support.access import (
    COMMISSIONER,
    DIRECTORS,
    EVERYONE,
    OFFICIALS,
    Call,
    form,
)

AWARD = {"name": "Rookie of the Year", "goes_to": "coach"}
CONTEST = {"name": "Long Bomb", "measure": "yards", "scoring": "best", "attempts": 4}
CIRCUIT = {"name": "Winter Tour", "places_by_points": 2}


def set_scene(scene):
    actor, league, tournament = scene.event.actor, scene.league, scene.tournament
    scene.figure = add_figure(actor, scene.entry, "32", uniform="dark", name="Lee Barr")
    scene.player = scene.figure.team_figure
    scene.person = scene.entry.coach
    scene.event.play_out()

    scene.mvp = add_award(actor, league, "MVP", "figure")
    scene.winner = give_award(actor, tournament, scene.mvp, figure=scene.figure)
    scene.award = add_award(actor, league, "Best Painted", "team")
    scene.contest = add_contest(actor, tournament, "kicking")
    record_attempts(actor, scene.contest, scene.entry, ["40", "0"], "", scene.figure)
    record_attempts(actor, scene.contest, scene.event[2], ["40", "35"])
    update_contest(actor, scene.contest, finished=True)
    scene.empty = add_contest(actor, tournament, "speed")

    scene.final = scene.new_event(1, name="Final").tournament
    scene.spare = scene.new_event(0, name="Spare").tournament
    scene.circuit = add_circuit(actor, league, "Tour", [10, 6], final=scene.final)
    scene.stop = add_stop(actor, scene.circuit, tournament)


def team(scene):
    return {"entry": scene.entry.id}


def winner(scene):
    return {"award": scene.award.id, "entry": scene.entry.id}


def line(scene):
    return {"attempt_1": "45", "figure": scene.figure.id}


def attempts(scene):
    return {"entry": scene.entry.id, "attempts": [45, None], "figure": scene.figure.id}


def typed_circuit(scene):
    return CIRCUIT | {"points": "5, 3", "final": scene.final.id}


def sent_circuit(scene):
    return CIRCUIT | {"points": [5, 3], "final": scene.final.id}


def stop(scene):
    return {"tournament": scene.spare.id}


def by_circuit(scene):
    return {"circuit": scene.circuit.id}


PUBLIC = (
    "leagues/<league>/honors/",
    "leagues/<league>/circuits/",
    "leagues/<league>/ratings/",
    "leagues/<league>/ratings.csv",
    "tournaments/<tournament>/honors/",
    "tournaments/<tournament>/certificates/",
    "contests/<contest>/",
    "circuits/<circuit>/",
    "circuits/<circuit>/standings.csv",
    "api/v1/leagues/<league>/awards/",
    "api/v1/leagues/<league>/honors/",
    "api/v1/leagues/<league>/circuits/",
    "api/v1/leagues/<league>/ratings/",
    "api/v1/leagues/<league>/ratings/<person>/",
    "api/v1/tournaments/<tournament>/honors/",
    "api/v1/tournaments/<tournament>/contests/",
    "api/v1/contests/<contest>/",
    "api/v1/contests/<contest>/ranking/",
    "api/v1/circuits/<circuit>/",
    "api/v1/circuits/<circuit>/stops/",
    "api/v1/circuits/<circuit>/standings/",
    "api/v1/circuits/<circuit>/qualifiers/",
    # These are listed elsewhere too, but only here do they show honors.
    "tournaments/<tournament>/",
    "teams/<entry>/history/",
    "teams/<entry>/players/<player>/",
)
EMPTY = {"contest": "empty"}
# The scene's director serves single tournaments, and a circuit is the whole league's.
ROUTES = {
    **{f"GET {address}": Call(EVERYONE) for address in PUBLIC},
    **form("leagues/<league>/awards/new/", DIRECTORS, AWARD),
    **form("tournaments/<tournament>/awards/new/", DIRECTORS, AWARD),
    **form("awards/<award>/edit/", DIRECTORS, AWARD),
    **form("awards/<award>/remove/", DIRECTORS),
    **form("tournaments/<tournament>/awards/<award>/give/", DIRECTORS, team),
    **form("award-winners/<winner>/remove/", DIRECTORS),
    "POST api/v1/leagues/<league>/awards/": Call(DIRECTORS, AWARD),
    "PATCH api/v1/awards/<award>/": Call(
        COMMISSIONER, {"name": "Star"}, ids={"award": "mvp"}
    ),
    "DELETE api/v1/awards/<award>/": Call(DIRECTORS),
    "POST api/v1/tournaments/<tournament>/award-winners/": Call(DIRECTORS, winner),
    "DELETE api/v1/award-winners/<winner>/": Call(DIRECTORS),
    **form(
        "tournaments/<tournament>/contests/new/",
        OFFICIALS,
        {"kind": "passing", "attempts": 5},
    ),
    "GET contests/<contest>/sheet/": Call(OFFICIALS),
    **form("contests/<contest>/attempts/<entry>/", OFFICIALS, line),
    **form("contests/<contest>/edit/", OFFICIALS, CONTEST),
    **form("contests/<contest>/finish/", OFFICIALS, ids=EMPTY),
    **form("contests/<contest>/reopen/", OFFICIALS),
    **form("contests/<contest>/remove/", OFFICIALS, ids=EMPTY),
    "POST api/v1/tournaments/<tournament>/contests/": Call(
        OFFICIALS, {"kind": "strength"}
    ),
    "PATCH api/v1/contests/<contest>/": Call(OFFICIALS, CONTEST),
    "DELETE api/v1/contests/<contest>/": Call(OFFICIALS, ids=EMPTY),
    "POST api/v1/contests/<contest>/attempts/": Call(OFFICIALS, attempts),
    **form("leagues/<league>/circuits/new/", COMMISSIONER, typed_circuit),
    **form("circuits/<circuit>/edit/", COMMISSIONER, typed_circuit),
    **form("circuits/<circuit>/remove/", COMMISSIONER),
    **form("circuits/<circuit>/stops/new/", COMMISSIONER, stop),
    **form("circuits/<circuit>/fill-final/", COMMISSIONER),
    **form("stops/<stop>/remove/", COMMISSIONER),
    "POST api/v1/leagues/<league>/circuits/": Call(COMMISSIONER, sent_circuit),
    "PATCH api/v1/circuits/<circuit>/": Call(COMMISSIONER, sent_circuit),
    "DELETE api/v1/circuits/<circuit>/": Call(COMMISSIONER),
    "POST api/v1/circuits/<circuit>/stops/": Call(COMMISSIONER, stop),
    "POST api/v1/circuits/<circuit>/fill-final/": Call(COMMISSIONER),
    "DELETE api/v1/stops/<stop>/": Call(COMMISSIONER),
    **form("tournaments/<tournament>/ranked-seeds/", DIRECTORS),
    **form("tournaments/<tournament>/ranked-seeds/<circuit>/", DIRECTORS),
    "POST api/v1/tournaments/<tournament>/ranked-seeds/": Call(DIRECTORS, by_circuit),
}
