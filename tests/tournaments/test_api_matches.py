from datetime import UTC, date, datetime

from django.db import connection
from django.test.utils import CaptureQueriesContext
from rest_framework.serializers import ModelSerializer

from tournaments.api.serializers.matches import MatchSerializer
from tournaments.models import Match

KICKOFF = datetime(2027, 2, 6, 14, tzinfo=UTC)


def test_a_match_is_written_out_as_its_declared_fields_would_be(club):
    event = club.event(4)
    event.draw()
    event.win(1, 4)
    Match.objects.filter(number=1).update(
        starts_at=KICKOFF, ends_at=KICKOFF, day=date(2027, 2, 6), venue="Hall"
    )
    for match in event.matches():
        serializer = MatchSerializer(match)
        assert serializer.data == ModelSerializer.to_representation(serializer, match)


def test_the_list_of_matches_takes_five_queries(club):
    event = club.event(8)
    event.draw()
    event.win(1, 8)
    api = club.director.api
    with CaptureQueriesContext(connection) as queries:
        page = api.get(f"tournaments/{event.tournament.id}/matches/")
    assert (page["count"], len(queries)) == (7, 5)


def test_only_those_who_draw_see_drafts_in_the_list(club):
    event = club.event(4)
    event.draw(publish=False)
    path = f"tournaments/{event.tournament.id}/matches/"
    callers = (club.director, event.coaches[1], club.outsider)
    assert [caller.api.get(path)["count"] for caller in callers] == [3, 0, 0]


def test_a_full_page_counts_the_rows_beyond_it(club):
    event = club.event(4)
    event.draw()
    path = f"tournaments/{event.tournament.id}/matches/"
    for query in ("limit=2", "limit=3", "limit=4", "limit=2&offset=2", "offset=9"):
        assert club.director.api.get(f"{path}?{query}")["count"] == 3


def test_stored_and_computed_fields_filter_together(club):
    event = club.event(4)
    event.draw()
    path = f"tournaments/{event.tournament.id}/matches/"
    query = f"entry={event[1].id}&entry={event[2].id}&number=2&kept=false&group="
    rows = club.director.api.get(f"{path}?{query}")["results"]
    assert [row["number"] for row in rows] == [2]
