"""A list of people with no headings, where each line has to speak for itself."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from league.rules.spreadsheets.cells import is_blank
from league.rules.spreadsheets.grid import Row

MARKER = re.compile(
    r"^(?:[•·▪◦●]|[-–—*] |#\d{1,4}[.):]? |\(?\d{1,4}(?:[.)](?!\d)|:? [-–] |: )) ?"
)
COUNT = re.compile(r"^\d+ (?:[-–] )?")
NAME_THEN_EMAIL = re.compile(
    r'"?([^@<>]*?[^-–:@<>" ])"?(?:[-–: ]* [<(]?|<)([^\s<>()]+@[^\s<>()]+)[>)]?'
)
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
    return (
        len(cells) == 1
        and "@" not in cells[0]
        and bool(TITLE.fullmatch(cells[0][:200]))
    )


def read_lines(rows: Sequence[Row]) -> list[ListItem]:
    # A bare number is numbering only if it counts the lines: "49 Ers" is a team.
    counted = len(rows) > 1 and all(
        row.cells[0].startswith(f"{n} ") for n, row in enumerate(rows, 1)
    )
    rows = [_unpack(row, COUNT if counted else MARKER) for row in rows]
    emails = [
        tuple(i for i, cell in enumerate(row.cells) if EMAIL_LIKE.search(cell[:200]))
        for row in rows
    ]
    usual, count = Counter(emails).most_common(1)[0]
    if count > len(rows) / 2 and len({len(row.cells) for row in rows}) == 1:
        # In an even table, whatever sits in the column of addresses was meant as one.
        emails = [found or usual for found in emails]
    lines = [
        ListItem(row, _names(row, found), found)
        for row, found in zip(rows, emails, strict=True)
    ]
    if _ends_in_note(lines[0], lines[1:]):
        lines[0] = ListItem(lines[0].row, lines[0].names[:-1], ())
    return lines


def _unpack(row: Row, marker: re.Pattern[str]) -> Row:
    """Drops the bullet, parts `Name <email>`, and puts "Jr." back on its name."""
    cells: list[str] = []
    for cell in (marker.sub("", row.cells[0]), *row.cells[1:]):
        both = (
            NAME_THEN_EMAIL.fullmatch(cell)
            if "@" in cell and len(cell) <= 200
            else None
        )
        name, *email = both.groups() if both else (cell,)
        if cells and SUFFIX.fullmatch(name):
            name = f"{cells.pop()}, {name}"
        cells += [name, *email]
    return Row(row.number, tuple(cells))


def _names(row: Row, emails: tuple[int, ...]) -> tuple[int, ...]:
    # Numbering, timestamps and phone numbers have no word in them.
    worded = [
        index
        for index, cell in enumerate(row.cells)
        if index not in emails
        and not is_blank(cell)
        and not re.fullmatch(r"[\W\d]*+([AP]M)?", cell)
    ]
    # What follows the address is a remark, unless the address comes first.
    return tuple([index for index in worded if emails and index < emails[0]] or worded)


def _ends_in_note(first: ListItem, others: Sequence[ListItem]) -> bool:
    if (
        first.emails
        or not others
        or len(first.names) <= max(1, *(len(line.names) for line in others))
    ):
        return False
    words = first.row.cells[first.names[-1]].split()
    return not (2 <= len(words) <= 3 and all(word[0].isupper() for word in words))
