"""Calendars and spreadsheets, as another program will read them."""

from datetime import UTC, date, datetime
from zoneinfo import ZoneInfo

import pytest

from league.rules.calendars import Appointment, as_icalendar
from league.rules.digests import digest_of
from league.rules.spreadsheets.writing import as_csv

NOW = datetime(2027, 1, 1, tzinfo=UTC)
NINE = datetime(2027, 2, 6, 9, tzinfo=ZoneInfo("America/New_York"))


def calendar(*appointments):
    return set(as_icalendar(appointments, NOW).decode().splitlines())


def test_a_game_goes_in_a_calendar_under_a_lasting_id_and_in_universal_time():
    lines = calendar(
        Appointment(
            "g1", 0, "Kings vs.\nTitans", NINE, NINE.replace(hour=10), "Board 3"
        )
    )
    assert {
        "UID:g1@boardtime",
        "SEQUENCE:0",
        "SUMMARY:Kings vs. Titans",
        "LOCATION:Board 3",
    } <= lines
    assert {
        "DTSTART:20270206T140000Z",
        "DTEND:20270206T150000Z",
        "STATUS:CONFIRMED",
    } <= lines


def test_only_a_calendar_with_an_organizer_is_published():
    game = Appointment("g1", 0, "Kings vs. Titans", NINE)
    assert not any(line.startswith(("METHOD", "ORGANIZER")) for line in calendar(game))
    mailed = (
        as_icalendar([game], NOW, organizer="site@example.org").decode().splitlines()
    )
    assert {"METHOD:PUBLISH", "ORGANIZER:mailto:site@example.org"} <= set(mailed)


def test_a_game_with_no_time_takes_the_whole_day_and_can_be_called_off():
    lines = calendar(
        Appointment("g1", 2, "Kings vs. Titans", date(2027, 2, 6), cancelled=True)
    )
    assert {"DTSTART;VALUE=DATE:20270206", "SEQUENCE:2", "STATUS:CANCELLED"} <= lines
    assert not any(line.startswith(("DTEND", "LOCATION", "URL")) for line in lines)


@pytest.mark.parametrize(
    "text", ["=1+1", "+Kings", "-Kings", "@Kings", " =1+1", "＝1+1", "00", "21-14"]
)
def test_text_that_a_spreadsheet_would_run_or_reshape_is_guarded(text):
    assert as_csv([[text]]).decode("utf-8-sig") == f"'{text}\r\n"


def test_anything_else_is_written_plainly_and_marked_as_unicode():
    row = ["Zoë", "12", -7, date(2027, 2, 6), True, False, None]
    assert as_csv([row]).decode() == "\ufeffZoë,12,-7,2027-02-06,yes,no,\r\n"


def test_a_preview_has_the_same_digest_only_while_it_says_the_same():
    shown = [("Kings", 21), ("Titans", 14)]
    assert (
        digest_of(shown)
        == digest_of(list(shown))
        != digest_of([("Kings", 2), ("Titans", 114)])
    )
