"""Fixtures and past results from a league's spreadsheet."""

import datetime
import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from league.rules.spreadsheets.cells import (
    parse_date,
    parse_score_pair,
    parse_text,
    parse_time,
    parse_whole_number,
    settle_day_first,
    time_in_date,
)
from league.rules.spreadsheets.columns import Column, match_headings, words
from league.rules.spreadsheets.contents import contents
from league.rules.spreadsheets.errors import SpreadsheetError
from league.rules.spreadsheets.parsing import (
    Parsed,
    RowReader,
    choose_columns,
    heading_problem,
    kept_rows,
    stopped,
)
from league.rules.spreadsheets.source import Source
from league.rules.spreadsheets.table import Table, read_table
from league.rules.words import count
from tournaments.rules.outcomes import Kind

HOME = ("home", "host")
VISITOR = ("visitor", "away", "visiting", "road", "guest")
TEAM = ("team", "team name", "", "name", "side", "coach", "player")
POINTS = ("score", "points", "pts", "team score", "final score", "final")


def _names(sides: tuple[str, ...], endings: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(f"{side} {ending}" for ending in endings for side in sides)


SCORE = Column("score", "Score", (*POINTS, "result", "final result"))
DATE = Column(
    "date",
    "Date",
    (
        "game date",
        "match date",
        "date played",
        "date",
        "played on",
        "date time",
        "when",
    ),
)
TEAMS = (
    Column("home", "Home", _names(HOME, TEAM)),
    Column("visitor", "Visitor", _names(VISITOR, TEAM)),
)
STAGE = Column("stage", "Stage", ("stage", "stage name"))
RESULT_COLUMNS = (
    DATE,
    *TEAMS,
    Column("home_score", "Home score", _names(HOME, POINTS)),
    Column("visitor_score", "Visitor score", _names(VISITOR, POINTS)),
    SCORE,
    Column(
        "kind",
        "Kind of result",
        ("kind", "result kind", "kind of result", "result type"),
    ),
    STAGE,
)
FIXTURE_COLUMNS = (
    DATE,
    Column(
        "time",
        "Time",
        (
            "time",
            "start time",
            "game time",
            "kickoff",
            "kick off",
            "start",
            "kickoff time",
        ),
    ),
    *TEAMS,
    Column("board", "Board", ("board", "board name", "table")),
    Column("venue", "Venue", ("venue", "location", "where", "place", "site")),
    Column("week", "Week", ("week", "wk", "round", "week number", "matchday")),
    STAGE,
)
RESULT_TEMPLATE = (
    ("Date", "Home", "Visitor", "Home score", "Visitor score"),
    (datetime.date(2026, 1, 10), "Buzz Kings", "Tin Titans", 21, 14),
)
FIXTURE_TEMPLATE = (
    ("Date", "Time", "Home", "Visitor", "Week", "Venue"),
    (
        datetime.date(2027, 1, 9),
        datetime.time(19, 30),
        "Buzz Kings",
        "Tin Titans",
        1,
        "Fire Hall",
    ),
)
NEEDS_TEAMS = "does not show both teams. Choose the columns, or use the headings Date, Home and Visitor."
NEEDS_SCORES = (
    "does not show both teams and their scores. Choose the columns, "
    "or use the headings Date, Home, Visitor, Home score and Visitor score."
)


@dataclass(frozen=True, slots=True)
class GameRow:
    line: int
    date: datetime.date | None
    home: str
    visitor: str


@dataclass(frozen=True, slots=True)
class ResultRow(GameRow):
    home_score: int
    visitor_score: int
    kind: Kind = Kind.PLAYED


@dataclass(frozen=True, slots=True)
class FixtureRow(GameRow):
    time: datetime.time | None = None
    board: str = ""
    week: int | None = None
    venue: str = ""


@dataclass(frozen=True)
class Destination:
    """The stage that a sheet goes into, and the tournament's other stages, by name."""

    stage: str = ""
    others: Collection[str] = ()


ANY_STAGE = Destination()
G = TypeVar("G", bound=GameRow)
Basics = tuple[int, datetime.date | None, str, str]


def read_results(source: Source, into: Destination = ANY_STAGE) -> Parsed[ResultRow]:
    table = read_table(source, RESULT_COLUMNS)
    table = _pair_scores(table) if table.header else _infer(table, RESULT_COLUMNS)
    mapping, problems = choose_columns(source, table, RESULT_COLUMNS)
    apart = {"home_score", "visitor_score"} <= mapping.keys()
    if not ({"home", "visitor"} <= mapping.keys() and (apart or "score" in mapping)):
        problems = [heading_problem(table, NEEDS_SCORES)]
    if problems:
        return stopped(table, mapping, problems)
    visitor_first = not apart and _visitor_first(table, mapping)
    if not apart:
        note = f"Each score was read with the {'visitor' if visitor_first else 'home team'} first."
        table = replace(table, notes=(*table.notes, note))

    def result(reader: RowReader, basics: Basics) -> ResultRow:
        kind = reader.read("kind", _result_kind) or Kind.PLAYED
        home, visitor = _scores(reader, apart, kind is Kind.PLAYED)[
            :: -1 if visitor_first else 1
        ]
        if kind is not Kind.PLAYED and not reader.problems:
            if kind in (Kind.FORFEIT, Kind.CONCESSION) and home == visitor:
                reader.refuse("kind", "needs a score that shows who won, such as 7-0.")
            elif kind in (Kind.DOUBLE_FORFEIT, Kind.VOID) and (home or visitor):
                reader.refuse("kind", "has no winner, so its score is 0-0.")
        return ResultRow(*basics, home, visitor, kind)

    return _read_games(source, table, mapping, RESULT_COLUMNS, result, into)


def read_fixtures(source: Source, into: Destination = ANY_STAGE) -> Parsed[FixtureRow]:
    table = read_table(source, FIXTURE_COLUMNS)
    table = table if table.header else _infer(table, FIXTURE_COLUMNS)
    mapping, problems = choose_columns(source, table, FIXTURE_COLUMNS)
    if not {"home", "visitor"} <= mapping.keys():
        problems = [heading_problem(table, NEEDS_TEAMS)]
    if problems:
        return stopped(table, mapping, problems)
    return _read_games(source, table, mapping, FIXTURE_COLUMNS, _fixture, into)


def _fixture(reader: RowReader, basics: Basics) -> FixtureRow:
    dated = basics[1] is not None
    time = reader.read("time", parse_time) or (
        reader.read("date", time_in_date) if dated else None
    )
    if time and not dated and not reader.problems:
        reader.refuse("time", "has no date beside it. Add one, or remove the time.")
    week = reader.read(
        "week",
        lambda cell: parse_whole_number(re.sub(r"(?i)^(week|wk|round)\.? ?", "", cell)),
    )
    if week is not None and not 1 <= week <= 999:
        reader.refuse("week", "is not a week. Count them from 1.")
    board, venue = (reader.read(key, parse_text) or "" for key in ("board", "venue"))
    if len(venue) > 100:
        reader.refuse("venue", "is too long. Shorten it to 100 characters or fewer.")
    return FixtureRow(*basics, time, board, week, venue)


def _read_games(
    source: Source,
    table: Table,
    mapping: dict[str, int],
    columns: Sequence[Column],
    finish: Callable[[RowReader, Basics], G],
    into: Destination,
) -> Parsed[G]:
    notes = list(table.notes)
    elsewhere = _rows_of_other_stages(table, mapping, into)
    if elsewhere:
        notes.append(
            f"Left out, for being in a stage other than {into.stage}: {count(len(elsewhere), 'row')}."
        )
    day_first, games, problems = source.day_first, [], []
    if day_first is None and "date" in mapping:
        day_first = settle_day_first(row.cell(mapping["date"]) for row in table.body)
    for row in kept_rows(source, table):
        if row.number in elsewhere:
            continue
        reader = RowReader(row, table.header, mapping, columns)
        if "bye" in (reader.cells[side].casefold() for side in ("home", "visitor")):
            continue
        date = reader.read("date", lambda cell: parse_date(cell, day_first))
        home, visitor = (
            reader.read(key, parse_text, required=True) or ""
            for key in ("home", "visitor")
        )
        if home and home.casefold() == visitor.casefold():
            reader.refuse("visitor", "is also the home team. Correct one of the two.")
        game = finish(reader, (row.number, date, home, visitor))
        problems += reader.problems
        if not reader.problems:
            games.append(game)
    return Parsed(tuple(games), tuple(problems), table, mapping, tuple(notes))


def _rows_of_other_stages(
    table: Table, mapping: Mapping[str, int], into: Destination
) -> set[int]:
    """A Stage column that names none of the tournament's stages means something else, and is ignored."""
    if "stage" not in mapping:
        return set()
    named = {row.number: words(row.cell(mapping["stage"])) for row in table.body}
    own = words(into.stage)
    if own and own in named.values():
        return {number for number, name in named.items() if name and name != own}
    others = [words(other) for other in into.others]
    return {number for number, name in named.items() if name and name in others}


def _result_kind(cell: str) -> Kind:
    try:
        return Kind("_".join(words(cell)))
    except ValueError:
        raise SpreadsheetError(
            "is not played, forfeit, double forfeit, concession or void."
        ) from None


def _scores(reader: RowReader, apart: bool, required: bool) -> tuple[int, ...]:
    if apart:
        keys = ("home_score", "visitor_score")
        return tuple(
            reader.read(key, parse_whole_number, required=required) or 0 for key in keys
        )
    return reader.read("score", parse_score_pair, required=required) or (0, 0)


def _visitor_first(table: Table, mapping: Mapping[str, int]) -> bool:
    """One cell gives the scores in the order of the teams' columns, unless its heading says otherwise."""
    sides = [
        word
        for word in words(table.headings[mapping["score"]])
        if word in HOME + VISITOR
    ]
    return sides[0] in VISITOR if sides else mapping["visitor"] < mapping["home"]


def _pair_scores(table: Table) -> Table:
    """Two columns both headed "Score" belong to the teams in the order those appear."""
    mapping = {key: index for key, index in table.mapping.items() if key != "score"}
    scores = [
        i
        for i, heading in enumerate(table.headings)
        if match_headings([heading], [SCORE]).exact
    ]
    if not {"home_score", "visitor_score"} <= mapping.keys():
        if len(scores) != 2 or not {"home", "visitor"} <= mapping.keys():
            return table
        # "Score" and "Result" are one cell and a verdict, not a cell for each side.
        if not all(contents(table, index) == "number" for index in scores):
            return table
        sides = sorted(("home", "visitor"), key=mapping.__getitem__)
        mapping |= {
            f"{side}_score": index for side, index in zip(sides, scores, strict=True)
        }
    return replace(
        table,
        mapping=mapping,
        rivals={k: i for k, i in table.rivals.items() if k != "score"},
    )


def _infer(table: Table, columns: Sequence[Column]) -> Table:
    kinds = [contents(table, index) for index in range(len(table.headings))]
    if SCORE not in columns:
        # 19:30 could be a score, but fixtures have none.
        kinds = ["time" if kind == "pair" else kind for kind in kinds]
    wanted = {
        "date": ("date",),
        "name": ("home", "visitor"),
        "number": ("home_score", "visitor_score"),
        "pair": ("score",),
        "time": ("time",),
    }
    mapping: dict[str, int] = {}
    for kind, keys in wanted.items():
        indexes = [index for index, found in enumerate(kinds) if found == kind]
        if len(indexes) == len(keys) and set(keys) <= {
            column.key for column in columns
        }:
            mapping |= dict(zip(keys, indexes, strict=True))
    note = "No headings were recognised, so the first team on each row was read as the home team."
    return replace(table, mapping=mapping, notes=(*table.notes, note))
