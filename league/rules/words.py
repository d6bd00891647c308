"""How times, counts and lists are put in sentences."""

import re
from collections.abc import Callable, Iterable
from datetime import date, datetime, tzinfo

SUFFIXES = ("jr", "sr", "ii", "iii", "iv")


def clock(moment: datetime, zone: tzinfo) -> str:
    local = moment.astimezone(zone)
    return f"{local.hour % 12 or 12}:{local:%M} {'am' if local.hour < 12 else 'pm'} {local:%Z}"


def when(moment: datetime, zone: tzinfo, now: datetime | None = None) -> str:
    """`Sat Feb 6, 9:00 am EST`. A time always names its zone, and its year if that is not the one `now`."""
    local = moment.astimezone(zone)
    year = f" {local.year}," if now and now.astimezone(zone).year != local.year else ""
    return f"{local:%a %b} {local.day},{year} {clock(moment, zone)}"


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


def _name_parts(name: str) -> list[str]:
    """The first name, then any others with the family name last, and no "Jr."."""
    family, comma, given = name.partition(",")
    first, *rest = (
        f"{given} {family}"
        if comma and given.strip(" .").lower() not in SUFFIXES
        else family
    ).split() or [""]
    return [first, *(word for word in rest if word.strip(".").lower() not in SUFFIXES)]


def name_forms(name: str) -> list[str]:
    """The ways to write a full name, longest first: either way round, and with middle names or without."""
    first, *rest = _name_parts(name)
    forms = {name}
    if rest:
        *middle, family = rest
        initials = ([word[0] + stop for word in middle] for stop in (".", ""))
        for given in (
            " ".join([first, *between]) for between in (middle, *initials, [])
        ):
            forms |= {f"{given} {family}", f"{family}, {given}"}
    return sorted(forms, key=lambda form: (-len(form), form))


def short_name(name: str) -> str:
    """`Maya R.`: enough for a bracket, and too little to find a child by."""
    first, *rest = _name_parts(name)
    short = f"{first} {rest[-1][0].upper()}." if rest else first
    return name if short == f"{name}." else short


def replacing(old: str, new: str) -> Callable[[str], str]:
    """Whole words only. A name of one word must match in case too, or Will would take every "will"."""
    pattern = re.compile(
        rf"(?<!\w){re.escape(old)}(?!\w)", re.IGNORECASE if " " in old else 0
    )
    return lambda text: pattern.sub(lambda _: new, text)


def ordinal(number: int) -> str:
    suffix = (
        "th"
        if number % 100 in (11, 12, 13)
        else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    )
    return f"{number}{suffix}"


def one_line(text: str) -> str:
    """Text that was pasted with line breaks, which would break a table's row or an email's subject."""
    lines = text.splitlines()
    if lines == [text]:
        return text
    return " ".join(line.strip() for line in lines if line.strip())
