"""Reads an offense chart from the rows of a sheet, laid out either way round."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import zip_longest

from games.rules.strategy.cells import PENALTIES, Cell, Punt, read_cell, read_punt

PLAYS = tuple(str(number) for number in range(1, 21))
CARDS = tuple("ABCDEFGHIJ")
PUNT, NAME = "punt", "name"
LONGEST_NAME = 40
# A chart is looked for in this many rows and columns.
REACH = 60
# Such as "7", "Play 7" or "7. Screen".
PLAY_HEADING = re.compile(r"(?:play *#?)?0?([0-9]{1,2})(?:[ .:)–-]+(.*))?", re.I)
CARD_HEADING = re.compile(r"(?:card |defen[cs]e )?([A-J])(?:[ .:)–-]+(.*))?", re.I)
OTHER_HEADING = re.compile(r"(?:play |card |defen[cs]e )?(punt|name)s?", re.I)

Rows = Sequence[Sequence[str]]


class BadPlayChart(ValueError):
    def __init__(self, *faults: str) -> None:
        super().__init__(" ".join(faults))
        self.faults = faults


@dataclass(frozen=True)
class PlayChart:
    name: str
    cells: Mapping[str, Mapping[str, Cell]]  # By play, then by card.
    punts: Mapping[str, Punt]  # By card.
    names: Mapping[str, str]  # Of the plays and cards that have one.

    @cached_property
    def passes(self) -> set[str]:
        """A play counts as a pass if it can be incomplete, intercepted or sacked."""
        return {
            play
            for play, row in self.cells.items()
            if any(cell.is_thrown for cell in row.values())
        }

    def as_rows(self) -> list[list[str]]:
        """In the form that `read_chart` reads back."""
        rows = [
            ["Defense", *PLAYS, "Punt", "Name"],
            ["Name", *(self.names.get(play, "") for play in PLAYS), "", ""],
        ]
        for card in CARDS:
            cells = [str(self.cells[play][card]) for play in PLAYS]
            rows.append([card, *cells, str(self.punts[card]), self.names.get(card, "")])
        return rows


def read_chart(name: str, rows: Rows, usual_punts: Mapping[str, Punt]) -> PlayChart:
    """`usual_punts` serve if the sheet has none. Raises `BadPlayChart`."""
    table = _table(rows)
    columns, play_names = _places(table[0], PLAY_HEADING, PLAYS, "play")
    lines, card_names = _places([row[0] for row in table], CARD_HEADING, CARDS, "card")
    if NAME in lines:
        play_names |= {play: table[lines[NAME]][columns[play]] for play in PLAYS}
    if NAME in columns:
        card_names |= {card: table[lines[card]][columns[NAME]] for card in CARDS}
    names = {
        call: text[:LONGEST_NAME]
        for call, text in (play_names | card_names).items()
        if text
    }

    cells: dict[str, dict[str, Cell]] = {play: {} for play in PLAYS}
    punts, faults = dict(usual_punts), []
    for card in CARDS:
        row = table[lines[card]]
        for play in PLAYS:
            text = row[columns[play]]
            try:
                cells[play][card] = read_cell(text)
            except ValueError:
                faults.append(_fault(f"Card {card}, play {play}", text))
        if PUNT in columns:
            text = row[columns[PUNT]]
            try:
                punts[card] = read_punt(text)
            except ValueError:
                faults.append(_fault(f"Card {card}, punt", text))
    if faults:
        raise BadPlayChart(*faults)
    for play in PLAYS:
        row_of_play = cells[play].values()
        if all(cell.kind in PENALTIES and not cell.declined for cell in row_of_play):
            raise BadPlayChart(
                f"Play {play} is a penalty against every card, so a down might never "
                "end."
            )
    return PlayChart(name, cells, punts, names)


def _fault(place: str, text: str) -> str:
    if not text:
        return f"{place}: the cell is empty."
    return f"{place}: “{text[:LONGEST_NAME]}” cannot be read."


def _turned(rows: Rows) -> list[Sequence[str]]:
    return list(zip_longest(*rows, fillvalue=""))


def _table(rows: Rows) -> Rows:
    """The sheet from its corner cell on, with the plays across the top."""
    columns = _turned([row[:REACH] for row in rows[:REACH]])
    best: Rows = []
    most = 0
    for sheet in (_turned(columns), columns):
        top, plays = _fullest(sheet, PLAY_HEADING, PLAYS)
        left, cards = _fullest(_turned(sheet[top + 1 :]), CARD_HEADING, CARDS)
        if plays and cards and plays + cards > most:
            best, most = [row[left:] for row in sheet[top:]], plays + cards
    if not best:
        raise BadPlayChart(
            "This does not look like a play chart. Put the cards A to J down the side "
            "and the plays 1 to 20 across the top, or the other way around."
        )
    return best


def _fullest(
    rows: Rows, heading: re.Pattern[str], calls: Sequence[str]
) -> tuple[int, int]:
    """The first row that names the most of the calls, and how many it names."""
    best = most = 0
    for place, row in enumerate(rows):
        named = {found[1].upper() for found in map(heading.fullmatch, row) if found}
        count = len(named.intersection(calls))
        if count > most:
            best, most = place, count
    return best, most


def _places(
    headings: Sequence[str], pattern: re.Pattern[str], calls: Sequence[str], noun: str
) -> tuple[dict[str, int], dict[str, str]]:
    """Where each call is, and any name that follows it in its heading."""
    places: dict[str, int] = {}
    names: dict[str, str] = {}
    # The corner cell may say anything.
    for place, heading in enumerate(headings[1:], 1):
        other, found = OTHER_HEADING.fullmatch(heading), pattern.fullmatch(heading)
        if other:
            places[other[1].lower()] = place
        # Once all are found, a line such as "I - incomplete" is only a note.
        elif found and found[1].upper() in calls and len(names) < len(calls):
            call = found[1].upper()
            if call in places:
                raise BadPlayChart(f"The chart has {noun} {call} twice.")
            places[call], names[call] = place, found[2] or ""
    missing = [call for call in calls if call not in places]
    if missing:
        raise BadPlayChart(f"The chart has no {noun} {', '.join(missing)}.")
    return places, names
