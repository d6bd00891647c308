"""A list of people with no headings, where each line has to speak for itself."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from league.rules.spreadsheets.cells import is_blank
from league.rules.spreadsheets.grid import Row

# A bullet or a number at the start of a line.
MARKER = re.compile(
    r"^(?:[•·▪◦●]|[-–—*] |#\d{1,4}[.):]? |\(?\d{1,4}(?:[.)](?!\d)|:? [-–] |: )) ?"
)
BARE_NUMBER = re.compile(r"^\d+ (?:[-–] )?")
NAME_THEN_EMAIL = re.compile(
    r'"?([^@<>]*?[^-–:@<>" ])"?(?:[-–: ]* [<(]?|<)([^\s<>()]+@[^\s<>()]+)[>)]?'
)
# Numbering, a timestamp or a phone number.
NO_WORDS = re.compile(r"[\W\d]*+([AP]M)?")
# Mistyped addresses count, so that they are reported and not taken for names.
EMAIL_LIKE = re.compile(r"\S@|@\S+\.|^\S+\.(com|org|net|edu)$|<\S+>", re.IGNORECASE)
SUFFIX = re.compile(r"[js]r\.?|ii|iii|iv", re.IGNORECASE)
TITLE = re.compile(
    r".*(:|\b(sign[- ]?ups?|entrants|entries|registrations?)\b.*)", re.IGNORECASE
)


@dataclass(frozen=True, slots=True)
class ListItem:
    row: Row
    names: tuple[int, ...]  # Indexes into the row's cells.
    emails: tuple[int, ...]


def is_title(row: Row) -> bool:
    cells = [cell for cell in row.cells if cell]
    if len(cells) != 1 or "@" in cells[0]:
        return False
    return bool(TITLE.fullmatch(cells[0][:200]))


def read_lines(rows: Sequence[Row], notes: bool = True) -> list[ListItem]:
    """With `notes`, the first line may end in a remark, which is left out."""
    marker = BARE_NUMBER if _is_numbered(rows) else MARKER
    rows = [_unpack(row, marker) for row in rows]
    emails = [_emails(row) for row in rows]
    usual, count = Counter(emails).most_common(1)[0]
    is_even = len({len(row.cells) for row in rows}) == 1
    if is_even and count > len(rows) / 2:
        # Whatever sits in a table's column of addresses was meant as one.
        emails = [found or usual for found in emails]
    lines = [
        ListItem(row, _names(row, found), found)
        for row, found in zip(rows, emails, strict=True)
    ]
    if notes and _ends_in_note(lines[0], lines[1:]):
        lines[0] = ListItem(lines[0].row, lines[0].names[:-1], ())
    return lines


def _is_numbered(rows: Sequence[Row]) -> bool:
    """A bare number is numbering only if it counts the lines: "49 Ers" is a team."""
    if len(rows) < 2:
        return False
    return all(row.cells[0].startswith(f"{n} ") for n, row in enumerate(rows, 1))


def _unpack(row: Row, marker: re.Pattern[str]) -> Row:
    """Drops the bullet, splits `Name <email>`, and puts "Jr." back on its name."""
    cells: list[str] = []
    for cell in (marker.sub("", row.cells[0]), *row.cells[1:]):
        name, *email = _split_off_email(cell)
        if cells and SUFFIX.fullmatch(name):
            name = f"{cells.pop()}, {name}"
        cells += [name, *email]
    return Row(row.number, tuple(cells))


def _split_off_email(cell: str) -> tuple[str, ...]:
    if "@" not in cell or len(cell) > 200:
        return (cell,)
    found = NAME_THEN_EMAIL.fullmatch(cell)
    return found.groups() if found else (cell,)


def _emails(row: Row) -> tuple[int, ...]:
    cells = enumerate(row.cells)
    return tuple(index for index, cell in cells if EMAIL_LIKE.search(cell[:200]))


def _names(row: Row, emails: tuple[int, ...]) -> tuple[int, ...]:
    worded = [
        index
        for index, cell in enumerate(row.cells)
        if not (index in emails or is_blank(cell) or NO_WORDS.fullmatch(cell))
    ]
    # What follows the address is a remark, unless the address comes first.
    before_email = [index for index in worded if emails and index < emails[0]]
    return tuple(before_email or worded)


def _ends_in_note(first: ListItem, others: Sequence[ListItem]) -> bool:
    """Whether the first line alone has an extra cell, and that is not a name."""
    if first.emails or not others:
        return False
    most_names = max(1, *(len(line.names) for line in others))
    if len(first.names) <= most_names:
        return False
    words = first.row.cells[first.names[-1]].split()
    looks_like_a_name = 2 <= len(words) <= 3 and all(w[0].isupper() for w in words)
    return not looks_like_a_name
