"""Entrants from a sheet or a pasted list."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from league.errors import Conflict, Invalid
from league.models import Actor, Person
from league.queries.access import authorize
from league.queries.people import recognize
from league.rules.access import Action
from league.rules.names import name_key
from league.services.changes import begin_change
from league.services.imports import (
    Import,
    Imported,
    RowOutcome,
    State,
    failure,
    run_import,
)
from league.services.leagues import lock_league
from tournaments.models import Entry, Tournament
from tournaments.rules.brackets.slots import MOST_ENTRANTS
from tournaments.rules.imports.entries import EntryRow, read_entries
from tournaments.services.entries.entries import check_entry, enter, tell_open_play
from tournaments.services.locks import lock_tournament


def import_entries(actor: Actor, tournament: Tournament, wanted: Import) -> Imported:
    """A team that is already entered is updated, so the same list again adds nothing."""

    def apply(rows: Sequence[EntryRow]) -> list[RowOutcome]:
        lock_tournament(tournament)
        lock_league(tournament.league)
        importer, lines = _EntryImporter(actor, tournament), []
        importer.check_room(rows)
        for row in rows:
            try:
                lines.append(importer.save(row))
            except (Invalid, Conflict) as error:
                lines.append(
                    failure(row.line, error.message, f"“{row.team or row.coach}”")
                )
        tell_open_play(importer.change, tournament)
        return lines

    authorize(actor, Action.MANAGE_ENTRIES, tournament)
    return run_import(wanted, read_entries, apply)


def _described(entry: Entry) -> str:
    coach = (
        entry.coach
        and entry.coach.name != entry.name
        and f"coached by {entry.coach.name}"
    )
    parts = (
        entry,
        coach,
        entry.coach and entry.coach.email,
        entry.seed and f"seed {entry.seed}",
    )
    waiting = entry.status == Entry.Status.WAITING and "on the waiting list"
    return ", ".join(
        str(part)
        for part in (*parts, entry.division, entry.conference, waiting)
        if part
    )


class _EntryImporter:
    def __init__(self, actor: Actor, tournament: Tournament) -> None:
        self.tournament, self.change = (
            tournament,
            begin_change(actor, Action.MANAGE_ENTRIES, tournament),
        )
        self.entries = {
            name_key(entry.name): entry
            for entry in tournament.entries.select_related("coach")
        }
        self.before = {entry.id: _described(entry) for entry in self.entries.values()}
        self.seen: set[str] = set()
        self.people = defaultdict(list)
        for person in tournament.league.people.named():
            self.people[name_key(person.name)].append(person)

    def check_room(self, rows: Sequence[EntryRow]) -> None:
        """Counts before anything is saved, since saving holds up every other change in the league."""
        coaches = {
            name_key(entry.coach.name) for entry in self.entries.values() if entry.coach
        }
        # A row with no team may be known by its coach.
        unknown = [
            row for row in rows if row.team or name_key(row.coach) not in coaches
        ]
        new = [
            row
            for row in unknown
            if name_key(row.team or row.coach) not in self.entries
        ]
        total = max(len(rows), len(self.entries) + len(new))
        if total > MOST_ENTRANTS:
            raise Invalid(
                f"A tournament holds at most {MOST_ENTRANTS} teams, and this list would make {total:,}.",
                "file",
            )

    def save(self, row: EntryRow) -> RowOutcome:
        entry = self.entries.get(name_key(row.team or row.coach))
        coach = self._coach(row, entry)
        if not row.team:
            entry = (
                next(
                    (
                        e
                        for e in self.entries.values()
                        if coach and e.coach_id == coach.id
                    ),
                    None,
                )
                or entry
            )
        given = {
            "seed": row.seed,
            "division": row.division,
            "conference": row.conference,
        }
        details: dict[str, Any] = {
            name: value for name, value in given.items() if value
        }
        taken = entry and (
            entry.id in self.seen or (coach and entry.coach and entry.coach != coach)
        )
        if taken and row.team:
            raise Invalid(
                f"{entry} is already entered, coached by {entry and (entry.coach or 'nobody')}."
            )
        if entry is None or taken:
            name = row.team or self._free_name(str(coach))
            entry = enter(self.change, self.tournament, name, coach, **details)
            self.entries[name_key(entry.name)] = entry
        else:
            self.change.update(
                entry, details | {"coach": coach or entry.coach}, check_entry
            )
            entry.coach = coach or entry.coach
        self.seen.add(entry.id)
        now, was = _described(entry), self.before.get(entry.id)
        state = (
            State.NEW
            if was is None
            else State.UNCHANGED
            if now == was
            else State.CHANGED
        )
        if was is None and (
            other := next(
                (
                    e
                    for e in self.entries.values()
                    if coach and e.coach == coach and e != entry
                ),
                None,
            )
        ):
            now += f". This coach also has {other}"
        if coach and row.email and not coach.email:
            now += ". A commissioner must add the email address, since this coach has a role"
        return RowOutcome(
            row.line, state, f"{now} (was {was})" if state is State.CHANGED else now
        )

    def _coach(self, row: EntryRow, entry: Entry | None) -> Person | None:
        if not row.coach and not row.email:
            return None
        # A team with an address and no coach's name still needs someone to write to.
        name = row.coach or (entry.coach.name if entry and entry.coach else row.team)
        namesakes = self.people[name_key(name)]
        own = [person for person in namesakes if entry and entry.coach_id == person.id]
        person = recognize(own, row.email) or recognize(namesakes, row.email)
        if person is None:
            person = Person(league=self.tournament.league).save_checked(
                name=name, email=row.email
            )
            self.change.audit(person, f"Added {person} to the league.")
            namesakes.append(person)
        # The operator can link an account by its address, so a director may not set one for staff.
        elif row.email and not (
            person.email
            or person.league_roles.exists()
            or person.tournament_roles.exists()
        ):
            self.change.update(person, {"email": row.email})
        return person

    def _free_name(self, name: str) -> str:
        """Two coaches with one name, and no team names, still need teams that can be told apart."""
        names = (
            name if number == 1 else f"{name} ({number})"
            for number in range(1, len(self.entries) + 2)
        )
        return next(name for name in names if name_key(name) not in self.entries)
