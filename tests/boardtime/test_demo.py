import re

import pytest

from boardtime.demo import build
from boardtime.demo.build import build_demo
from boardtime.demo.cast import CAST, address_of
from league.models import Account, League

# The demo keeps to SQLite whatever is set.
pytestmark = pytest.mark.once_on_sqlite

FIRST_TASKS = {
    "coach": "Your opponent has proposed a time",
    "director": "Waiting for a coach",
    "official": "figures to weigh",
    "referee": "Open the score sheet",
    "timekeeper": "Open the clocks",
    "committee_chair": "Waiver request",
    "committee": "Discuss",
    "commissioner": "Give a ruling",
    "deputy": "Give a ruling",
}


@pytest.mark.slow
def test_the_demo_opens_in_mid_flight_with_something_for_each_role(
    db, client, settings
):
    settings.ROOT_URLCONF, settings.DEMO = "boardtime.demo.urls", True
    build_demo()
    front = client.get("/")
    event, live = front.context["event"], front.context["live"]
    season = event.league.tournaments.get(name="Winter League")
    online = event.league.tournaments.get(edition__base="football_strategy")
    assert event.league.tournaments.filter(stages__weekly=True, champion=None)
    assert front.context["champion"].entry.look.color
    assert front.context["leaders"][0].rows[0].player.name[0].isalpha()
    assert {"final", "live", "waiting"} <= {
        match.status for match in event.matches.all()
    }
    game = client.get(f"/api/v1/matches/{live.id}/game/").json()
    assert (live.tournament, live.status, game["home_score"]) == (event, "live", 7)
    assert season.stages.first().weekly
    assert season.champion
    assert online.matches.to_play()

    steps = re.findall(r'name="next" value="(.+?)">.*?value="(\w+)"', front.text)
    for (path, role), words in zip(
        steps, ("Touchdown", "Grant", "Your final ruling"), strict=True
    ):
        assert (
            words
            in client.post("/demo/", {"role": role, "next": path}, follow=True).text
        )

    for role, part in CAST.items():
        page = client.post("/demo/", {"role": role}, follow=True)
        assert page.context["user"] == Account.objects.get(email=address_of(part.name))
        assert FIRST_TASKS[role] in page.text, role
    assert (
        "Priya Raman"
        in client.post("/demo/", {"role": "Motor City Hum"}, follow=True)
        .context["user"]
        .name
    )
    assert client.post("/demo/", {"role": "coach", "next": "//example.org/"}).url == "/"


@pytest.mark.parametrize(
    ("demo", "hours", "posted", "kept"),
    [
        (True, 11, "/demo/", True),
        (True, 13, "/demo/", False),
        (True, 13, "/api/v1/leagues/", True),
        (False, 13, "/demo/", True),
    ],
)
def test_only_a_stale_demo_that_nobody_changed_begins_afresh(
    transactional_db,
    client,
    settings,
    tmp_path,
    clock,
    monkeypatch,
    demo,
    hours,
    posted,
    kept,
):
    settings.DEMO, settings.DATA_DIR, settings.ROOT_URLCONF = (
        demo,
        tmp_path,
        "boardtime.demo.urls",
    )
    settings.MIDDLEWARE = [
        *settings.MIDDLEWARE,
        "boardtime.demo.changes.notice_changes",
    ]
    monkeypatch.setattr(build, "STORIES", ())
    build_demo()
    first = League.objects.get()
    client.post(posted, {"role": "commissioner"})
    clock.skip(hours=hours)
    build_demo()
    assert (League.objects.get() == first) is kept


@pytest.mark.parametrize("method", ["get", "post"])
def test_one_click_sign_in_exists_only_in_the_demo(db, client, method):
    assert (
        getattr(client, method)("/demo/", {"role": "commissioner"}).status_code == 404
    )
