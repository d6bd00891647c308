"""Rosters from a spreadsheet, or typed a figure to a line in any order of words."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import TypeVar

from inspections.rules.roster_words import (
    KINDS,
    POSITIONS,
    UNIFORMS,
    position_key,
    word_key,
)
from inspections.rules.rosters import Kind, Piece, Position, Uniform
from league.rules.measures import GRAMS, BadMeasure
from league.rules.spreadsheets.cells import parse_text, plain
from league.rules.spreadsheets.columns import Column
from league.rules.spreadsheets.errors import SpreadsheetError
from league.rules.spreadsheets.grid import Row
from league.rules.spreadsheets.parsing import (
    Parsed,
    RowReader,
    choose_columns,
    finished,
    heading_problem,
    kept_rows,
    row_problem,
    stopped,
)
from league.rules.spreadsheets.source import Source
from league.rules.spreadsheets.table import Table, read_table

COLUMNS = (
    Column(
        "team",
        "Team",
        ("team", "team name", "club", "franchise", "coach", "coach name", "owner"),
    ),
    Column(
        "number",
        "Number",
        ("jersey number", "jersey no", "number", "no", "num", "jersey", "shirt number"),
    ),
    Column(
        "uniform",
        "Uniform",
        (
            "uniform",
            "uniform colour",
            "uniform color",
            "jersey colour",
            "jersey color",
            "colour",
            "color",
            "kit",
        ),
    ),
    Column("name", "Name", ("player name", "player", "name", "full name")),
    Column("kind", "Kind", ("kind", "type", "figure type", "figure kind")),
    Column("plays", "Position", ("position", "pos", "plays")),
    Column(
        "weight",
        "Weight",
        (
            "weight",
            "weight g",
            "weight grams",
            "weight in grams",
            "grams",
            "wt",
            "mass",
        ),
    ),
)
TEMPLATE = (
    ("Team", "Number", "Name", "Uniform", "Kind", "Position", "Weight (g)"),
    ("Buzz Kings", 72, "Al Crane", "dark", "player", "offensive line", 3.28),
    ("Buzz Kings", 7, "Lee Barr", "", "triple threat", "", 3.9),
)
# In a typed line, a phrase such as "tight end" is one word. The longest is tried first.
PHRASES = [
    word.replace("_", "[ _-]")
    for word in sorted([*KINDS, *POSITIONS], key=len, reverse=True)
    if "_" in word
]
WORD = re.compile(rf"\b(?:{'|'.join(PHRASES)})\b|[^\s,;#]+")
WEIGHT = re.compile(r"(?<![\d.])\d+(?:\.\d+ ?(?:g|grams?)?|(?:,\d+)? ?(?:g|grams?))\b")
# A weight outside these has lost its decimal point, or is in another unit.
PLAUSIBLE_MG = range(1_000, 10_001)
LONGEST_NAME = 60
# Two or more words in a row, each with a letter first.
WORDS_IN_A_ROW = re.compile(r"(?<!\S)[^\W\d][^\s\d,;]*(?: [^\W\d][^\s\d,;]*)+")
T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class RosterRow:
    line: int
    team: str
    # A player with no uniform named is two figures, one in each.
    pieces: tuple[Piece, ...]
    weight_mg: int | None = None
    name: str = ""


def read_rosters(source: Source, uniform: str = "") -> Parsed[RosterRow]:
    table = read_table(source, COLUMNS, lists=True)
    mapping, problems = choose_columns(source, table, COLUMNS)
    typed_lines = not table.header and not mapping
    if not typed_lines and "number" not in mapping:
        complaint = "has no jersey number. Add the heading Number."
        problems = [heading_problem(table, complaint)]
    if problems:
        return stopped(table, mapping, problems)
    teams = _team_of_each_row(table, mapping)
    rows = []
    for row in kept_rows(source, table):
        reader = RowReader(row, table.header, mapping, COLUMNS)
        if typed_lines:
            try:
                reader.cells = _sort_words(row)
            except SpreadsheetError as error:
                problems.append(row_problem(row, str(error)))
                continue
        reader.cells["team"] = teams.get(row.number, "")
        roster_row = _read_row(reader, uniform)
        problems += reader.problems
        if not reader.problems:
            rows.append(roster_row)
    return finished(table, mapping, rows, problems)


def _team_of_each_row(table: Table, mapping: Mapping[str, int]) -> dict[int, str]:
    """A team is often named once, above its figures."""
    if "team" not in mapping:
        return {}
    teams = {}
    team = ""
    for row in table.body:
        team = row.cell(mapping["team"]) or team
        teams[row.number] = team
    return teams


def _sort_words(row: Row) -> dict[str, str]:
    """Gives each word of a line to the column that it can belong to."""
    cells = [re.sub(r"^(\d),(\d+)$", r"\1.\2", cell) for cell in row.cells]
    name = next(filter(None, map(_name_in, cells)), "")
    text = " ".join(cells).replace(name, "", 1).lower()[:300]
    weights = WEIGHT.findall(text)
    words = [word_key(word) for word in WORD.findall(WEIGHT.sub(" ", text))]
    numbers = [word for word in words if re.fullmatch("'?[0-9]{1,3}", word)]
    if len(numbers) != 1 or len(weights) > 1:
        raise SpreadsheetError(
            "needs exactly one jersey number, and at most one weight, like 3.28."
        )
    kinds = [word for word in words if word in KINDS]
    positions = [word for word in words if position_key(word) in POSITIONS]
    for word in words:
        if word not in (*numbers, *kinds, *positions, *UNIFORMS):
            raise SpreadsheetError(
                f"has “{word}”, which is not a jersey color, a kind of figure or a "
                "position."
            )
    worn = {uniform for word in words for uniform in UNIFORMS.get(word, ())}
    return {
        "number": numbers[0],
        "uniform": "both" if len(worn) > 1 else "".join(worn),
        "kind": kinds[0] if kinds else "",
        "plays": positions[0] if positions else "",
        "weight": "".join(weights),
        "name": name,
    }


def _name_in(text: str) -> str:
    """A name has a capital on each word, which tells it from a mistyped position."""
    for run in WORDS_IN_A_ROW.findall(text[:300]):
        words = run.split()
        while len(words) > 2 and _is_known(words[0]):
            words.pop(0)
        # “Reggie White” keeps its White, but “Reggie White Dark” loses its Dark.
        while len(words) > 2 and _is_known(words[-1]):
            words.pop()
        capitalized = all(word[0].isupper() for word in words)
        # One word beside a position in capitals, as in “Drak QB”, is a slip.
        is_code = any(word.isupper() and _is_known(word) for word in words)
        phrase = word_key(" ".join(words))
        is_phrase = phrase in KINDS or phrase in POSITIONS
        if capitalized and not (is_code or is_phrase or all(map(_is_known, words))):
            return " ".join(words)
    return ""


def _is_known(word: str) -> bool:
    key = word_key(word)
    return key in KINDS or key in UNIFORMS or position_key(word) in POSITIONS


def _read_row(reader: RowReader, usual_uniform: str) -> RosterRow:
    team = reader.read("team", parse_text) or ""
    number = reader.read("number", _jersey, required=True) or ""
    kind = reader.read("kind", _kind)
    position_cell = word_key(reader.cells.get("plays", ""))
    plays = None
    if not kind and position_cell in KINDS:
        # A thrower is often named where the position goes.
        kind = KINDS[position_cell]
    else:
        plays = reader.read("plays", _position)
    piece = Piece(kind or Kind.PLAYER, None, number, plays)

    uniforms = reader.read("uniform", _uniforms) or ()
    if not uniforms and piece.kind is Kind.PLAYER:
        uniforms = UNIFORMS[usual_uniform or "both"]
    weight = reader.read("weight", _weight)
    if weight and len(uniforms) > 1 and not reader.problems:
        complaint = (
            "could be the dark figure's or the white one's. Give its jersey color."
        )
        reader.refuse("weight", complaint)
    pieces = tuple(replace(piece, uniform=uniform) for uniform in uniforms)
    name = reader.read("name", parse_text) or ""
    if len(name) > LONGEST_NAME:
        reader.refuse("name", f"is too long. Keep to {LONGEST_NAME} characters.")
    return RosterRow(reader.row.number, team, pieces or (piece,), weight, name)


def _kind(cell: str) -> Kind:
    return _look_up(KINDS, word_key(cell), "player, thrower, kicker or triple threat")


def _position(cell: str) -> Position | None:
    return _look_up(POSITIONS, position_key(cell), "a position, such as QB or OL")


def _uniforms(cell: str) -> tuple[Uniform, ...]:
    return _look_up(UNIFORMS, word_key(cell), "dark, white or both")


def _look_up(known: Mapping[str, T], key: str, wording: str) -> T:
    if key not in known:
        raise SpreadsheetError(f"is not {wording}.")
    return known[key]


def _jersey(cell: str) -> str:
    """Kept as text, since 0 and 00 are different numbers."""
    found = re.fullmatch(r"(?:'|#|no\.?)? ?([0-9]{1,3})(?:[.,]0+)?", plain(cell))
    if not found:
        raise SpreadsheetError(
            "is not a jersey number. Write up to three digits, such as 12 or 00."
        )
    return found[1]


def _weight(cell: str) -> int:
    try:
        weight = GRAMS.parse(re.sub(r"gr(am)?s?\.?$", "g", plain(cell)))
    except BadMeasure:
        weight = 0
    if weight not in PLAUSIBLE_MG:
        raise SpreadsheetError(
            "is not between 1 and 10 grams, as a figure is. Write it like 3.28."
        )
    return weight
