"""The live addresses, read from a real server as another program would."""

import json
import zlib
from urllib.error import HTTPError
from urllib.request import Request

import pytest
from playwright.sync_api import expect

from boardtime.live import hub
from boardtime.live.handler import GAMES
from league.services.accounts.tokens import issue_api_token
from league.services.people.roles import revoke_role
from tests.games.keeping import HOME, Keeper, final_of
from tests.support.browsing import HALL
from tests.support.installation import HTTP, eventually
from tournaments.services.tournaments import update_tournament


def open_stream(site, path, member=None):
    headers = {"Accept": "text/event-stream"}
    if member:
        headers["Authorization"] = f"Bearer {issue_api_token(member.account)}"
    url = f"{site.replace(HALL, '127.0.0.1')}/api/v1/{path}"
    return HTTP.open(Request(url, headers=headers), timeout=60)


def next_update(stream):
    return next(
        (json.loads(line[5:]) for line in stream if line.startswith(b"data:")), None
    )


def test_a_change_is_rendered_once_for_all_viewers(site, club, monkeypatch):
    _, keep = final_of(club)
    rendered, render = [], hub.render
    monkeypatch.setattr(
        hub, "render", lambda topic: rendered.append(topic) or render(topic)
    )
    streams = [open_stream(site, f"{keep.path}live/") for _ in range(30)]
    assert {next_update(stream)["home_score"] for stream in streams} == {0}
    keep("field_goal", HOME)
    assert {next_update(stream)["home_score"] for stream in streams} == {3}
    assert len(rendered) == 2
    for stream in streams:
        stream.close()
    eventually(lambda: not GAMES.viewers)


def test_a_change_made_by_another_process_is_found(site, club, monkeypatch):
    _, keep = final_of(club)
    monkeypatch.setattr("league.live._announce", lambda: None)
    with open_stream(site, f"{keep.path}live/") as stream:
        next_update(stream)
        keep("safety", HOME)
        assert next_update(stream)["home_score"] == 2


def test_a_private_tournament_is_streamed_only_to_its_own_people(site, club):
    event, keep = final_of(club, public=False)
    for path in (f"{keep.path}live/", f"tournaments/{event.tournament.id}/live/"):
        for stranger in (None, club.outsider):
            with pytest.raises(HTTPError, match="404"):
                open_stream(site, path, stranger)
        with open_stream(site, path, event.coaches[1]) as stream:
            assert next_update(stream)


def test_a_stream_ends_when_its_tournament_turns_private(site, club):
    event, keep = final_of(club)
    with open_stream(site, f"{keep.path}live/") as stream:
        next_update(stream)
        update_tournament(event.actor, event.tournament, public=False)
        assert next_update(stream) is None


def test_a_page_gets_its_tables_zipped(site, club):
    event = club.event(16)
    stage = event.draw("round_robin")
    path = f"tournaments/{event.tournament.id}/live/?stage={stage.id}"
    with (
        open_stream(site, path) as plain,
        open_stream(site, f"{path}&zipped=yes") as zipped,
    ):
        inflater, received, text = zlib.decompressobj(wbits=31), 0, b""
        while not text.endswith(b"\n\n"):
            part = zipped.read1()
            received += len(part)
            text += inflater.decompress(part)
        assert next_update(text.splitlines()) == next_update(plain)
        assert received < len(text) / 5


def test_a_draft_stage_is_not_streamed(site, club):
    event = club.event(2)
    stage = event.draw(publish=False)
    with open_stream(
        site, f"tournaments/{event.tournament.id}/live/?stage={stage.id}"
    ) as stream:
        assert next_update(stream) == {"stage": stage.id, "html": None}


@pytest.mark.usefixtures("tables_made")
def test_an_open_stream_ends_cleanly_when_the_server_stops(installation):
    token = installation.serve().token("owner@example.org", "--owner")
    league = installation.api(token, "leagues/", name="Hum", time_zone="UTC")["id"]
    tournament = installation.api(token, f"leagues/{league}/tournaments/", name="Open")[
        "id"
    ]
    with open_stream(installation.url, f"tournaments/{tournament}/live/") as stream:
        assert next_update(stream)
        assert (installation.stop(), next_update(stream)) == (0, None)
    assert "ERROR" not in installation.output


def test_someone_who_loses_their_role_gets_nothing_more_on_an_open_stream(site, club):
    _, keep = final_of(club, public=False)
    with open_stream(site, f"{keep.path}live/", club.timekeeper) as stream:
        next_update(stream)
        revoke_role(club.commissioner.actor, club.timekeeper.person.league_roles.get())
        keep("safety", HOME)
        assert next_update(stream) is None


def test_a_live_score_shows_in_its_place_in_the_bracket(site, club, screens):
    event = club.event(4)
    stage = event.draw()
    page = screens.open(site + stage.get_absolute_url())
    keep = Keeper(club.referee, event.game(1, 4))
    keep("start", "home")
    keep("field_goal", "visitor")
    expect(page.locator(".bracket [data-live-score]")).to_have_text(["0", "3"])
