import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from games.rules.strategy.built_in import CHARTS
from tests.support.club import Member
from tests.support.strategy import CHART, Played, load_dice

BAD = CHART.replace("C,1,99,F", "C,1,far,F")


@pytest.fixture
def event(club, monkeypatch):
    load_dice(monkeypatch)
    event = club.event(2, rulebook="football_strategy")
    event.path = f"tournaments/{event.tournament.id}/play-charts/"
    event.draw()
    return event


def upload(event, name, text=CHART, to=""):
    return event.club.commissioner.api.post(event.path + to, name=name, text=text)


def test_a_bad_cell_is_named_and_nothing_is_saved(event):
    problem = "Card C, play 2: “far” cannot be read."
    assert upload(event, "Mine", BAD, "preview/").json()["problems"] == [problem]
    reply = upload(event, "Mine", BAD)
    assert (reply.status_code, reply.json()["detail"]) == (400, problem)
    many = upload(event, "Mine", CHART.replace(",3,3", ",?,?")).json()["detail"]
    assert many.endswith("And 150 more.")
    assert upload(event, "Mine", to="preview/").json()["chart"]["name"] == "Mine"
    assert not event.tournament.play_charts.exists()


def test_the_page_previews_the_template_and_then_saves_it(club, event):
    pages, address = club.director.pages, f"/{event.path}upload/"
    template = b"".join(pages.get("/play-charts/template.csv").streaming_content)
    file = SimpleUploadedFile("chart.csv", template)
    preview = pages.post(address, {"name": "Mine", "file": file}).text
    assert "Fullback Plunge" in preview
    assert not event.tournament.play_charts.exists()
    fields = dict(re.findall(r'name="(reading|save)" value="([^"]*)"', preview))
    changed = pages.post(address, {**fields, "name": "Mine", "text": CHART})
    assert "not the chart that the last preview showed" in changed.text
    assert pages.post(address, {**fields, "name": "Mine"}).status_code == 302
    saved = event.tournament.play_charts.get().chart
    assert saved.as_rows() == CHARTS["chart_ground"].as_rows()


def test_the_latest_is_the_default_and_a_game_keeps_the_charts_it_began_with(
    club, event
):
    game = Played.match(event)
    upload(event, "Old")
    game.call(home="agree")
    upload(event, "New", CHART.replace(",99", ",98"))
    new = upload(event, "New").json()
    assert upload(event, "New").json()["id"] == new["id"]
    options = game.call(visitor="agree")["options"]
    assert [option["name"] for option in options] == ["New", "Old"]
    club.director.api.send("delete", f"play-charts/{new['id']}/")
    assert [row["name"] for row in club.director.api.get(event.path)["results"]] == [
        "Old"
    ]
    assert (
        game.call(home=new["call"], visitor=new["call"])["state"]["phase"] == "receive"
    )


def test_only_the_events_own_people_see_its_charts(club, event):
    upload(event, "Mine")
    game = Played.match(event).kick_off()
    game.call(home="2", visitor="A")
    table = f"/games/{event.game(1, 2).id}/table/"
    assert "Home Run" in event.coaches[2].pages.get(table).text
    assert "Home Run" in club.referee.pages.get(table).text
    for member in (club.member("Another coach"), club.outsider, Member()):
        assert member.api.send("get", event.path).status_code in (401, 403)
        assert "Home Run" not in member.pages.get(table).text
        assert "Home Run" not in str(member.api.get(game.path + "turn/"))
