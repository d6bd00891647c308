import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.support.club import Club
from tests.support.crowd import Crowd


def query_counts(teams):
    crowd, counts = Crowd(Club(), teams), {}
    for who in ("commissioner", "coach"):
        member = (
            crowd.club.commissioner if who == "commissioner" else crowd.event.coaches[1]
        )
        for pattern, address in crowd.addresses().items():
            with CaptureQueriesContext(connection) as queries:
                status = member.pages.get(address).status_code
            assert status < 500
            if status == 200:
                counts[who, pattern] = len(queries)
    return counts


@pytest.mark.slow
@pytest.mark.once_on_sqlite
def test_no_page_or_list_makes_more_queries_for_more_rows(db):
    few, many = query_counts(8), query_counts(16)
    assert len(few) > 200
    assert {
        key: (few[key], count)
        for key, count in many.items()
        if count > few.get(key, count)
    } == {}
