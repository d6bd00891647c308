"""Outside a transaction, as a server is, since nothing is remembered inside one."""

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from boardtime.privacy.renaming import change_person
from inspections.queries.rosters.summaries import summaries
from inspections.services.rosters.rosters import withdraw_figure
from inspections.services.waivers.petitions import decide, revoke
from inspections.services.waivers.waivers import request_waiver
from league.services.leagues import update_league
from tests.games.keeping import Keeper
from tournaments.models import Tournament
from tournaments.services.tournaments import update_tournament


@pytest.fixture
def event(transactional_db, club):
    event = club.event(2)
    event.draw()
    event.path = event.tournament.get_absolute_url()
    return event


def test_a_public_page_is_drawn_once_and_is_never_stale(event, client):
    first = client.get(event.path)
    with CaptureQueriesContext(connection) as queries:
        assert client.get(event.path).content == first.content
    assert len(queries) == 1
    assert (
        client.get(event.path, headers={"If-None-Match": first["ETag"]}).status_code
        == 304
    )
    event.win(2, 1)
    assert (
        "Champion"
        in client.get(event.path, headers={"If-None-Match": first["ETag"]}).text
    )
    update_league(event.actor, event.club.league, name="Renamed League")
    assert "Renamed League" in client.get(event.path).text
    change_person(event.actor, event.coaches[2].person, name="Maya Rivera", child=True)
    assert "Maya R." in client.get(event.path).text
    update_tournament(event.actor, event.tournament, public=False)
    assert client.get(event.path).status_code == 302


def test_a_leagues_home_is_drawn_once_and_follows_each_tap(event, client):
    path, keep = (
        event.club.league.get_absolute_url(),
        Keeper(event.club.referee, event.game(1, 2)),
    )
    keep("start", "home")
    first = client.get(path)
    with CaptureQueriesContext(connection) as queries:
        assert client.get(path).content == first.content
    assert len(queries) == 1
    keep("field_goal", "home")
    assert (">3<" in first.text, ">3<" in client.get(path).text) == (False, True)
    update_tournament(event.actor, event.tournament, public=False)
    assert "T1" not in client.get(path).text


def test_nobodys_own_page_is_shared_or_kept_by_a_proxy(event):
    draft = event.draw("round_robin", publish=False, name="Secret plan")
    for path in (event.path, f"{event.path}teams/", draft.get_absolute_url()):
        own = event.club.director.pages.get(path)
        assert ("private" in own["Cache-Control"], "ETag" in own) == (True, False)
        for other in (Client(), event.coaches[1].pages):
            text = other.get(path).text
            assert ("Secret plan" in text, "@example.org" in text) == (False, False)


def test_the_shared_list_of_games_follows_results_and_holds_no_draft(event):
    path, coach, director = (
        f"{event.path}games/",
        event.coaches[1].pages,
        event.club.director.pages,
    )
    assert ">14<" not in coach.get(path).text
    event.win(2, 1)
    assert ">14<" in director.get(path).text
    event.draw("round_robin", publish=False)
    assert ["Draft" in each.get(path).text for each in (director, coach)] == [
        True,
        False,
    ]


def test_a_sheet_that_ends_is_at_once_a_task_for_its_coaches(event):
    coach, keep = event.coaches[1], Keeper(event.club.referee, event.game(1, 2))
    keep("start", "home")
    assert coach.api.get("tasks/")["results"] == []
    keep.finish()
    assert len(coach.api.get("tasks/")["results"]) == 1


def test_a_reading_shows_at_once_where_it_matters_and_redraws_no_game(
    transactional_db, club, client
):
    event = club.event(1, inspection_required=True)
    figure, path = event.clear(1)[0], f"/tournaments/{event.tournament.id}/teams/"
    version = Tournament.objects.get().version
    assert (
        "Not cleared" in client.get(path).text,
        event.coaches[1].api.get("tasks/")["results"],
    ) == (
        False,
        [],
    )
    event.weigh(figure, "3.50")
    assert "Not cleared" in client.get(path).text
    assert "failed" in event.coaches[1].api.get("tasks/")["results"][0]["text"]
    assert Tournament.objects.get().version == version


def test_a_teams_summary_follows_every_reading_waiver_and_roster_change(
    transactional_db, club
):
    event = club.event(1, inspection_required=True)

    def cleared():
        return summaries([event[1]])[event[1].id].cleared

    figure, other, *_ = event.clear(1)
    chair, seen = club.committee_chair.actor, [cleared()]
    for change in (
        lambda: event.weigh(figure, "3.40"),
        lambda: decide(
            chair,
            request_waiver(event.coaches[1].actor, figure, "weight_g", "3.40", "Old"),
            True,
            "Yes",
        ),
        lambda: revoke(chair, figure.waivers.get(), "No"),
        lambda: event.weigh(figure, "3.30"),
        lambda: withdraw_figure(event.actor, other),
    ):
        change()
        seen.append(cleared())
    assert seen == [True, False, True, False, True, False]


def test_a_teams_history_follows_a_correction_and_hides_a_private_season(event, client):
    event.win(1, 2)
    later = event.club.event(name="Later")
    entry = later.enter(event.coaches[1])
    assert entry.team_id == event[1].team_id
    path, director = entry.get_absolute_url(), event.club.commissioner.pages
    assert "· 1–0<" in director.get(path).text
    event.win(2, 1, reason="Entered backward")
    assert "· 0–1<" in director.get(path).text
    update_tournament(event.actor, event.tournament, public=False)
    assert ["0–1" in each.get(path).text for each in (director, client)] == [
        True,
        False,
    ]
