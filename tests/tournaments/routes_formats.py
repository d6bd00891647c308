from tests.support.access import COACH, DIRECTORS, EVERYONE, OFFICIALS, Call, form
from tournaments.services.draws.pairings import add_game, keep_apart
from tournaments.services.draws.rounds import pair_next_round
from tournaments.services.entries.entries import add_entry

COACHES = COACH | {"rival"}
POOLS, OPEN = {"stage": "pools"}, {"stage": "open"}


def set_scene(scene):
    actor, coaches = scene.event.actor, scene.event.coaches
    scene.rival = scene.event[4]
    scene.pair = keep_apart(actor, scene.tournament, scene.event[1], scene.event[2])
    scene.walk_in = add_entry(actor, scene.tournament, "Walk-in")
    scene.field = list(scene.stage.participants.all())
    scene.played = scene.event.win(2, 3)

    def event_of_four():
        event = scene.new_event(0)
        for coach in coaches.values():
            event.enter(coach)
        return event

    # Three teams end level on everything, so that the lot decides.
    event = event_of_four()
    scene.pools = event.draw("round_robin")
    event.draw(from_stage=scene.pools, advance_per_pool=4)
    for winner, loser in ((1, 2), (2, 3), (3, 1)):
        event.win(winner, loser)
    scene.level, scene.late = (
        [event[n] for n in (1, 2, 3)],
        add_entry(actor, event.tournament, "Late"),
    )

    event = event_of_four()
    scene.open, scene.open_event = event.draw("open"), event
    scene.added = add_game(actor, scene.open, event[1], event[4])

    for name in ("between_rounds", "swiss"):
        event = event_of_four()
        setattr(scene, name, event.draw("swiss", rounds=3))
        event.play_out()
    pair_next_round(actor, scene.swiss)


def previewed(address, allowed, body=None, ids=None):
    """A page that answers its first post with a preview."""
    return form(address, allowed, body, ids=ids or {}, shows_page=True)


def api_change(route, allowed, body=None, ids=None):
    method, address = route.split()
    return {
        f"{method} api/v1/{address}": Call(allowed, body, ids or {}),
        f"POST api/v1/{address}preview/": Call(DIRECTORS, body, ids or {}),
    }


def sides(scene):
    return {"home": scene.field[3].id, "visitor": scene.field[0].id}


def teams(scene):
    return {"home": scene.open_event[1].id, "visitor": scene.open_event[2].id}


def pair(scene):
    return {"one": scene.entry.id, "other": scene.rival.id}


def late(scene):
    return {"entry": scene.late.id}


def replacement(scene):
    return {"replacement": scene.walk_in.id}


def lots(scene):
    return {"reason": "Coin toss"} | {
        entry.id: n for n, entry in enumerate(scene.level, 1)
    }


WHY, PLAYED, BETWEEN = (
    {"reason": "Wrong game"},
    {"match": "played"},
    {"stage": "between_rounds"},
)
SCORE = {"home_score": 7, "visitor_score": 21, **WHY}

ROUTES = {
    "GET stages/<stage>/": Call(EVERYONE, ids=POOLS),
    **previewed("stages/<stage>/table/", DIRECTORS, {"win_points": 3}, POOLS),
    **previewed("stages/<stage>/lots/", DIRECTORS, lots, POOLS),
    **previewed("stages/<stage>/end/", DIRECTORS, ids=BETWEEN),
    **previewed("stages/<stage>/reopen/", DIRECTORS, ids=BETWEEN),
    **previewed("stages/<stage>/late-entry/", DIRECTORS, late, POOLS),
    **form("stages/<stage>/next-round/", DIRECTORS, ids=BETWEEN),
    **form("stages/<stage>/rename/", DIRECTORS, {"name": "Plate"}),
    **previewed("stages/<stage>/rounds/", DIRECTORS, {"rounds": 2}, {"stage": "swiss"}),
    **form("stages/<stage>/discard-round/", DIRECTORS, ids={"stage": "swiss"}),
    "GET stages/<stage>/pairings/": Call(DIRECTORS, ids=POOLS),
    **form("stages/<stage>/games/new/", DIRECTORS | COACHES, teams, ids=OPEN),
    **form("games/<match>/pairing/", DIRECTORS, sides),
    **form("games/<match>/remove/", DIRECTORS | COACH, ids={"match": "added"}),
    **form("games/<match>/postpone/", DIRECTORS),
    **previewed("games/<match>/void/", DIRECTORS, WHY, PLAYED),
    **previewed("games/<match>/reset/", DIRECTORS, WHY, PLAYED),
    **previewed("teams/<entry>/admit/", DIRECTORS),
    **previewed("teams/<entry>/replace/", DIRECTORS, replacement),
    **form("teams/<entry>/check-in/", OFFICIALS | COACH, {"checked_in": "on"}),
    "GET tournaments/<tournament>/check-in/": Call(OFFICIALS),
    "GET teams/<entry>/history/": Call(EVERYONE),
    "GET teams/<entry>/against/<rival>/": Call(EVERYONE),
    "GET tournaments/<tournament>/placings/": Call(EVERYONE),
    **form(
        "tournaments/<tournament>/copy/", DIRECTORS, {"name": "Again", "teams": "on"}
    ),
    **form("tournaments/<tournament>/keep-apart/", DIRECTORS, pair),
    **form("kept-apart/<pair>/remove/", DIRECTORS),
    **api_change("PATCH stages/<stage>/", DIRECTORS, {"win_points": 3}, POOLS),
    **api_change("POST stages/<stage>/end/", DIRECTORS, ids=BETWEEN),
    **api_change("POST stages/<stage>/participants/", DIRECTORS, late, POOLS),
    **api_change(
        "POST stages/<stage>/lots/",
        DIRECTORS,
        lambda s: {"entries": [e.id for e in s.level], **WHY},
        POOLS,
    ),
    **api_change("POST matches/<match>/void/", DIRECTORS, WHY, PLAYED),
    **api_change("POST matches/<match>/reset/", DIRECTORS, WHY, PLAYED),
    **api_change("POST entries/<entry>/admit/", DIRECTORS),
    **api_change("POST entries/<entry>/substitute/", DIRECTORS, replacement),
    "POST api/v1/matches/<match>/result/preview/": Call(DIRECTORS, SCORE, PLAYED),
    "POST api/v1/matches/<match>/postpone/": Call(DIRECTORS),
    "POST api/v1/matches/<match>/pairing/": Call(DIRECTORS, sides),
    "DELETE api/v1/matches/<match>/": Call(DIRECTORS | COACH, ids={"match": "added"}),
    "POST api/v1/stages/<stage>/matches/": Call(DIRECTORS | COACHES, teams, OPEN),
    "POST api/v1/stages/<stage>/rounds/": Call(DIRECTORS, ids=BETWEEN),
    "DELETE api/v1/stages/<stage>/rounds/latest/": Call(
        DIRECTORS, ids={"stage": "swiss"}
    ),
    "GET api/v1/stages/<stage>/participants/": Call(EVERYONE, ids=POOLS),
    "GET api/v1/stages/<stage>/standings/": Call(EVERYONE, ids=POOLS),
    "POST api/v1/entries/<entry>/check-in/": Call(OFFICIALS | COACH),
    "GET api/v1/entries/<entry>/history/": Call(EVERYONE),
    "GET api/v1/entries/<entry>/against/<rival>/": Call(EVERYONE),
    "POST api/v1/tournaments/<tournament>/copies/": Call(DIRECTORS, {"name": "Again"}),
    "GET api/v1/tournaments/<tournament>/kept-apart/": Call(DIRECTORS),
    "POST api/v1/tournaments/<tournament>/kept-apart/": Call(DIRECTORS, pair),
    "DELETE api/v1/kept-apart/<pair>/": Call(DIRECTORS),
}
