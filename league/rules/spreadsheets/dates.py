"""What a cell with a date or a time means.

As in cells.py, an error finishes a sentence that begins with the cell's text.
"""

import re
from collections.abc import Iterable
from datetime import date, time, timedelta

from league.rules.spreadsheets.cells import plain
from league.rules.spreadsheets.errors import SpreadsheetError

MONTHS = (
    *("january", "february", "march", "april", "may", "june"),
    *("july", "august", "september", "october", "november", "december"),
)
WEEKDAY = re.compile(r"^(mon|tue|wed|thu|fri|sat|sun)[a-z]*")
# The time that ends a date, with what leads up to it: "T19:30" or ", at 7 pm".
TIME_IN_DATE = re.compile(r"(t|,? (at )?)\d{1,2}(:\d\d| ?[ap]m\b).*")
# The hour, the minute, and "a" or "p".
CLOCK = re.compile(r"([0-9]{1,2})(?:[:.h]([0-9]{2}))?(?::00)? ?(?:([ap])\.?m?\.?)?")
# With no am or pm, a game at one of these hours is as likely to be in the evening.
DOUBTFUL_HOURS = ("1", "2", "3", "4", "5", "6", "7")
EXCEL_EPOCH = date(1899, 12, 30)
NOT_A_DATE = "is not a date. Write it with its year, like March 14, 2027 or 3/14/2027."
NOT_A_TIME = "is not a time. Write it like 7:30 pm or 19:30."


def settle_day_first(column: Iterable[str]) -> bool | None:
    """Whether a column's dates put the day first. None if they don't all show one."""
    orders = set()
    for cell in column:
        parts = _date_parts(cell)
        if len(parts) == 3 and all(re.fullmatch(r"\d\d?", p) for p in parts[:2]):
            first, second = int(parts[0]), int(parts[1])
            if min(first, second) <= 12 < max(first, second):
                orders.add(first > 12)
    return orders.pop() if len(orders) == 1 else None


def parse_date(cell: str, day_first: bool | None = None) -> date:
    parts = _date_parts(cell)
    # A date cell that has lost its format shows Excel's count of days.
    if len(parts) == 1 and re.fullmatch(r"[3-5]\d{4}", parts[0]):
        return EXCEL_EPOCH + timedelta(days=int(parts[0]))
    readings = _readings(parts, day_first)
    if len(readings) == 1:
        return readings[0]
    if readings:
        one, other = readings
        raise SpreadsheetError(
            f"could be {one.day} {one:%B} or {other.day} {other:%B}. "
            f"Write it as {one} or {other}, or say which way around the dates are."
        )
    if _readings(parts, None):
        first = "day" if day_first else "month"
        raise SpreadsheetError(
            f"does not put the {first} first. Write it like 2027-03-14."
        )
    raise SpreadsheetError(NOT_A_DATE)


def parse_time(cell: str) -> time:
    found = CLOCK.fullmatch(re.sub("(12 )?noon", "12 pm", plain(cell)))
    # A bare number is not a time.
    if not found or not (found[2] or found[3]):
        raise SpreadsheetError(NOT_A_TIME)
    hour, minute, half = int(found[1]), int(found[2] or 0), found[3]
    if hour > (12 if half else 23) or minute > 59:
        raise SpreadsheetError(NOT_A_TIME)
    if half == "a":
        return time(hour % 12, minute)
    if half == "p":
        return time(hour % 12 + 12, minute)
    if found[1] in DOUBTFUL_HOURS:
        raise SpreadsheetError("could be morning or evening. Add am or pm.")
    return time(hour, minute)


def time_in_date(cell: str) -> time | None:
    found = TIME_IN_DATE.search(plain(cell))
    if not found:
        return None
    moment = parse_time(found[0].removeprefix(found[1]))
    # A spreadsheet shows midnight for a date that has no time.
    return None if moment == time() else moment


def _date_parts(cell: str) -> list[str]:
    """The numbers and words of a date, without its weekday or time."""
    text = TIME_IN_DATE.sub("", WEEKDAY.sub("", plain(cell)))
    packed = re.fullmatch(r"((?:19|20)\d\d)(\d\d)(\d\d)", text)
    if packed:
        return list(packed.groups())
    text = re.sub(r"(?<=\d)(st|nd|rd|th)\b|\bof\b", "", text)
    return re.findall(r"\d+|[^\W\d]+", text)


def _readings(parts: list[str], day_first: bool | None) -> list[date]:
    """Every date that the parts might be, earliest first."""
    dates = {_date(*order) for order in _orders(parts, day_first)}
    return sorted(day for day in dates if day)


def _orders(parts: list[str], day_first: bool | None) -> list[tuple[str, str, str]]:
    """The ways that the parts might be a year, a month and a day."""
    if len(parts) != 3:
        return []
    first, second, third = parts
    if len(first) == 4 and first.isdecimal():
        return [(first, second, third)]
    # A month that is spelled out settles the order.
    if not (first + second).isdecimal():
        day_first = first.isdecimal()
    orders = {True: (third, second, first), False: (third, first, second)}
    return list(orders.values()) if day_first is None else [orders[day_first]]


def _date(year: str, month: str, day: str) -> date | None:
    if re.fullmatch(r"\d\d", year):
        century = "19" if year >= "69" else "20"
        year = century + year
    try:
        found = date(int(year), _month_number(month), int(day))
    except (ValueError, OverflowError):
        return None
    return found if 1940 <= found.year < 2100 else None


def _month_number(month: str) -> int:
    for number, name in enumerate(MONTHS, 1):
        if len(month) >= 3 and name.startswith(month):
            return number
    return int(month)
