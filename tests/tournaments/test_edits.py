"""What an edit costs, and what happens when the tournament changes under one."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tournaments.services import edits
from tournaments.services.draws import draws


def test_a_result_takes_twenty_queries_or_fewer(club, settings):
    settings.MAIL_ENABLED = False
    event = club.event(32)
    event.draw()
    api = club.referee.api
    # The second of these also makes the next game ready.
    for game in event.matches()[:2]:
        with CaptureQueriesContext(connection) as queries:
            reply = api.post(
                f"matches/{game.id}/result/", home_score=7, visitor_score=0
            )
        assert reply.json()["status"] == "final"
        assert len(queries) <= 20, [query["sql"][:90] for query in queries]


@pytest.mark.parametrize("interruptions", [1, edits.TRIES_WITHOUT_LOCK])
def test_a_draw_starts_again_if_a_team_enters_meanwhile(
    club, monkeypatch, interruptions
):
    event = club.event(2)
    seed_order = draws.seed_order

    def interrupted(tournament):
        entries = seed_order(tournament)
        if len(entries) < 2 + interruptions:
            event.enter()
        return entries

    monkeypatch.setattr(draws, "seed_order", interrupted)
    stage = event.draw()
    assert event.tournament.stages.get() == stage
    assert stage.participants.count() == 2 + interruptions
