from contextlib import closing
from datetime import UTC, datetime

import pytest
from django import forms
from django.db import connection, connections
from psycopg_pool.base import AttemptWithBackoff

from league.models import League, Person

pytestmark = pytest.mark.skipif(
    connection.vendor != "postgresql", reason="needs TEST_DATABASE_URL"
)


def test_a_choice_field_leaves_no_cursor_for_the_garbage_collector_to_close(
    club,
):
    choices = iter(
        forms.ModelChoiceField(Person.objects.all(), empty_label=None).choices
    )
    assert next(choices)[1] == str(club.commissioner.person)
    with connection.cursor() as cursor:
        cursor.execute("SELECT name FROM pg_cursors")
        assert cursor.fetchall() == []


@pytest.mark.parametrize(
    "parts",
    [(2026, 3, 8), (2026, 3, 8, 7, 30, 1, 120000), (1, 1, 2), (9999, 12, 31, 23)],
)
def test_a_time_comes_back_as_it_was_stored(club, parts):
    League.objects.update(created_at=(moment := datetime(*parts, tzinfo=UTC)))
    read = League.objects.get().created_at
    assert (read, read.tzinfo) == (moment, UTC)


def test_the_first_query_after_a_restart_succeeds_however_many_connections_died(db):
    idle = [connection.pool.getconn() for _ in range(12)]
    dead = [each.info.backend_pid for each in idle]
    for each in idle:
        connection.pool.putconn(each)
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_terminate_backend(pid) FROM unnest(%s) pid", [dead])
    with (
        closing(connections.create_connection("default")) as fresh,
        fresh.cursor() as cursor,
    ):
        cursor.execute("SELECT 1")
        assert cursor.fetchone() == (1,)


def test_the_pool_never_waits_longer_to_reconnect_than_a_request_waits_for_it(db):
    attempt, now = AttemptWithBackoff(timeout=connection.pool.reconnect_timeout), 1.0
    while not attempt.time_to_give_up(now):
        attempt.update_delay(now)
        assert attempt.delay < connection.pool.timeout
        now += attempt.delay
