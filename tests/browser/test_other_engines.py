"""A short run of what a hall depends on, in WebKit (as on an iPad) and in Firefox."""

from contextlib import closing

import pytest

from boardtime.asgi import application
from boardtime.live.handler import GAMES, PANELS
from inspections.models import Inspection
from tests.games.keeping import HOME, VISITOR, Keeper, final_of
from tests.support.engines import Firefox, WebKit
from tests.support.installation import eventually, free_port
from tests.support.rosters import paste_roster
from tests.support.strategy import Played, load_dice, short_event
from tests.support.tab import Tab


@pytest.fixture(scope="module")
def port():
    """The same for every test, since a browser is told its proxy when it starts."""
    return free_port()


@pytest.fixture(
    scope="module",
    params=[
        # In groups, so that each browser is started only once.
        pytest.param(WebKit, marks=pytest.mark.xdist_group("webkit")),
        pytest.param(Firefox, marks=pytest.mark.xdist_group("firefox")),
    ],
)
def engine(request, tmp_path_factory, port):
    with closing(request.param(tmp_path_factory.mktemp("browser"), port)) as engine:
        engine.start()
        yield engine


@pytest.fixture
def tab(engine, site):
    tab = Tab(engine, site)
    yield tab
    assert tab.leave() is None


@pytest.fixture
def unreachable(monkeypatch):
    """Requests for an address that ends with anything in this list get a 503."""
    endings, site = [], application.site

    async def gate(scope, receive, send):
        if not scope["path"].endswith(tuple(endings)):
            return await site(scope, receive, send)
        await send({"type": "http.response.start", "status": 503})
        return await send({"type": "http.response.body"})

    monkeypatch.setattr(application, "site", gate)
    return endings


KEPT = """return new Promise((done) => {
  indexedDB.open("boardtime").onsuccess = ({ target }) => {
    const all = target.result.transaction("queue").objectStore("queue").getAll();
    all.onsuccess = () => done(JSON.stringify(all.result));
  };
})"""


def test_the_station_keeps_readings_through_a_reload(tab, club, unreachable):
    event = club.event(2, inspection_required=True)
    figures = paste_roster(event.actor, event[1], "20 dark\n21 dark\n22 dark")
    tab.open(f"/tournaments/{event.tournament.id}/station/", "tablet", club.official)
    assert tab.run("return isSecureContext") is False
    tab.press("Inspect T1")
    tab.press("Weigh")

    def weigh(keys):
        for key in keys:
            tab.press(key, ".keypad button")

    unreachable.append("/station/inspections/")
    weigh("328341")
    tab.says("Dark 21: 3.41 g fails, 0.06 g over 3.35 g")
    tab.look("station")
    tab.press("Undo")
    weigh("314")
    tab.says("Dark 21: 3.14 g")
    eventually(lambda: "3.14" in tab.run(KEPT))

    tab.reload()
    tab.says("on this tablet: no connection")
    assert not Inspection.objects.exists()
    unreachable.clear()
    tab.says("All sent")
    assert [figure.verdict.readings[0].value for figure in figures[:2]] == [3280, 3140]


def test_a_referee_keeps_the_clock_and_the_score(tab, club):
    _, keep = final_of(club)
    tab.open(f"/games/{keep.id}/console/", "phone", club.referee)
    tab.press("Score only")
    tab.press("Kick off to T1")
    tab.press("", "[data-run-clock]")
    tab.says("14:", "[data-show=clock]")
    tab.press("Touchdown")
    tab.look("console-try")
    tab.press("Kick is good")
    eventually(lambda: keep.score == (7, 0))
    tab.press("Undo")
    tab.says("6", "[data-show=homeScore]")
    eventually(lambda: keep.score == (6, 0))
    tab.look("console")


def test_one_coach_reports_a_score_and_the_other_confirms(tab, club):
    event, keep = final_of(club)
    tab.open(keep.match.get_absolute_url(), "phone", event.coaches[1])
    tab.press("Report the score")
    tab.type("[name=home_score]", "21")
    tab.type("[name=visitor_score]", "14")
    tab.look("report")
    tab.press("Send to my opponent")
    tab.says("Waiting for the other coach")

    tab.open("/", "phone", event.coaches[2])
    tab.press("Check or dispute")
    tab.says("Confirm this score")
    tab.look("confirm")
    tab.press("Confirm this score")
    eventually(lambda: event.champion == "T1")


def test_a_football_strategy_turn(tab, club, monkeypatch):
    load_dice(monkeypatch)
    event = short_event(club)
    event.draw()
    game = Played.match(event).kick_off()
    tab.open(f"/games/{event.game(1, 2).id}/table/", "phone", game.members["home"])
    tab.press("Plod", "label")
    tab.look("strategy-call")
    tab.press("", "#commit")
    tab.says("Your call is in: 1 Plod.")
    game.call(visitor="C")
    tab.says("Run for a gain of 1.", "#reveal")
    tab.look("strategy-result")


def drop_streams(hub):
    hub.running[0].get_loop().call_soon_threadsafe(hub.end)


@pytest.fixture
def no_heartbeat(monkeypatch):
    """A later message would push out one that a browser was holding back."""
    monkeypatch.setattr("boardtime.live.hub.HEARTBEAT_SECONDS", 3600)


# A page reconnects after 25 seconds of silence, which would also catch it up.
PROMPTLY = 20


def test_a_scoreboard_follows_the_game_and_reconnects(tab, club, no_heartbeat):
    _, keep = final_of(club)
    keep("start", HOME)
    tab.open(f"/games/{keep.id}/scoreboard/", "tablet")
    for score in ("3", "6", "9", "12"):
        if score == "9":
            drop_streams(GAMES)
        keep("field_goal", HOME)
        tab.says(score, "[data-show=homeScore]", PROMPTLY)
    tab.look("scoreboard")


def test_a_bracket_follows_its_zipped_stream_and_reconnects(tab, club, no_heartbeat):
    event = club.event(4)
    stage = event.draw()
    keep = Keeper(club.referee, event.game(1, 4))
    keep("start", HOME)
    tab.open(stage.get_absolute_url(), "tablet")
    for score in ("3", "6", "9", "12"):
        if score == "9":
            drop_streams(PANELS)
        keep("field_goal", VISITOR)
        tab.says(f"0 {score}", ".bracket [data-live-score]", PROMPTLY)
    event.win(2, 3, high=38)
    tab.says("38", ".bracket", PROMPTLY)
    tab.look("bracket")
