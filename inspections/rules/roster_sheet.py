"""Rosters from a sheet, or typed a figure to a line with its words in any order."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import TypeVar

from inspections.rules.rosters import Kind, Piece, Position, Uniform
from league.rules.measures import GRAMS, BadMeasure
from league.rules.spreadsheets.cells import parse_text
from league.rules.spreadsheets.columns import Column
from league.rules.spreadsheets.errors import SpreadsheetError
from league.rules.spreadsheets.grid import Row
from league.rules.spreadsheets.parsing import (
    Parsed,
    RowReader,
    choose_columns,
    heading_problem,
    kept_rows,
    row_problem,
    stopped,
)
from league.rules.spreadsheets.source import Source
from league.rules.spreadsheets.table import read_table

COLUMNS = (
    Column("team", "Team", ("team", "team name", "club", "coach", "coach name")),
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
    ("Team", "Number", "Uniform", "Kind", "Position", "Weight (g)"),
    ("Buzz Kings", 72, "dark", "player", "offensive line", 3.28),
    ("Buzz Kings", 7, "", "triple threat", "", 3.9),
)
UNIFORMS = {
    **dict.fromkeys(("dark", "d", "home", "color", "colour"), (Uniform.DARK,)),
    **dict.fromkeys(("white", "w", "away", "road", "light"), (Uniform.WHITE,)),
    "both": tuple(Uniform),
}
KINDS = {
    "triple_threat_quarterback": Kind.TRIPLE_THREAT,
    **{kind.value: kind for kind in Kind},
    "passer": Kind.THROWER,
    "ttqb": Kind.TRIPLE_THREAT,
}
SHORT = {
    Position.QUARTERBACK: "qb",
    Position.KICKER: "k",
    Position.PUNTER: "p",
    Position.RECEIVER: "wr wide_receiver",
    Position.RUNNING_BACK: "rb fb fullback halfback",
    Position.TIGHT_END: "te",
    Position.H_BACK: "hb",
    Position.OFFENSIVE_LINE: "ol c g t og ot lg rg lt rt center guard tackle",
    Position.DEFENSIVE_LINE: "dl de dt ng nt",
    Position.LINEBACKER: "lb mlb ilb olb",
    Position.CORNERBACK: "cb db",
    Position.SAFETY: "s fs ss",
}
POSITIONS = {
    word: plays
    for plays, short in SHORT.items()
    for word in (plays.value, *short.split())
}
PHRASES = "|".join(
    word.replace("_", "[ _-]") for word in (*KINDS, *POSITIONS) if "_" in word
)
WORD = re.compile(rf"\b(?:{PHRASES})\b|[^\s,;#]+")
WEIGHT = re.compile(r"(?<![\d.])\d+(?:\.\d+ ?(?:g|grams?)?|(?:,\d+)? ?(?:g|grams?))\b")
# No figure comes near these, so a weight outside them has lost its decimal point or is in another unit.
PLAUSIBLE_MG = range(1_000, 10_001)
T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class RosterRow:
    line: int
    team: str
    # A player with no uniform named is two figures, one in each.
    pieces: tuple[Piece, ...]
    weight_mg: int | None = None


def read_rosters(source: Source, uniform: str = "") -> Parsed[RosterRow]:
    table = read_table(source, COLUMNS, lists=True)
    mapping, problems = choose_columns(source, table, COLUMNS)
    free = not table.header and not mapping
    if not free and "number" not in mapping:
        problems = [
            heading_problem(
                table,
                "has no jersey number. Choose the columns, or add the heading Number.",
            )
        ]
    if problems:
        return stopped(table, mapping, problems)
    # A team is often named once, above its figures.
    teams, team, rows = {}, "", []
    for row in table.body:
        teams[row.number] = team = (
            row.cell(mapping["team"]) or team if "team" in mapping else ""
        )
    for row in kept_rows(source, table):
        reader = RowReader(row, table.header, mapping, COLUMNS)
        if free:
            try:
                reader.cells = _sort_words(row)
            except SpreadsheetError as error:
                problems.append(row_problem(row, str(error)))
                continue
        found = _row(reader, uniform)
        found = replace(found, team=found.team or teams[row.number])
        problems += reader.problems
        if not reader.problems:
            rows.append(found)
    return Parsed(tuple(rows), tuple(problems), table, mapping, table.notes)


def _sort_words(row: Row) -> dict[str, str]:
    """Gives each word of a line to the column that it can belong to."""
    text = " ".join(
        re.sub(r"^(\d),(\d+)$", r"\1.\2", cell) for cell in row.cells
    ).lower()[:300]
    weights, words = (
        WEIGHT.findall(text),
        [_key(word) for word in WORD.findall(WEIGHT.sub(" ", text))],
    )
    numbers = [word for word in words if re.fullmatch("'?[0-9]{1,3}", word)]
    if len(numbers) != 1 or len(weights) > 1:
        raise SpreadsheetError(
            "needs exactly one jersey number, and at most one weight, written like 3.28."
        )
    if unknown := [
        word for word in words if word not in (*numbers, *KINDS, *POSITIONS, *UNIFORMS)
    ]:
        raise SpreadsheetError(
            f"has “{unknown[0]}”, which is not a uniform, a kind of figure or a position."
        )
    worn = {uniform for word in words for uniform in UNIFORMS.get(word, ())}
    return {
        "number": numbers[0],
        "uniform": "both" if len(worn) > 1 else next(iter(worn), ""),
        "kind": next((word for word in words if word in KINDS), ""),
        "plays": next((word for word in words if word in POSITIONS), ""),
        "weight": "".join(weights),
    }


def _row(reader: RowReader, usual: str) -> RosterRow:
    number = reader.read("number", _jersey, required=True) or ""
    kind = reader.read(
        "kind",
        lambda cell: _one_of(KINDS, cell, "player, thrower, kicker or triple threat"),
    )
    # With no column for the kind, a thrower is often named where the position goes.
    named = None if kind else KINDS.get(_key(reader.cells.get("plays", "")))
    plays = (
        None
        if named
        else reader.read(
            "plays",
            lambda cell: _one_of(POSITIONS, cell, "a position, such as QB or OL"),
        )
    )
    worn = reader.read(
        "uniform", lambda cell: _one_of(UNIFORMS, cell, "dark, white or both")
    )
    piece = Piece(kind or named or Kind.PLAYER, None, number, plays)
    uniforms = worn or (
        UNIFORMS[usual or "both"] if piece.kind is Kind.PLAYER else (None,)
    )
    weight = reader.read("weight", _weight)
    if weight and len(uniforms) > 1:
        reader.refuse(
            "weight",
            "could be the dark figure's or the white one's. Say which uniform it wears.",
        )
    pieces = tuple(replace(piece, uniform=uniform) for uniform in uniforms)
    return RosterRow(
        reader.row.number, reader.read("team", parse_text) or "", pieces, weight
    )


def _key(text: str) -> str:
    return re.sub("[ -]", "_", text.lower())


def _one_of(known: Mapping[str, T], cell: str, wording: str) -> T:
    if _key(cell) not in known:
        raise SpreadsheetError(f"is not {wording}.")
    return known[_key(cell)]


def _jersey(cell: str) -> str:
    """Kept as text, since 0 and 00 are different numbers."""
    found = re.fullmatch(r"(?:'|#|no\.?)? ?([0-9]{1,3})(?:[.,]0+)?", cell.lower())
    if not found:
        raise SpreadsheetError(
            "is not a jersey number. Write up to three digits, such as 12 or 00."
        )
    return found[1]


def _weight(cell: str) -> int:
    try:
        weight = GRAMS.parse(re.sub(r"(?i)gr(am)?s?\.?$", "g", cell))
    except BadMeasure:
        weight = 0
    if weight not in PLAUSIBLE_MG:
        raise SpreadsheetError(
            "is not between 1 and 10 grams, as a figure is. Write it like 3.28."
        )
    return weight
