"""How times, counts and lists are put in sentences."""

import re
from collections.abc import Callable, Iterable
from datetime import date, datetime, tzinfo

import inflection

SUFFIXES = ("jr", "sr", "ii", "iii", "iv")

# Windows has no "%-d" or "%-I", so days are written as numbers and hours are stripped.


def clock(moment: datetime, zone: tzinfo) -> str:
    """`9:00 am EST`."""
    local = moment.astimezone(zone)
    time = local.strftime("%I:%M %p").lstrip("0").lower()
    return f"{time} {local:%Z}"


def when(moment: datetime, zone: tzinfo, now: datetime | None = None) -> str:
    """`Sat Feb 6, 9:00 am EST`, with the year too if it is not the year of `now`."""
    local = moment.astimezone(zone)
    if now and now.astimezone(zone).year != local.year:
        return f"{local:%a} {dated(moment, zone)}"
    return f"{local:%a %b} {local.day}, {clock(moment, zone)}"


def day(on: date) -> str:
    return f"{on:%b} {on.day}, {on.year}"


def dated(moment: datetime, zone: tzinfo) -> str:
    """`Feb 6, 2027, 9:00 am EST`, for what is read years later."""
    return f"{day(moment.astimezone(zone))}, {clock(moment, zone)}"


def count(number: int, noun: str, plural: str = "") -> str:
    """`3 games`. Give the `plural` where a verb changes too, as in "games are"."""
    if number == 1:
        return f"1 {noun}"
    return f"{number} {plural or inflection.pluralize(noun)}"


def ordinal(number: int) -> str:
    return inflection.ordinalize(number)


def listed(items: Iterable[object]) -> str:
    *first, last = [str(item) for item in items]
    return f"{', '.join(first)} and {last}" if first else last


def _is_suffix(word: str) -> bool:
    return word.strip(" .").lower() in SUFFIXES


def _name_parts(name: str) -> list[str]:
    """The first name, then any others with the family name last, and no "Jr."."""
    before, comma, after = name.partition(",")
    in_order = before
    if comma and not _is_suffix(after):
        in_order = f"{after} {before}"
    first, *rest = in_order.split() or [""]
    return [first, *(word for word in rest if not _is_suffix(word))]


def name_forms(name: str) -> list[str]:
    """The ways to write a full name, longest first.

    It may be either way round, and have middle names, their initials or neither.
    """
    first, *rest = _name_parts(name)
    forms = {name}
    if rest:
        *middle, family = rest
        initials = [word[0] for word in middle]
        dotted = [f"{initial}." for initial in initials]
        for between in (middle, dotted, initials, []):
            given = " ".join([first, *between])
            forms |= {f"{given} {family}", f"{family}, {given}"}
    return sorted(forms, key=lambda form: (-len(form), form))


def short_name(name: str) -> str:
    """`Maya R.`: enough for a bracket, and too little to find a child by."""
    first, *rest = _name_parts(name)
    short = f"{first} {rest[-1][0].upper()}." if rest else first
    return name if short == f"{name}." else short


def replacing(old: str, new: str) -> Callable[[str], str]:
    """A function that replaces a name wherever it stands as whole words."""
    # A name of one word must match in case too, or Will would take every "will".
    flags = re.IGNORECASE if " " in old else re.NOFLAG
    pattern = re.compile(rf"(?<!\w){re.escape(old)}(?!\w)", flags)
    return lambda text: pattern.sub(lambda _: new, text)


def one_line(text: str) -> str:
    """Takes out line breaks, which would break a table's row or an email's subject."""
    lines = text.splitlines()
    if lines == [text]:
        return text
    return " ".join(line.strip() for line in lines if line.strip())
