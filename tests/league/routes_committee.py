from django.utils import timezone

from inspections.services.waivers.exceptions import make_exception
from league.services.committee import committee
from league.services.committee.votes import cast_vote
from tests.support.access import (
    CHAIR,
    COACH,
    COMMISSIONER,
    COMMITTEE,
    DIRECTORS,
    EVERYONE,
    MEMBERS,
    Call,
    form,
)
from tournaments.services.announcements import announce
from tournaments.services.committee import adopt

WORDS = {"title": "Decals", "text": "Do they count?"}
ANSWER = {"answer": "They do"}
SHORT = {"clock.quarter_minutes": "10"}
ASKED = {"matter": "question", "item": "question"}
SEATED = COMMITTEE - COMMISSIONER


def today(scene):
    return {"starts_on": timezone.localdate(timezone=scene.league.zone)}


def set_scene(scene):
    member, league, director = (
        scene.callers["committee"].actor,
        scene.league,
        scene.crew["director"].actor,
    )
    scene.event.win(2, 3)
    earlier = committee.propose(
        member,
        league,
        "Longer timeouts",
        "Some of us are slow.",
        {"timeout.full_s": "90"},
    )
    scene.edition = adopt(
        scene.event.actor, earlier, **today(scene), tournaments=[scene.tournament]
    )
    scene.matter = scene.item = committee.propose(
        member, league, "A 3.3 g class", "As others do.", {"player.weight_g": "3.3"}
    )
    committee.comment(
        scene.callers["committee_chair"].actor, scene.matter, "Give people a season."
    )
    cast_vote(scene.callers["committee_chair"].actor, scene.matter, in_favor=False)
    scene.question = committee.ask_question(
        scene.callers["coach"].actor, league, **WORDS
    )
    announce(director, scene.tournament, "Boards and foam balls.", "equipment")
    make_exception(
        director,
        scene.tournament,
        {"clock.half_time_minutes": "5"},
        "The hall closes at six.",
    )


ROUTES = {
    "GET editions/<edition>/": Call(EVERYONE),
    "GET leagues/<league>/rulebook/": Call(EVERYONE),
    "GET leagues/<league>/committee/": Call(EVERYONE),
    **form("editions/<edition>/propose/", COMMITTEE, WORDS | SHORT),
    **form("leagues/<league>/committee/ask/", MEMBERS, WORDS),
    **form("leagues/<league>/committee/report/", COMMITTEE, WORDS),
    **form("tournaments/<tournament>/feedback/", COMMITTEE, WORDS),
    "GET matters/<item>/": Call(MEMBERS),
    "POST matters/<item>/": Call(COMMITTEE, WORDS),
    **form("matters/<item>/vote/", SEATED, {"in_favor": "for"}),
    **form("matters/<item>/answer/", CHAIR, ANSWER, ids=ASKED),
    **form("matters/<item>/withdraw/", CHAIR | COACH, ids=ASKED),
    **form("matters/<matter>/adopt/", COMMISSIONER, today),
    "GET tournaments/<tournament>/announcements/": Call(EVERYONE),
    **form(
        "tournaments/<tournament>/announcements/new/",
        DIRECTORS,
        WORDS | {"kind": "news"},
    ),
    **form(
        "tournaments/<tournament>/exception/", DIRECTORS, WORDS | SHORT, shows_page=True
    ),
    **form("stages/<stage>/exception/", DIRECTORS, WORDS | SHORT, shows_page=True),
    "GET api/v1/leagues/<league>/editions/": Call(EVERYONE),
    "GET api/v1/leagues/<league>/matters/": Call(EVERYONE),
    "POST api/v1/leagues/<league>/proposals/": Call(
        COMMITTEE, WORDS | {"changes": SHORT}
    ),
    "POST api/v1/leagues/<league>/questions/": Call(MEMBERS, WORDS),
    "POST api/v1/leagues/<league>/reports/": Call(COMMITTEE, WORDS),
    "POST api/v1/tournaments/<tournament>/feedback/": Call(COMMITTEE, WORDS),
    "GET api/v1/matters/<matter>/": Call(COMMITTEE | COACH, ids=ASKED),
    "GET api/v1/matters/<matter>/comments/": Call(COMMITTEE),
    "POST api/v1/matters/<matter>/comments/": Call(COMMITTEE | COACH, WORDS, ASKED),
    "GET api/v1/matters/<matter>/votes/": Call(COMMITTEE),
    "POST api/v1/matters/<matter>/vote/": Call(SEATED, {"in_favor": True}),
    "DELETE api/v1/matters/<matter>/vote/": Call(SEATED),
    "POST api/v1/matters/<matter>/answer/": Call(COMMISSIONER, ANSWER),
    "POST api/v1/matters/<matter>/adoption/": Call(COMMISSIONER, today),
    "POST api/v1/matters/<matter>/withdraw/": Call(COMMITTEE),
    "GET api/v1/tournaments/<tournament>/announcements/": Call(EVERYONE),
    "POST api/v1/tournaments/<tournament>/announcements/": Call(DIRECTORS, WORDS),
    "POST api/v1/tournaments/<tournament>/exceptions/": Call(
        DIRECTORS, WORDS | {"changes": SHORT}
    ),
    "POST api/v1/tournaments/<tournament>/exceptions/preview/": Call(
        DIRECTORS, {"changes": SHORT}
    ),
}
