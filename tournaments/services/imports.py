"""Entrants from a sheet or a pasted list."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeVar

from django.db import transaction

from league.errors import Invalid, TooLarge
from league.models import Actor, Person
from league.rules.access import Action
from league.rules.sheets.errors import SheetError, SheetTooLarge
from league.rules.sheets.sheet import Sheet
from league.services.access import authorize
from league.services.leagues import lock_league
from league.services.people import name_key, recognise
from tournaments.models import Entry, Tournament
from tournaments.rules.entry_sheet import EntryRow, read_entries
from tournaments.services.entries import enter, tell_open_play
from tournaments.services.locks import lock_tournament

MOST_PROBLEMS_SHOWN = 10
T = TypeVar("T")


@dataclass
class Imported:
    created: int = 0
    updated: int = 0
    unchanged: int = 0
    notes: list[str] = field(default_factory=list)

    def __str__(self) -> str:
        return f"{self.created} added, {self.updated} changed, {self.unchanged} already there."


def refuse(problems: list[str]) -> Invalid:
    more = len(problems) - MOST_PROBLEMS_SHOWN
    return Invalid("\n".join(problems[:MOST_PROBLEMS_SHOWN] + [f"And {more} more."] * (more > 0)), "file")


def read_sheet(reader: Callable[[bytes | str], Sheet[T]], data: bytes | str) -> Sheet[T]:
    try:
        sheet = reader(data)
    except SheetError as error:
        raise (TooLarge if isinstance(error, SheetTooLarge) else Invalid)(str(error), "file") from None
    if sheet.problems:
        raise refuse([problem.message for problem in sheet.problems])
    return sheet


def import_entries(actor: Actor, tournament: Tournament, data: bytes | str) -> Imported:
    """All or nothing. A team that is already entered is updated, so the same list again adds nothing."""
    authorize(actor, Action.MANAGE_ENTRIES, tournament)
    sheet = read_sheet(read_entries, data)
    with transaction.atomic():
        lock_tournament(tournament)
        lock_league(tournament.league)
        importer, problems = _EntryImporter(actor, tournament), []
        for row in sheet.rows:
            try:
                importer.save(row)
            except Invalid as error:
                problems.append(f"Row {row.line}, “{row.team or row.coach}”: {error.message}")
        if problems:
            raise refuse(problems)
        tell_open_play(importer.authority, tournament)
    importer.imported.notes += sheet.notes
    return importer.imported


class _EntryImporter:
    def __init__(self, actor: Actor, tournament: Tournament) -> None:
        self.tournament, self.imported = tournament, Imported()
        self.authority = authorize(actor, Action.MANAGE_ENTRIES, tournament)
        self.entries = {name_key(entry.name): entry for entry in tournament.entries.select_related("coach")}
        self.seen: set[str] = set()
        self.people = defaultdict(list)
        for person in tournament.league.people.all():
            self.people[name_key(person.name)].append(person)

    def save(self, row: EntryRow) -> None:
        entry = self.entries.get(name_key(row.team or row.coach))
        coach = self._coach(row, entry)
        if not row.team:
            entry = (
                next((e for e in self.entries.values() if coach and e.coach_id == coach.id), None) or entry
            )
        given = {"seed": row.seed, "division": row.division, "conference": row.conference}
        details: dict[str, Any] = {name: value for name, value in given.items() if value}
        taken = entry and (entry.id in self.seen or (coach and entry.coach and entry.coach != coach))
        if taken and row.team:
            raise Invalid(f"{entry} is already entered, coached by {entry and (entry.coach or 'nobody')}.")
        if entry is None or taken:
            entry = enter(
                self.authority, self.tournament, row.team or self._free_name(str(coach)), coach, **details
            )
            self.entries[name_key(entry.name)] = entry
            self.imported.created += 1
        elif self.authority.change(entry, details | {"coach": coach or entry.coach}):
            self.imported.updated += 1
        else:
            self.imported.unchanged += 1
        self.seen.add(entry.id)

    def _coach(self, row: EntryRow, entry: Entry | None) -> Person | None:
        if not row.coach and not row.email:
            return None
        # A team with an address and no coach's name still needs someone to write to.
        name = row.coach or (entry.coach.name if entry and entry.coach else row.team)
        namesakes = self.people[name_key(name)]
        own = [person for person in namesakes if entry and entry.coach_id == person.id]
        person = recognise(own, row.email) or recognise(namesakes, row.email)
        if person is None:
            person = Person(league=self.tournament.league).save_checked(name=name, email=row.email)
            self.authority.audit(person, f"Added {person} to the league.")
            namesakes.append(person)
        elif row.email and not person.email:
            self._give_address(person, row.email)
        return person

    def _give_address(self, person: Person, email: str) -> None:
        # The operator can link an account by its address, so a director may not set one for staff.
        if person.league_roles.exists() or person.tournament_roles.exists():
            self.imported.notes.append(
                f"{person} has a role, so a commissioner must add their email address."
            )
        else:
            self.authority.change(person, {"email": email})

    def _free_name(self, name: str) -> str:
        """Two coaches with one name, and no team names, still need teams that can be told apart."""
        names = (name if number == 1 else f"{name} ({number})" for number in range(1, len(self.entries) + 2))
        return next(name for name in names if name_key(name) not in self.entries)
