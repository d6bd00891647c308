"""Entrants from a sign-up sheet or a pasted list."""

from dataclasses import dataclass, replace

from league.rules.spreadsheets.cells import parse_email, parse_text, parse_whole_number
from league.rules.spreadsheets.columns import Column
from league.rules.spreadsheets.lists import ListItem, is_title, read_lines
from league.rules.spreadsheets.parsing import (
    Parsed,
    Problem,
    RowReader,
    choose_columns,
    heading_problem,
    kept_rows,
    problem,
    row_problem,
    stopped,
)
from league.rules.spreadsheets.source import Source
from league.rules.spreadsheets.table import Table, excerpt, read_table

PERSON = ("coach", "player", "entrant", "participant", "owner", "manager", "member")
COLUMNS = (
    Column(
        "team",
        "Team",
        # A bare "Name" is the team only when a surer heading has taken the coach.
        (
            "team name",
            "team",
            "club name",
            "club",
            "franchise",
            "squad",
            "entry",
            "entry name",
            "name",
        ),
        (
            "team name",
            "name of your team",
            "name of the team",
            "team called",
            "which team",
            "what team",
        ),
    ),
    Column(
        "coach",
        "Coach",
        (
            *("coach name", "coach", "head coach", "name", "first last name"),
            *(f"{who}{name}" for who in PERSON[1:] for name in (" name", "")),
        ),
        (
            "your name",
            "your full name",
            "coach name",
            "coach s name",
            "first and last name",
        ),
    ),
    Column(
        "first_name",
        "First name",
        (
            "first name",
            "given name",
            "forename",
            "first",
            *(f"{who} first name" for who in PERSON),
        ),
    ),
    Column(
        "last_name",
        "Last name",
        (
            "last name",
            "surname",
            "family name",
            "last",
            *(f"{who} last name" for who in PERSON),
        ),
    ),
    Column(
        "email",
        "Email",
        (
            *(
                f"{who} email{end}"
                for who in ("", *PERSON, "contact")
                for end in ("", " address")
            ),
            "mail",
        ),
        ("email address", "your email", "best email", "preferred email"),
    ),
    Column(
        "seed", "Seed", ("seed", "seeding", "seed number", "seed no", "rank", "ranking")
    ),
    Column(
        "division",
        "Division",
        ("division", "div", "division name"),
        ("which division", "what division"),
    ),
    Column(
        "conference",
        "Conference",
        ("conference", "conf", "conference name"),
        ("which conference",),
    ),
)
ADD_HEADINGS = "Choose the columns, or add headings such as Team, Coach and Email."
CROWDED = f"has more than one team, coach and email. {ADD_HEADINGS}"
TEMPLATE = (
    ("Team", "Coach", "Email", "Seed", "Division", "Conference"),
    ("Buzz Kings", "Zoë Marsh", "zoe@example.org", 1, "East", ""),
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


def read_entries(source: Source) -> Parsed[EntryRow]:
    table = read_table(source, COLUMNS, lists=True)
    lines: list[ListItem] = []
    if not table.header:
        table, lines = _as_list(table)
    mapping, problems = choose_columns(source, table, COLUMNS)
    if source.mapping is None:
        problems += _one_or_two(lines)
    if not mapping.keys() & {"team", "coach", "first_name", "last_name"}:
        problems = [heading_problem(table, f"has no team or coach. {ADD_HEADINGS}")]
    if problems:
        return stopped(table, mapping, problems)

    # A preview sends back the mapping it was shown, which must not flatten a list of mixed lines.
    by_line = (
        {line.row.number: line for line in lines}
        if mapping == table.mapping and not all(map(_crowded, lines))
        else {}
    )
    entries = []
    for row in kept_rows(source, table):
        line = by_line.get(row.number)
        if line and _crowded(line):
            problems.append(row_problem(row, CROWDED))
            continue
        reader = RowReader(
            row, table.header, _line_mapping(line) if line else mapping, COLUMNS
        )
        entry = _entry(reader)
        problems += reader.problems
        if not reader.problems:
            entries.append(entry)
    entries, repeats = _collapse(entries)
    doubts = _namesakes(entries)
    return Parsed(
        tuple(entry for entry in entries if entry.line not in doubts),
        tuple(sorted([*problems, *doubts.values()], key=lambda found: found.row)),
        table,
        mapping,
        (*table.notes, *repeats),
    )


def _as_list(table: Table) -> tuple[Table, list[ListItem]]:
    body, notes = table.body, list(table.notes)
    if len(body) > 1 and is_title(body[0]):
        notes.append(
            f"Row {body[0].number} was left out: “{excerpt(max(body[0].cells))}”."
        )
        body = body[1:]
    notes.append(
        "There are no headings, so one name was read as a coach, and two as a team and its coach."
    )
    lines = read_lines(body)
    mapping = max(map(_line_mapping, lines), key=len)
    return replace(
        table,
        body=tuple(line.row for line in lines),
        mapping=mapping,
        notes=tuple(notes),
    ), lines


def _line_mapping(line: ListItem) -> dict[str, int]:
    keys = ("team", "coach") if len(line.names) > 1 else ("coach",)
    return dict(zip(keys, line.names, strict=False)) | (
        {"email": line.emails[0]} if line.emails else {}
    )


def _one_or_two(lines: list[ListItem]) -> list[Problem]:
    pairs = [line for line in lines if len(line.names) == 2]
    if pairs and not any(
        " " in line.row.cells[index] for line in pairs for index in line.names
    ):
        return [
            row_problem(
                pairs[0].row,
                f"could be a team and its coach, or one person. {ADD_HEADINGS}",
            )
        ]
    if lines and all(map(_crowded, lines)):
        return [row_problem(lines[0].row, CROWDED)]
    return []


def _crowded(line: ListItem) -> bool:
    return len(line.names) > 2 or len(line.emails) > 1


def _entry(reader: RowReader) -> EntryRow:
    team, coach, first, last, division, conference = (
        reader.read(key, parse_text) or ""
        for key in (
            "team",
            "coach",
            "first_name",
            "last_name",
            "division",
            "conference",
        )
    )
    # Beside a lone "Surname" column, "Name" may hold just the first name.
    if not coach or not (
        first or last.casefold() in " ".join(coach.casefold().split()[1:])
    ):
        coach = f"{coach or first} {last}".strip()
    if not (team or coach or reader.problems):
        reader.problems.append(
            row_problem(reader.row, "has no team or coach. Add one, or remove the row.")
        )
    email = reader.read("email", parse_email) or ""
    seed = reader.read("seed", parse_whole_number)
    if seed == 0:
        reader.refuse("seed", "is not a seed. Start from 1, or leave it empty.")
    return EntryRow(reader.row.number, team, coach, email, seed, division, conference)


def _name(entry: EntryRow) -> tuple[str, str]:
    return entry.coach.casefold().replace("’", "'"), entry.team.casefold()


def _collapse(entries: list[EntryRow]) -> tuple[list[EntryRow], list[str]]:
    """A coach may have several teams, so only a row for the same coach, address and team is a repeat."""
    latest: dict[tuple[str, str, str], EntryRow] = {}
    notes = []
    for entry in entries:
        key = (*_name(entry), entry.email)
        if earlier := latest.get(key):
            notes.append(
                f"Row {entry.line} replaces row {earlier.line}: both are {entry.team or entry.coach}."
            )
        latest[key] = entry  # It keeps the earlier row's place in the order.
    return list(latest.values()), notes


def _namesakes(entries: list[EntryRow]) -> dict[int, Problem]:
    addressed = {_name(entry): entry.line for entry in entries if entry.email}
    return {
        entry.line: problem(
            entry.line,
            "Coach" if entry.coach else "Team",
            entry.coach or entry.team,
            f"is also on row {addressed[_name(entry)]}. Remove one row, or add an email to tell them apart.",
        )
        for entry in entries
        if not entry.email and _name(entry) in addressed
    }
