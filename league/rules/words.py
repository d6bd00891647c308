"""How times, counts and lists are put in sentences."""

import re
from collections.abc import Callable, Iterable
from datetime import date, datetime, tzinfo

SUFFIXES = ("jr", "sr", "ii", "iii", "iv")


def clock(moment: datetime, zone: tzinfo) -> str:
    local = moment.astimezone(zone)
    return f"{local.hour % 12 or 12}:{local:%M} {'am' if local.hour < 12 else 'pm'} {local:%Z}"


def when(moment: datetime, zone: tzinfo) -> str:
    """`Sat Feb 6, 9:00 am EST`. A time always names its zone."""
    local = moment.astimezone(zone)
    return f"{local:%a %b} {local.day}, {clock(moment, zone)}"


def day(on: date) -> str:
    return f"{on:%b} {on.day}, {on.year}"


def dated(moment: datetime, zone: tzinfo) -> str:
    """`Feb 6, 2027, 9:00 am EST`, for what is read years later."""
    return f"{day(moment.astimezone(zone))}, {clock(moment, zone)}"


def count(number: int, noun: str, plural: str = "") -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def listed(items: Iterable[object]) -> str:
    *first, last = [str(item) for item in items]
    return f"{', '.join(first)} and {last}" if first else last


def short_name(name: str) -> str:
    """`Maya R.`: enough for a bracket, and too little to find a child by."""
    family, comma, given = name.partition(",")
    first, *rest = (
        f"{given} {family}" if comma and given.strip(" .").lower() not in SUFFIXES else family
    ).split() or [""]
    rest = [word for word in rest if word.strip(".").lower() not in SUFFIXES]
    short = f"{first} {rest[-1][0].upper()}." if rest else first
    return name if short == f"{name}." else short


def replacing(old: str, new: str) -> Callable[[str], str]:
    """Whole words only. A name of one word must match in case too, or Will would take every "will"."""
    pattern = re.compile(rf"(?<!\w){re.escape(old)}(?!\w)", re.IGNORECASE if " " in old else 0)
    return lambda text: pattern.sub(lambda _: new, text)


def ordinal(number: int) -> str:
    suffix = "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{suffix}"
