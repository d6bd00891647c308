"""Past results from a league's spreadsheet."""

import datetime
import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace

from league.rules.sheets.cells import (
    parse_date,
    parse_score_pair,
    parse_text,
    parse_whole_number,
    settle_day_first,
)
from league.rules.sheets.columns import Column, match_headings, words
from league.rules.sheets.errors import SheetError
from league.rules.sheets.sheet import RowReader, Sheet, rival_problems, row_problem
from league.rules.sheets.table import Table, check_mapping, read_table

HOME = ("home", "host")
VISITOR = ("visitor", "away", "visiting", "road", "guest")
TEAM = ("team", "team name", "", "name", "side", "coach", "player")
POINTS = ("score", "points", "pts", "team score", "final score", "final")


def _names(sides: tuple[str, ...], endings: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(f"{side} {ending}" for ending in endings for side in sides)


SCORE = Column("score", "Score", (*POINTS, "result", "final result"))
COLUMNS = (
    Column(
        "date", "Date", ("game date", "match date", "date played", "date", "played on", "date time", "when")
    ),
    Column("home", "Home", _names(HOME, TEAM)),
    Column("visitor", "Visitor", _names(VISITOR, TEAM)),
    Column("home_score", "Home score", _names(HOME, POINTS)),
    Column("visitor_score", "Visitor score", _names(VISITOR, POINTS)),
    SCORE,
)
NEEDS_COLUMNS = (
    "does not show both teams and their scores. Choose the columns, "
    "or use the headings Date, Home, Visitor, Home score and Visitor score."
)


@dataclass(frozen=True, slots=True)
class ResultRow:
    line: int
    date: datetime.date | None
    home: str
    visitor: str
    home_score: int
    visitor_score: int


def read_results(
    data: bytes | str, *, mapping: Mapping[str, int] | None = None, day_first: bool | None = None
) -> Sheet[ResultRow]:
    """A `mapping` replaces the whole match, so a column left out of it is not read."""
    table = read_table(data, COLUMNS)
    if mapping is None:
        table = _pair_scores(table) if table.header else _infer(table)
        mapping, problems = table.mapping, rival_problems(table, COLUMNS)
    else:
        check_mapping(mapping, table, COLUMNS)
        problems = []
    apart = {"home_score", "visitor_score"} <= mapping.keys()
    if not ({"home", "visitor"} <= mapping.keys() and (apart or "score" in mapping)):
        problems = [row_problem(table.header or table.body[0], NEEDS_COLUMNS)]
    if problems:
        return Sheet((), tuple(problems), table.headings, dict(mapping), table.notes)

    if day_first is None and "date" in mapping:
        day_first = settle_day_first(row.cell(mapping["date"]) for row in table.body)
    notes = list(table.notes)
    visitor_first = not apart and _visitor_first(table, mapping)
    if not apart:
        notes.append(f"Each score was read with the {'visitor' if visitor_first else 'home team'} first.")
    results = []
    for row in table.body:
        reader = RowReader(row, table.header, mapping, COLUMNS)
        date = reader.read("date", lambda cell: parse_date(cell, day_first))
        home, visitor = (reader.read(key, parse_text, required=True) or "" for key in ("home", "visitor"))
        if home and home.casefold() == visitor.casefold():
            reader.refuse("visitor", "is also the home team. Correct one of the two.")
        scores = _scores(reader, apart=apart)
        problems += reader.problems
        if not reader.problems:
            home_score, visitor_score = reversed(scores) if visitor_first else scores
            results.append(ResultRow(row.number, date, home, visitor, home_score, visitor_score))
    return Sheet(tuple(results), tuple(problems), table.headings, dict(mapping), tuple(notes))


def _scores(reader: RowReader, *, apart: bool) -> tuple[int, ...]:
    if apart:
        keys = ("home_score", "visitor_score")
        return tuple(reader.read(key, parse_whole_number, required=True) or 0 for key in keys)
    return reader.read("score", parse_score_pair, required=True) or ()


def _visitor_first(table: Table, mapping: Mapping[str, int]) -> bool:
    """One cell gives the scores in the order of the teams' columns, unless its heading says otherwise."""
    sides = [word for word in words(table.headings[mapping["score"]]) if word in HOME + VISITOR]
    return sides[0] in VISITOR if sides else mapping["visitor"] < mapping["home"]


def _pair_scores(table: Table) -> Table:
    """Two columns both headed "Score" belong to the teams in the order those appear."""
    mapping = {key: index for key, index in table.mapping.items() if key != "score"}
    scores = [i for i, heading in enumerate(table.headings) if match_headings([heading], [SCORE]).exact]
    if not {"home_score", "visitor_score"} <= mapping.keys():
        if len(scores) != 2 or not {"home", "visitor"} <= mapping.keys():
            return table
        # "Score" and "Result" are one cell and a verdict, not a cell for each side.
        if not all(_kind(table, index) == "number" for index in scores):
            return table
        sides = sorted(("home", "visitor"), key=mapping.__getitem__)
        mapping |= {f"{side}_score": index for side, index in zip(sides, scores, strict=True)}
    return replace(table, mapping=mapping, rivals={k: i for k, i in table.rivals.items() if k != "score"})


def _infer(table: Table) -> Table:
    kinds = [_kind(table, index) for index in range(len(table.headings))]
    wanted = {
        "date": ("date",),
        "name": ("home", "visitor"),
        "number": ("home_score", "visitor_score"),
        "pair": ("score",),
    }
    mapping: dict[str, int] = {}
    for kind, keys in wanted.items():
        indexes = [index for index, found in enumerate(kinds) if found == kind]
        if len(indexes) == len(keys):
            mapping |= dict(zip(keys, indexes, strict=True))
    note = "No headings were recognised, so the first team on each row was read as the home team."
    return replace(table, mapping=mapping, notes=(*table.notes, note))


def _kind(table: Table, index: int) -> str:
    """What most of a column's first cells hold."""
    kinds = Counter(_cell_kind(row.cell(index)) for row in table.body[:50] if row.cell(index))
    return max(kinds, key=kinds.__getitem__, default="")


def _cell_kind(cell: str) -> str:
    if re.match(r"\d+[-/.]\d+[-/.]\d", cell):
        return "date"
    for kind, parse in (("date", parse_date), ("number", parse_whole_number), ("pair", parse_score_pair)):
        try:
            parse(cell)
        except SheetError:
            continue
        return kind
    return "name"
