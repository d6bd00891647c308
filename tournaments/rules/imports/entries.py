"""Teams from a sign-up spreadsheet, a pasted list or a schedule."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from league.rules.names import name_key
from league.rules.spreadsheets.cells import parse_email, parse_text, parse_whole_number
from league.rules.spreadsheets.columns import Column
from league.rules.spreadsheets.lists import ListItem, is_title, read_lines
from league.rules.spreadsheets.parsing import (
    Parsed,
    Problem,
    RowReader,
    choose_columns,
    finished,
    heading_problem,
    kept_rows,
    problem,
    row_problem,
    stopped,
)
from league.rules.spreadsheets.source import Source
from league.rules.spreadsheets.table import Table, excerpt, read_table, with_columns
from tournaments.rules.imports.entry_columns import COLUMNS
from tournaments.rules.imports.game_columns import RESULT_COLUMNS, SIDES, with_sides
from tournaments.rules.imports.registration_columns import PAID, Paid, parse_paid

NAME_KEYS = {"team", "coach", "first_name", "last_name"}
# These are also shown where there is no way to choose the columns.
ADD_HEADINGS = "Add a first row of headings, such as “Team, Coach, Email”."
CROWDED = f"has more than one team, coach and email. {ADD_HEADINGS}"


SOLITAIRE_LINE = ("team", "division", "conference")
# Such as “AFC North”, “Eastern Conference”, “Division 2” or “Old Timers:”.
DIVISION_HEADING = re.compile(
    r"(([an]f[cl]) )?(east|west|north|south|central)(ern)?|[an]f[cl]"
    r"|.+ (division|conference)|division \w+|.+:",
    re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class EntryRow:
    line: int
    team: str = ""
    coach: str = ""
    email: str = ""
    seed: int | None = None
    division: str = ""
    conference: str = ""
    paid: Paid | None = None
    # By the key of each question's column.
    answers: Mapping[str, str] = field(default_factory=dict)


def read_solitaire_teams(
    source: Source, more: Sequence[Column] = ()
) -> Parsed[EntryRow]:
    """Nobody else plays, so a line with no headings is a team and its division."""
    table = read_table(source, COLUMNS, lists=True)
    schedule = with_sides(read_table(source, RESULT_COLUMNS))
    has_headings = table.header or schedule.mapping.keys() >= set(SIDES)
    if has_headings:
        return read_entries(source, more)
    # A title such as “Old Timers:” is the first division's heading here.
    if not (table.body and DIVISION_HEADING.fullmatch(max(table.body[0].cells))):
        table = _without_title(table)
    entries, problems = [], []
    for line in read_lines(kept_rows(source, table), notes=False):
        mapping = dict(zip(SOLITAIRE_LINE, line.names, strict=False))
        reader = RowReader(line.row, None, mapping, COLUMNS)
        entries.append(_entry(reader))
        problems += reader.problems
    refused = {problem.row for problem in problems}
    entries = _under_headings([e for e in entries if e.line not in refused])
    entries, notes = _without_repeats(entries)
    return finished(table, {}, entries, problems, notes)


def _under_headings(rows: Sequence[EntryRow]) -> list[EntryRow]:
    """A line that names a division gives it to the teams below, and is no team."""
    named = [not row.division and DIVISION_HEADING.fullmatch(row.team) for row in rows]
    teams, division = [], ""
    for n, row in enumerate(rows):
        # With no team below it, it is one itself, as in “AFC” against “NFC”.
        if named[n] and not all(named[n + 1 : n + 2]):
            division = row.team.removesuffix(":")
        else:
            teams.append(replace(row, division=row.division or division))
    return teams


def read_entries(source: Source, more: Sequence[Column] = ()) -> Parsed[EntryRow]:
    """`more` are the event's own columns: Paid, and one for each of its questions."""
    columns = (*COLUMNS, *more)
    # They do not help to find the headings, or “Ann Vale, paid” would be taken for one.
    table = with_columns(read_table(source, COLUMNS, lists=True), columns)
    if not source.mapping and not table.mapping.keys() & NAME_KEYS:
        schedule = with_sides(read_table(source, RESULT_COLUMNS))
        if schedule.mapping.keys() >= set(SIDES):
            return _teams_in_schedule(source, schedule)
    lines: list[ListItem] = []
    if not table.header:
        table, lines = _as_list(table)
    mapping, problems = choose_columns(source, table, columns)
    if source.mapping is None:
        problems += _doubts_about_list(lines)
    if not mapping.keys() & NAME_KEYS:
        problems = [heading_problem(table, f"has no team or coach. {ADD_HEADINGS}")]
    if problems:
        return stopped(table, mapping, problems)

    # Each line of a list has its own columns, unless the owner has chosen others.
    # The page sends back the mapping that it was shown, which is no such choice.
    by_number = {}
    if mapping == table.mapping and not all(map(_crowded, lines)):
        by_number = {line.row.number: line for line in lines}
    entries = []
    for row in kept_rows(source, table):
        line = by_number.get(row.number)
        if line and _crowded(line):
            problems.append(row_problem(row, CROWDED))
            continue
        own_mapping = _line_mapping(line) if line else mapping
        reader = RowReader(row, table.header, own_mapping, columns)
        entry = _with_registration(_entry(reader), reader, more)
        problems += reader.problems
        if not reader.problems:
            entries.append(entry)
    entries, notes = _without_repeats(entries)
    doubts = _namesakes(entries)
    entries = [entry for entry in entries if entry.line not in doubts]
    return finished(table, mapping, entries, [*problems, *doubts.values()], notes)


def _teams_in_schedule(source: Source, table: Table) -> Parsed[EntryRow]:
    """Each team that plays, on the row where it is first named."""
    entries, problems = [], []
    seen = {"bye"}
    for row in table.body:
        reader = RowReader(row, table.header, table.mapping, RESULT_COLUMNS)
        names = [reader.read(side, parse_text) or "" for side in SIDES]
        if row.number in source.leave_out:
            seen.update(map(name_key, names))
        elif reader.problems:
            problems += reader.problems
        else:
            for name in names:
                if name and name_key(name) not in seen:
                    seen.add(name_key(name))
                    entries.append(EntryRow(row.number, team=name))
    note = "This is a list of games, so only its teams were read."
    return finished(table, {}, entries, problems, [note])


def _without_title(table: Table) -> Table:
    rows = table.body
    if not (len(rows) > 1 and is_title(rows[0])):
        return table
    note = f"Row {rows[0].number} was left out: “{excerpt(max(rows[0].cells))}”."
    return replace(table, body=rows[1:], notes=(*table.notes, note))


def _as_list(table: Table) -> tuple[Table, list[ListItem]]:
    table = _without_title(table)
    rows = table.body
    notes = list(table.notes)
    notes.append(
        "There are no headings, so one name was read as a coach, "
        "and two as a team and its coach."
    )
    lines = read_lines(rows)
    fullest = max(map(_line_mapping, lines), key=len)
    body = tuple(line.row for line in lines)
    return replace(table, body=body, mapping=fullest, notes=tuple(notes)), lines


def _line_mapping(line: ListItem) -> dict[str, int]:
    keys = ("team", "coach") if len(line.names) > 1 else ("coach",)
    mapping = dict(zip(keys, line.names, strict=False))
    if line.emails:
        mapping["email"] = line.emails[0]
    return mapping


def _doubts_about_list(lines: list[ListItem]) -> list[Problem]:
    pairs = [line for line in lines if len(line.names) == 2]
    names = [line.row.cells[index] for line in pairs for index in line.names]
    # "Ann, Vale" on every line is as likely to be first and last names.
    if pairs and not any(" " in name for name in names):
        complaint = f"could be a team and its coach, or one person. {ADD_HEADINGS}"
        return [row_problem(pairs[0].row, complaint)]
    if lines and all(map(_crowded, lines)):
        return [row_problem(lines[0].row, CROWDED)]
    return []


def _crowded(line: ListItem) -> bool:
    return len(line.names) > 2 or len(line.emails) > 1


def _entry(reader: RowReader) -> EntryRow:
    def text(key: str) -> str:
        return reader.read(key, parse_text) or ""

    team = text("team")
    coach = _full_name(text("coach"), text("first_name"), text("last_name"))
    division = text("division")
    conference = text("conference")
    if not (team or coach or reader.problems):
        complaint = "has no team or coach. Add one, or remove the row."
        reader.problems.append(row_problem(reader.row, complaint))
    email = reader.read("email", parse_email) or ""
    seed = reader.read("seed", parse_whole_number)
    if seed == 0:
        reader.refuse("seed", "is not a seed. Start from 1, or leave it empty.")
    return EntryRow(reader.row.number, team, coach, email, seed, division, conference)


def _with_registration(
    entry: EntryRow, reader: RowReader, more: Sequence[Column]
) -> EntryRow:
    answers = {}
    for column in more:
        if column != PAID and (answer := reader.read(column.key, parse_text)):
            answers[column.key] = answer
    return replace(entry, paid=reader.read(PAID.key, parse_paid), answers=answers)


def _full_name(name: str, first: str, last: str) -> str:
    if not name:
        return f"{first} {last}".strip()
    # Beside a lone "Surname" column, "Name" may hold just the first name.
    after_first_word = name.casefold().partition(" ")[2]
    if first or last.casefold() in after_first_word:
        return name
    return f"{name} {last}"


def _names(entry: EntryRow) -> tuple[str, str]:
    return name_key(entry.coach), name_key(entry.team)


def _without_repeats(entries: list[EntryRow]) -> tuple[list[EntryRow], list[str]]:
    """A coach may have several teams, so a repeat has the same team and address too."""
    latest: dict[tuple[str, str, str], EntryRow] = {}
    notes = []
    for entry in entries:
        key = (*_names(entry), entry.email)
        if key in latest:
            name = entry.team or entry.coach
            earlier = latest[key].line
            notes.append(f"Row {entry.line} replaces row {earlier}: both are {name}.")
        latest[key] = entry  # It keeps the earlier row's place in the order.
    return list(latest.values()), notes


def _namesakes(entries: list[EntryRow]) -> dict[int, Problem]:
    """By row: those with no address, and the same names as a row that has one."""
    with_email = {_names(entry): entry.line for entry in entries if entry.email}
    problems = {}
    for entry in entries:
        if not entry.email and _names(entry) in with_email:
            column = "Coach" if entry.coach else "Team"
            complaint = (
                f"is also on row {with_email[_names(entry)]}. "
                "Remove one row, or add an email to tell them apart."
            )
            name = entry.coach or entry.team
            problems[entry.line] = problem(entry.line, column, name, complaint)
    return problems
