"""What one cell means. A parser's error finishes a sentence that begins with the cell's text."""

import re
import unicodedata
from collections.abc import Iterable
from datetime import date, time, timedelta

from league.rules.spreadsheets.errors import SpreadsheetError

BLANK = re.compile(r"[-–—?]*|n/a|none|null|tb[ad]", re.IGNORECASE)
FORMULA_ERROR = re.compile(r"#(N/A|REF!|VALUE!|NAME\?|DIV/0!|NUM!|NULL!|ERROR!)")
EMAIL = re.compile(
    r"[a-z0-9_%+'&=/-]+(\.[a-z0-9_%+'&=/-]+)*@([^\W_]+(-+[^\W_]+)*\.)+[^\W\d_]{2,}"
)
MONTHS = (
    *("january", "february", "march", "april", "may", "june"),
    *("july", "august", "september", "october", "november", "december"),
)
WEEKDAY = re.compile(r"^(mon|tue|wed|thu|fri|sat|sun)[a-z]*")
TIME = re.compile(r"(t|,? (at )?)\d{1,2}(:\d\d| ?[ap]m\b).*")
CLOCK = re.compile(r"([0-9]{1,2})(?:[:.h]([0-9]{2}))?(?::00)? ?(?:([ap])\.?m?\.?)?")
# Text that a spreadsheet would run as a formula, or turn into a date or another number.
# An export puts an apostrophe before it, and an import takes that off again.
NEEDS_GUARD = re.compile(
    r"'*(\s*[-=+@＝＋－＠]|[\t\r]|(?![1-9]\d{0,10}\Z|0\Z)\d[-\d.,/:%eE+ ]*\Z)"
)
EXCEL_EPOCH = date(1899, 12, 30)
NOT_A_DATE = "is not a date. Write it with its year, like 2027-03-14 or 14 March 2027."


def is_blank(cell: str) -> bool:
    return bool(BLANK.fullmatch(cell))


def parse_text(cell: str) -> str:
    if FORMULA_ERROR.fullmatch(cell):
        raise SpreadsheetError("is a formula that failed. Type the value in its place.")
    if "\ufffd" in cell:
        raise SpreadsheetError(
            "has a letter that was lost when the file was saved. Type it again."
        )
    if len(cell) > 200:
        raise SpreadsheetError("is too long. Shorten it to 200 characters or fewer.")
    return cell[1:] if cell.startswith("'") and NEEDS_GUARD.match(cell[1:]) else cell


def parse_email(cell: str) -> str:
    text = _plain(parse_text(cell)).replace("’", "'")
    if bracketed := re.fullmatch(r"[^<>@]*<([^<>]*)>[,;]?", text):
        text = bracketed[1]
    text = text.strip(" ,;.").removeprefix("mailto:")
    if not EMAIL.fullmatch(text):
        raise SpreadsheetError(
            "is not an email address. Write one address, like name@example.org."
        )
    return text


def parse_whole_number(cell: str) -> int:
    # Not three zeros: 1,000 and 1.000 may be a thousand.
    found = re.fullmatch(
        r"(?:['#]|no\.?)? ?([0-9]{1,6})(?:[.,]00?|\.|st|nd|rd|th| ?pts?| points?)?",
        _plain(cell),
    )
    if not found:
        raise SpreadsheetError("is not a whole number. Write digits only, like 7.")
    return int(found[1])


def parse_score_pair(cell: str) -> tuple[int, int]:
    pattern = r"'?([0-9]{1,3}) ?(?:[-‐–—−:]|to) ?([0-9]{1,3})(?::00)?(?: ?\(?ot\)?)?"
    found = re.fullmatch(pattern, _plain(cell))
    if not found:
        raise SpreadsheetError(
            "is not a score. Write it like 21-14, or give each side its own column "
            "if your spreadsheet turns scores into dates."
        )
    return int(found[1]), int(found[2])


def settle_day_first(column: Iterable[str]) -> bool | None:
    """Whether a column's dates put the day first; None if they don't say, or disagree."""
    orders = set()
    for cell in column:
        match _date_parts(cell):
            case [first, second, _] if all(
                len(part) <= 2 and part.isdecimal() for part in (first, second)
            ):
                if min(int(first), int(second)) <= 12 < max(int(first), int(second)):
                    orders.add(int(first) > 12)
    return orders.pop() if len(orders) == 1 else None


def parse_date(cell: str, day_first: bool | None = None) -> date:
    parts = _date_parts(cell)
    if len(parts) == 1 and re.fullmatch(r"[3-5]\d{4}", parts[0]):
        return EXCEL_EPOCH + timedelta(
            days=int(parts[0])
        )  # A date cell that lost its format.
    readings = {day for order in _orders(parts, day_first) if (day := _date(*order))}
    if not readings:
        if day_first is not None and any(
            _date(*order) for order in _orders(parts, None)
        ):
            raise SpreadsheetError(
                f"does not put the {'day' if day_first else 'month'} first. Write it like 2027-03-14."
            )
        raise SpreadsheetError(NOT_A_DATE)
    if len(readings) > 1:
        one, other = (
            f"{day.day} {MONTHS[day.month - 1].title()}" for day in sorted(readings)
        )
        raise SpreadsheetError(
            f"could be {one} or {other}. Write it as "
            f"{min(readings)} or {max(readings)}, or say which way round the dates are."
        )
    return readings.pop()


def parse_time(cell: str) -> time:
    found = CLOCK.fullmatch(
        _plain(cell).replace("noon", "12 pm").replace("12 12", "12")
    )
    hour, minute = (
        (int(found[1]), int(found[2] or 0))
        if found and (found[2] or found[3])
        else (24, 0)
    )
    if not found or hour > (12 if found[3] else 23) or minute > 59:
        raise SpreadsheetError("is not a time. Write it like 7:30 pm or 19:30.")
    if not found[3] and found[1] in list("1234567"):
        raise SpreadsheetError("could be morning or evening. Add am or pm.")
    return time(hour % 12 + 12 * (found[3] == "p") if found[3] else hour, minute)


def time_in_date(cell: str) -> time | None:
    """A spreadsheet shows midnight for a date that has no time."""
    found = TIME.search(_plain(cell))
    moment = parse_time(found[0].removeprefix(found[1])) if found else None
    return None if moment == time() else moment


def _plain(cell: str) -> str:
    return unicodedata.normalize("NFKC", cell[:300]).lower()


def _date_parts(cell: str) -> list[str]:
    text = TIME.sub("", WEEKDAY.sub("", _plain(cell)))
    if packed := re.fullmatch(r"((?:19|20)\d\d)(\d\d)(\d\d)", text):
        return list(packed.groups())
    return re.findall(
        r"\d+|[^\W\d]+", re.sub(r"(?<=\d)(st|nd|rd|th)\b|\bof\b", "", text)
    )


def _orders(parts: list[str], day_first: bool | None) -> list[tuple[str, str, str]]:
    """The ways the parts might be a year, a month and a day."""
    if len(parts) != 3:
        return []
    first, second, third = parts
    if len(first) == 4 and first.isdecimal():
        return [(first, second, third)]
    if not (first + second).isdecimal():
        day_first = first.isdecimal()
    orders = {True: (third, second, first), False: (third, first, second)}
    return list(orders.values()) if day_first is None else [orders[day_first]]


def _date(year: str, month: str, day: str) -> date | None:
    named = (
        number
        for number, name in enumerate(MONTHS, 1)
        if len(month) >= 3 and name.startswith(month)
    )
    if re.fullmatch(r"\d\d", year):
        year = ("19" if year >= "69" else "20") + year
    try:
        found = date(int(year), next(named, None) or int(month), int(day))
    except (ValueError, OverflowError):
        return None
    return found if 1940 <= found.year < 2100 else None
