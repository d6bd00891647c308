"""A league's public pages, and what makes them its own."""

from games.services.results.write_ups import type_box_score, write_recap
from inspections.services.rosters.rosters import add_figure
from league.models import Photo
from league.services.champions import add_past_champion
from league.services.leagues import set_crest, update_league
from league.services.photos import prepare_logo, prepare_photos
from tests.support.access import (
    COACH,
    COMMISSIONER,
    DIRECTORS,
    EVERYONE,
    REFEREES,
    Call,
    form,
)
from tests.support.photos import photo
from tournaments.services.announcements import announce
from tournaments.services.entries.looks import change_look, change_team_photos

NEWS = {"title": "Week 1", "text": "What a start."}
TITLE = {"year": 1988, "team": "Old Hands"}
STYLISTS = DIRECTORS | COACH
WRITERS = REFEREES | COACH


def set_scene(scene):
    actor, league = scene.club.commissioner.actor, scene.league
    photos = prepare_photos([photo()])
    update_league(actor, league, color="#ffe14d", links=["https://example.org/hum"])
    crest = set_crest(actor, league, prepare_logo(photo())).logo_url
    scene.name = crest.removeprefix("/logos/").removesuffix(".png")
    scene.title = add_past_champion(actor, league, 1987, "Elders")

    change_look(actor, scene.entry, ["#ffffff", "#fffff0"], "ONE")
    change_team_photos(actor, scene.entry, photos, [])
    scene.team_photo = Photo.on(scene.entry.team).get()
    scene.figure = add_figure(actor, scene.entry, "32", uniform="dark", name="Lee Barr")
    scene.player = scene.figure.team_figure

    scene.event.win(1, 4)
    numbers = {"carries": 9, "rushing_yards": 61, "passes": 2, "completions": 1}
    type_box_score(actor, scene.match, {scene.figure.id: numbers})
    recap = write_recap(actor, scene.match, "A rout.", "https://example.org/v", photos)
    scene.game_photo = Photo.on(recap).get()
    scene.announcement = announce(actor, scene.tournament, **NEWS, photos=photos)
    scene.news_photo = Photo.on(scene.announcement).get()


def upload(_):
    return {"file": photo()}


def gallery(page, api, editors, kind):
    ids = {"photo": f"{kind}_photo"}
    return {
        f"GET {page}photos/<photo>/": Call(EVERYONE, ids=ids),
        f"GET api/v1/{api}photos/": Call(EVERYONE),
        f"POST api/v1/{api}photos/": Call(editors, upload, multipart=True),
        f"DELETE api/v1/{api}photos/<photo>/": Call(editors, ids=ids),
    }


def box_lines(scene):
    return {"lines": [{"figure": scene.figure.id, "carries": 3}]}


def box_row(scene):
    return {"rushing_0": scene.figure.id, "carries_0_number": 3}


PUBLIC = (
    "logos/<name>.png",
    "leagues/<league>/teams/",
    "leagues/<league>/news/",
    "leagues/<league>/records/",
    "leagues/<league>/champions/",
    "leagues/<league>/stats.csv",
    "leagues/<league>/picture.png",
    "tournaments/<tournament>/stats.csv",
    "tournaments/<tournament>/picture.png",
    "stages/<stage>/picture.png",
    "teams/<entry>/picture.png",
    "teams/<entry>/players/<player>/",
    "games/<match>/picture.png",
    "news/<announcement>/",
    "api/v1/leagues/<league>/news/",
    "api/v1/leagues/<league>/stats/",
    "api/v1/leagues/<league>/records/",
    "api/v1/leagues/<league>/champions/",
    "api/v1/tournaments/<tournament>/stats/",
    "api/v1/matches/<match>/box-score/",
    "api/v1/matches/<match>/recap/",
    # These are listed elsewhere too, but only here are they full of color and numbers.
    "leagues/<league>/",
    "leagues/<league>/leaders/",
    "teams/<entry>/",
    "games/<match>/",
)
ROUTES = {
    **{f"GET {address}": Call(EVERYONE) for address in PUBLIC},
    "GET leagues/<league>/scores/": Call(EVERYONE, redirects=True),
    "GET leagues/<league>/standings/": Call(EVERYONE, redirects=True),
    **form("leagues/<league>/champions/new/", COMMISSIONER, TITLE),
    **form("past-champions/<title>/remove/", COMMISSIONER),
    **form(
        "leagues/<league>/past-seasons/new/",
        DIRECTORS,
        {"name": "2019", "starts_on": "2019-09-01"},
    ),
    **form("leagues/<league>/news/new/", COMMISSIONER, NEWS),
    **form("news/<announcement>/edit/", DIRECTORS, NEWS),
    **form("news/<announcement>/delete/", DIRECTORS),
    **form("teams/<entry>/look/", STYLISTS, {"abbreviation": "UNO"}),
    **form("games/<match>/box-score/<entry>/", WRITERS, box_row),
    **form("games/<match>/recap/", WRITERS, {"text": "Close."}),
    **gallery("teams/<entry>/", "entries/<entry>/", STYLISTS, "team"),
    **gallery("games/<match>/", "matches/<match>/", WRITERS, "game"),
    **gallery(
        "news/<announcement>/", "announcements/<announcement>/", DIRECTORS, "news"
    ),
    "POST api/v1/leagues/<league>/crest/": Call(COMMISSIONER, upload, multipart=True),
    "DELETE api/v1/leagues/<league>/crest/": Call(COMMISSIONER),
    "POST api/v1/leagues/<league>/past-champions/": Call(COMMISSIONER, TITLE),
    "DELETE api/v1/past-champions/<title>/": Call(COMMISSIONER),
    "POST api/v1/leagues/<league>/news/": Call(COMMISSIONER, NEWS),
    "PATCH api/v1/announcements/<announcement>/": Call(DIRECTORS, NEWS),
    "DELETE api/v1/announcements/<announcement>/": Call(DIRECTORS),
    "POST api/v1/entries/<entry>/logo/": Call(STYLISTS, upload, multipart=True),
    "DELETE api/v1/entries/<entry>/logo/": Call(STYLISTS),
    "POST api/v1/matches/<match>/box-score/": Call(WRITERS, box_lines),
    "PATCH api/v1/matches/<match>/recap/": Call(WRITERS, {"text": "Close."}),
}
