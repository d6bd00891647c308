from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from league.rules.words import (
    clock,
    count,
    dated,
    listed,
    name_forms,
    one_line,
    ordinal,
    replacing,
    short_name,
    when,
)


def test_a_time_is_dated_by_the_day_that_it_was_in_the_hall():
    late = datetime(2027, 2, 7, 2, 5, tzinfo=UTC)
    assert dated(late, ZoneInfo("America/New_York")) == "Feb 6, 2027, 9:05 pm EST"


def test_a_list_reads_as_it_is_spoken():
    assert [listed(range(1, last + 1)) for last in (1, 2, 3)] == [
        "1",
        "1 and 2",
        "1, 2 and 3",
    ]


@pytest.mark.parametrize(
    "name",
    [
        "Maya Reyes",
        "Maya Luz Reyes",
        "Reyes, Maya",
        "Maya Reyes, Jr.",
        "Maya reyes III",
    ],
)
def test_a_child_is_shown_by_first_name_and_initial(name):
    assert short_name(name) == "Maya R."


@pytest.mark.parametrize("name", ["Maya", "Maya R", "Maya R."])
def test_a_name_that_is_short_already_stays_as_it_is(name):
    assert short_name(name) == name


def test_a_full_name_is_known_either_way_round_and_with_or_without_its_middle():
    given = ["Maya Luz", "Maya L.", "Maya L", "Maya"]
    forms = name_forms("Maya Luz Reyes")
    assert set(forms) == {
        form for first in given for form in (f"{first} Reyes", f"Reyes, {first}")
    }
    assert (forms[0], forms[-1]) == ("Reyes, Maya Luz", "Maya Reyes")
    assert name_forms("Maya") == ["Maya"]


def test_only_a_whole_name_is_replaced():
    assert (
        replacing("Ann Vale", "Coach 4")("ANN VALE beat Joann Vale.")
        == "Coach 4 beat Joann Vale."
    )
    assert (
        replacing("Will", "Coach 5")("Will will play Willa.")
        == "Coach 5 will play Willa."
    )


def test_one_line_joins_lines_of_any_kind():
    assert one_line("Buzz \r\n\n Kings\u2028II\n") == "Buzz Kings II"
    assert one_line("Buzz  Kings") == "Buzz  Kings"


def test_a_time_names_its_year_only_if_that_is_another():
    moment = datetime(2027, 2, 6, 0, 5, tzinfo=UTC)
    assert when(moment, UTC, moment) == "Sat Feb 6, 12:05 am UTC"
    earlier = moment.replace(year=2026)
    assert when(moment, UTC, earlier) == "Sat Feb 6, 2027, 12:05 am UTC"
    assert clock(moment.replace(hour=12), UTC) == "12:05 pm UTC"


def test_counts_and_places():
    assert [count(n, "clash") for n in (0, 1)] == ["0 clashes", "1 clash"]
    assert count(2, "game is", "games are") == "2 games are"
    assert [ordinal(n) for n in (1, 12, 23)] == ["1st", "12th", "23rd"]
