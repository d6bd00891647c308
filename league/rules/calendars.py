"""Appointments as an iCalendar file."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, date, datetime

from icalendar import Calendar, Event


@dataclass(frozen=True)
class Appointment:
    # The same each time, so that a calendar moves its copy and does not add a second.
    id: str
    revision: int
    title: str
    starts: datetime | date
    ends: datetime | None = None
    place: str = ""
    link: str = ""
    cancelled: bool = False


def as_icalendar(
    appointments: Iterable[Appointment], now: datetime, organizer: str = ""
) -> bytes:
    """For a feed or, with an `organizer`, for an email (RFC 5546)."""
    calendar = Calendar(prodid="-//Boardtime//EN", version="2.0")
    calendar.add("x-wr-calname", "Boardtime")
    if organizer:
        calendar.add("method", "PUBLISH")
    for each in appointments:
        event = Event()
        parts = {
            "uid": f"{each.id}@boardtime",
            "sequence": each.revision,
            "dtstamp": now,
            "dtstart": each.starts,
            "dtend": each.ends,
            "summary": _one_line(each.title),
            "location": _one_line(each.place),
            "url": each.link,
            "organizer": organizer and f"mailto:{organizer}",
            "status": "CANCELLED" if each.cancelled else "CONFIRMED",
        }
        for name, value in parts.items():
            if isinstance(value, datetime):
                event.add(name, value.astimezone(UTC))
            elif value not in (None, ""):
                event.add(name, value)
        calendar.add_component(event)
    return bytes(calendar.to_ical())


def _one_line(text: str) -> str:
    return re.sub(r"[\s\x00-\x1f\x7f]+", " ", text).strip()
