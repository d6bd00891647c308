from datetime import UTC, datetime

import pytest
from django import forms
from django.db import connection

from league.models import League, Person

pytestmark = pytest.mark.skipif(connection.vendor != "postgresql", reason="needs TEST_DATABASE_URL")


def test_a_choice_field_leaves_no_cursor_for_the_garbage_collector_to_close_in_mid_query(club):
    choices = iter(forms.ModelChoiceField(Person.objects.all(), empty_label=None).choices)
    assert next(choices)[1] == str(club.commissioner.person)
    with connection.cursor() as cursor:
        cursor.execute("SELECT name FROM pg_cursors")
        assert cursor.fetchall() == []


@pytest.mark.parametrize(
    "parts", [(2026, 3, 8), (2026, 3, 8, 7, 30, 1, 120000), (1, 1, 2), (9999, 12, 31, 23)]
)
def test_a_time_comes_back_as_it_was_stored(club, parts):
    League.objects.update(created_at=(moment := datetime(*parts, tzinfo=UTC)))
    read = League.objects.get().created_at
    assert (read, read.tzinfo) == (moment, UTC)
