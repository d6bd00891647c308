"""Teams from a spreadsheet or a pasted list."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property, partial

from django.db.models import Q

from league.errors import Conflict, Invalid
from league.models import Actor, Person
from league.queries.people import recognize
from league.rules.access import Action
from league.rules.names import name_key
from league.rules.phrases import say
from league.services.changes import publish
from league.services.imports import Import, Imported, RowOutcome, State, failure
from tournaments.models import Entry, Stage, Tournament
from tournaments.queries.entries.questions import registration_columns
from tournaments.rules.brackets.slots import MOST_ENTRANTS
from tournaments.rules.imports.entries import (
    EntryRow,
    read_entries,
    read_solitaire_teams,
)
from tournaments.services.edits import Edit
from tournaments.services.entries.entering import Entrants
from tournaments.services.entries.imported_registrations import ImportedRegistrations
from tournaments.services.imports import run_import
from tournaments.services.results.brackets import fill_stages


def import_entries(actor: Actor, tournament: Tournament, wanted: Import) -> Imported:
    """A team that is already entered is updated, so nothing is added twice."""
    action = Action.MANAGE_ENTRIES
    reader = read_solitaire_teams if tournament.league.solitaire else read_entries
    read = partial(reader, more=registration_columns(tournament))
    return run_import(actor, action, tournament, wanted, read, _plan)


def _plan(
    edit: Edit, tournament: Tournament, rows: Sequence[EntryRow]
) -> list[RowOutcome]:
    planner = _Planner(edit)
    planner.check_room(rows)
    outcomes = []
    for row in rows:
        try:
            outcomes.append(planner.plan(row))
        except (Invalid, Conflict) as error:
            name = row.team or row.coach
            outcomes.append(failure(row.line, error.message, f"“{name}”"))
    if planner.changes_people:
        edit.on_save(lambda: publish(tournament.league))
    # Open play takes in new teams by itself. Other formats wait for the director.
    stages = edit.snapshot.stages
    if any(stage.format == Stage.Format.OPEN and not stage.ended for stage in stages):
        fill_stages(edit)
    return outcomes


def _described(entry: Entry) -> str:
    parts = [entry.name]
    if entry.coach:
        if entry.coach.name != entry.name:
            parts.append(f"coached by {entry.coach.name}")
        parts.append(entry.coach.email)
    if entry.seed:
        parts.append(f"seed {entry.seed}")
    parts += [entry.division, entry.conference]
    if entry.status == Entry.Status.WAITING:
        parts.append("on the waiting list")
    return ", ".join(part for part in parts if part)


class _Planner:
    """Decides the rows in order, so that each one sees the rows before it."""

    def __init__(self, edit: Edit) -> None:
        self.edit = edit
        self.league = edit.tournament.league
        self.entrants = Entrants(edit)
        self.registrations = ImportedRegistrations(edit)
        self.changes_people = False
        # The entries that earlier rows were about.
        self.listed: set[Entry] = set()

        people = self.league.people.in_bulk()
        self.namesakes = defaultdict(list)
        for person in people.values():
            if not person.anonymised:
                self.namesakes[name_key(person.name)].append(person)
        self.teams_of = defaultdict(list)
        self.before = {}
        for entry in edit.snapshot.entries:
            if entry.coach_id:
                entry.coach = people[entry.coach_id]
                self.teams_of[entry.coach].append(entry)
            self.before[entry] = _described(entry)

    def check_room(self, rows: Sequence[EntryRow]) -> None:
        """Refuses a list that is too long at once, and not row by row."""
        entered = self.entrants.by_name
        coaches = {name_key(coach.name) for coach in self.teams_of}
        total = len(entered)
        for row in rows:
            known_by_coach = not row.team and name_key(row.coach) in coaches
            if not known_by_coach and name_key(row.team or row.coach) not in entered:
                total += 1
        total = max(total, len(rows))
        if total > MOST_ENTRANTS:
            raise Invalid(
                f"A tournament holds at most {MOST_ENTRANTS} teams, "
                f"and this list would make {total:,}.",
                "file",
            )

    def plan(self, row: EntryRow) -> RowOutcome:
        same_name = self.entrants.by_name.get(name_key(row.team or row.coach))
        coach = self._coach(row, same_name)
        entry = self._entry_meant(row, coach, same_name)
        given = {
            "seed": row.seed,
            "division": row.division,
            "conference": row.conference,
        }
        details = {name: value for name, value in given.items() if value}
        if entry is None:
            name = row.team or self._free_name(str(coach))
            entry = self.entrants.enter(name, coach, **details)
        elif self.edit.update(entry, {**details, "coach": coach or entry.coach}):
            self.entrants.check(entry)
        self.listed.add(entry)
        if coach and entry not in self.teams_of[coach]:
            self.teams_of[coach].append(entry)
        return self._outcome(row, entry, coach)

    def _entry_meant(
        self, row: EntryRow, coach: Person | None, same_name: Entry | None
    ) -> Entry | None:
        """The entry that the row is about, or None for a new one."""
        entry = same_name
        if coach and not row.team and self.teams_of[coach]:
            entry = self.teams_of[coach][0]
        if entry is None:
            return None
        has_other_coach = coach and entry.coach and entry.coach != coach
        if entry not in self.listed and not has_other_coach:
            return entry
        if row.team:
            coached_by = entry.coach or "nobody"
            raise Invalid(f"{entry} is already entered, coached by {coached_by}.")
        return None

    def _outcome(self, row: EntryRow, entry: Entry, coach: Person | None) -> RowOutcome:
        was = self.before.get(entry)
        now = _described(entry)
        news = self.registrations.plan(entry, row)
        sentences = [now]
        if was is None:
            state = State.NEW
            if coach and len(self.teams_of[coach]) > 1:
                sentences.append(f"This coach also has {self.teams_of[coach][0]}")
            if coach and not row.coach:
                sentences.append("No coach is named, so the coach gets the team's name")
        elif was == now:
            state = State.CHANGED if news else State.UNCHANGED
        else:
            state = State.CHANGED
            sentences = [f"{now} (was {was})"]
        if coach and row.email and not coach.email:
            sentences.append(
                "A commissioner must add the email address, since this coach has a role"
            )
        return RowOutcome(row.line, state, ". ".join(sentences + news))

    def _coach(self, row: EntryRow, entry: Entry | None) -> Person | None:
        if not row.coach and not row.email:
            return None
        present = entry.coach if entry else None
        # A team with an address and no coach's name still needs someone to write to.
        name = row.coach or (present.name if present else row.team)
        namesakes = self.namesakes[name_key(name)]
        own = [person for person in namesakes if person == present]
        person = recognize(own, row.email) or recognize(namesakes, row.email)
        if person is None:
            person = self._add_person(name, row.email)
            namesakes.append(person)
        elif row.email and not person.email and person.id not in self._staff:
            self.edit.update(self.edit.snapshot.hold(person), {"email": row.email})
            self.changes_people = True
        return person

    def _add_person(self, name: str, email: str) -> Person:
        person = Person(league=self.league, name=name, email=email)
        person.check_fields()
        self.edit.snapshot.add(person)
        self.edit.audit(person, say("person.added", person=person))
        self.changes_people = True
        return person

    @cached_property
    def _staff(self) -> set[str]:
        """A director may not give these an address, since it could link an account."""
        has_role = Q(league_roles__isnull=False) | Q(tournament_roles__isnull=False)
        return set(self.league.people.filter(has_role).values_list("id", flat=True))

    def _free_name(self, name: str) -> str:
        """Teams named after two coaches of one name must still be told apart."""
        free = name
        number = 1
        while name_key(free) in self.entrants.by_name:
            number += 1
            free = f"{name} ({number})"
        return free
