"""Fixtures and past results from a league's spreadsheet."""

import datetime
import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from league.rules.spreadsheets.cells import (
    is_blank,
    parse_score_pair,
    parse_text,
    parse_whole_number,
)
from league.rules.spreadsheets.columns import Column, words
from league.rules.spreadsheets.dates import (
    parse_date,
    parse_time,
    settle_day_first,
    time_in_date,
)
from league.rules.spreadsheets.errors import SpreadsheetError
from league.rules.spreadsheets.parsing import (
    Parsed,
    RowReader,
    choose_columns,
    finished,
    heading_problem,
    kept_rows,
    stopped,
)
from league.rules.spreadsheets.source import Source
from league.rules.spreadsheets.table import Table, read_table
from league.rules.words import count
from tournaments.rules.imports.game_columns import (
    AT,
    FIXTURE_COLUMNS,
    RESULT_COLUMNS,
    SIDE_SCORES,
    SIDES,
    has_crossed_scores,
    scores_visitor_first,
    winning_side,
    with_at_signs,
    with_date,
    with_inferred_columns,
    with_note,
    with_paired_scores,
    with_sides,
)
from tournaments.rules.outcomes import Kind

NEEDS_TEAMS = "does not show both teams. Use the headings Date, Home and Visitor."
NEEDS_SCORES = (
    "does not show both teams and each one's score. "
    "Use the headings Date, Home, Visitor, Home score and Visitor score."
)


@dataclass(frozen=True, slots=True)
class GameRow:
    line: int
    date: datetime.date | None
    home: str
    visitor: str


@dataclass(frozen=True, slots=True)
class FixtureRow(GameRow):
    time: datetime.time | None = None
    board: str = ""
    week: int | None = None
    venue: str = ""


@dataclass(frozen=True, slots=True)
class ResultRow(GameRow):
    home_score: int
    visitor_score: int
    kind: Kind = Kind.PLAYED
    time: datetime.time | None = None
    week: int | None = None
    venue: str = ""


@dataclass(frozen=True)
class Destination:
    """The names of the stage that is imported into, and of the other stages."""

    stage: str = ""
    others: Collection[str] = ()


ANY_STAGE = Destination()
G = TypeVar("G", bound=GameRow)
# In a list of results, a row with no score is a game still to be played.
SeasonRow = ResultRow | FixtureRow


def read_results(source: Source, into: Destination = ANY_STAGE) -> Parsed[SeasonRow]:
    table = read_table(source, RESULT_COLUMNS)
    if table.header:
        table = with_at_signs(with_date(with_paired_scores(with_sides(table))))
    else:
        table = with_inferred_columns(table, RESULT_COLUMNS)
    mapping, problems = choose_columns(source, table, RESULT_COLUMNS)
    if not _shows_scores(table, mapping):
        problems = [heading_problem(table, NEEDS_SCORES)]
    if problems:
        return stopped(table, mapping, problems)

    winner = winning_side(table, mapping)
    apart = mapping.keys() >= set(SIDE_SCORES)
    visitor_first = not apart and scores_visitor_first(table, mapping)
    if "at" in mapping:
        table = with_note(table, "A team before an @ was read as the visitor.")
    elif winner:
        side = "home team" if winner == "home" else "visitor"
        table = with_note(table, f"Each winner was read as the {side}.")
    elif not apart:
        side = "visitor" if visitor_first else "home team"
        table = with_note(table, f"Each score was read with the {side} first.")

    def read_result(reader: RowReader, game: GameRow) -> SeasonRow:
        kind = reader.read("kind", _result_kind) or Kind.PLAYED
        required = kind is Kind.PLAYED
        score_keys = SIDE_SCORES if apart else ("score",)
        if required and all(_is_unplayed(reader.cells[key]) for key in score_keys):
            return _read_fixture(reader, game)
        if apart:
            home, visitor = _scores_apart(reader, required, winner)
        else:
            home, visitor = _scores_together(reader, required, winner, visitor_first)
        if not reader.problems:
            _check_kind(reader, kind, home, visitor)
        result = ResultRow(
            game.line, game.date, game.home, game.visitor, home, visitor, kind
        )
        result = _with_setting(reader, result)
        return _swapped(result) if reader.cells.get("at", "").lower() in AT else result

    return _read_games(source, table, mapping, RESULT_COLUMNS, read_result, into)


def _is_unplayed(score: str) -> bool:
    return is_blank(score) or score.lower() in ("v", "vs", "vs.", "tbd")


def _with_setting(reader: RowReader, result: ResultRow) -> ResultRow:
    """Adds the time, week and venue, where they can be read.

    A result does not depend on them, and real lists put “Final” or “Wild Card” there.
    """
    lenient = RowReader(reader.row, None, {}, reader.columns)
    lenient.cells = reader.cells
    setting = _read_fixture(lenient, result)
    time = setting.time if result.date else None
    return replace(result, time=time, week=setting.week, venue=setting.venue[:100])


def _swapped(row: ResultRow) -> ResultRow:
    return replace(
        row,
        home=row.visitor,
        visitor=row.home,
        home_score=row.visitor_score,
        visitor_score=row.home_score,
    )


def _shows_scores(table: Table, mapping: Mapping[str, int]) -> bool:
    if not mapping.keys() >= set(SIDES):
        return False
    if mapping.keys() >= set(SIDE_SCORES):
        return not has_crossed_scores(table, mapping)
    return "score" in mapping


def _scores_apart(reader: RowReader, required: bool, winner: str) -> tuple[int, int]:
    home = reader.read("home_score", parse_whole_number, required=required) or 0
    visitor = reader.read("visitor_score", parse_whole_number, required=required) or 0
    behind = {"home": home < visitor, "visitor": visitor < home}
    if winner and behind[winner] and not reader.problems:
        reader.refuse(f"{winner}_score", "is less than the loser's score. Correct one.")
    return home, visitor


def _scores_together(
    reader: RowReader, required: bool, winner: str, visitor_first: bool
) -> tuple[int, int]:
    """The home team's score and the visitor's, from a cell such as 21-14."""
    first, second = reader.read("score", parse_score_pair, required=required) or (0, 0)
    if winner:
        first, second = max(first, second), min(first, second)
        visitor_first = winner == "visitor"
    return (second, first) if visitor_first else (first, second)


def _check_kind(reader: RowReader, kind: Kind, home: int, visitor: int) -> None:
    if kind in (Kind.FORFEIT, Kind.CONCESSION) and home == visitor:
        reader.refuse("kind", "needs a score that shows who won, such as 7-0.")
    elif kind in (Kind.DOUBLE_FORFEIT, Kind.VOID) and (home or visitor):
        reader.refuse("kind", "has no winner, so its score is 0-0.")


def _result_kind(cell: str) -> Kind:
    try:
        return Kind("_".join(words(cell)))
    except ValueError:
        raise SpreadsheetError(
            "is not played, forfeit, double forfeit, concession or void."
        ) from None


def read_fixtures(source: Source, into: Destination = ANY_STAGE) -> Parsed[FixtureRow]:
    table = read_table(source, FIXTURE_COLUMNS)
    if table.header:
        table = with_date(with_sides(table))
    else:
        table = with_inferred_columns(table, FIXTURE_COLUMNS)
    mapping, problems = choose_columns(source, table, FIXTURE_COLUMNS)
    if not mapping.keys() >= set(SIDES):
        problems = [heading_problem(table, NEEDS_TEAMS)]
    if problems:
        return stopped(table, mapping, problems)
    return _read_games(source, table, mapping, FIXTURE_COLUMNS, _read_fixture, into)


def _read_fixture(reader: RowReader, game: GameRow) -> FixtureRow:
    time = reader.read("time", parse_time)
    if game.date and not time:
        time = reader.read("date", time_in_date)
    if time and not game.date and not reader.problems:
        reader.refuse("time", "has no date beside it. Add one, or remove the time.")
    week = reader.read("week", _week)
    board = reader.read("board", parse_text) or ""
    venue = reader.read("venue", parse_text) or ""
    if len(venue) > 100:
        reader.refuse("venue", "is too long. Shorten it to 100 characters or fewer.")
    return FixtureRow(
        game.line, game.date, game.home, game.visitor, time, board, week, venue
    )


def _week(cell: str) -> int:
    week = parse_whole_number(re.sub(r"(?i)^(week|wk|round)\.? ?", "", cell))
    if not 1 <= week <= 999:
        raise SpreadsheetError("is not a week. Count them from 1.")
    return week


def _read_games(
    source: Source,
    table: Table,
    mapping: dict[str, int],
    columns: Sequence[Column],
    read_the_rest: Callable[[RowReader, GameRow], G],
    into: Destination,
) -> Parsed[G]:
    notes = []
    elsewhere = _rows_of_other_stages(table, mapping, into)
    if elsewhere:
        rows = count(len(elsewhere), "row")
        notes.append(f"Left out, for being in a stage other than {into.stage}: {rows}.")
    day_first = source.day_first
    if day_first is None and "date" in mapping:
        day_first = settle_day_first(row.cell(mapping["date"]) for row in table.body)

    games, problems = [], []
    for row in kept_rows(source, table):
        reader = RowReader(row, table.header, mapping, columns)
        is_bye = any(reader.cells[side].casefold() == "bye" for side in SIDES)
        if is_bye or _heads_the_playoffs(row.cells) or row.number in elsewhere:
            continue
        game = read_the_rest(reader, _read_date_and_teams(reader, day_first))
        problems += reader.problems
        if not reader.problems:
            games.append(game)
    return finished(table, mapping, games, problems, notes)


def _heads_the_playoffs(cells: Sequence[str]) -> bool:
    return words(" ".join(cells)) in (["playoffs"], ["postseason"])


def _read_date_and_teams(reader: RowReader, day_first: bool | None) -> GameRow:
    date = reader.read("date", lambda cell: parse_date(cell, day_first))
    home = reader.read("home", parse_text, required=True) or ""
    visitor = reader.read("visitor", parse_text, required=True) or ""
    if home and home.casefold() == visitor.casefold():
        reader.refuse("visitor", "is also the home team. Correct one of the two.")
    return GameRow(reader.row.number, date, home, visitor)


def _rows_of_other_stages(
    table: Table, mapping: Mapping[str, int], into: Destination
) -> set[int]:
    """A Stage column that names none of the tournament's stages is ignored."""
    if "stage" not in mapping:
        return set()
    named = {row.number: words(row.cell(mapping["stage"])) for row in table.body}
    own = words(into.stage)
    if own and own in named.values():
        return {number for number, name in named.items() if name and name != own}
    others = [words(other) for other in into.others]
    return {number for number, name in named.items() if name and name in others}
