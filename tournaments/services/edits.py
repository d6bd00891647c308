"""Changes to games and teams: worked out in a snapshot, and then saved in bulk.

    with editing(actor, Action.DRAW, stage, trial=trial) as (edit, stage):
        stage.published = True
        edit.audit(stage, say("draw.published", stage=stage))
        fill_stages(edit)

This is `changing` with every write put off until the block ends. So the block itself
must write nothing. A preview runs the same block on its own snapshot, the `trial`.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS

from league.models import Actor, AuditEntry, Person
from league.models.records import Record
from league.rules.access import Action, Parties, Rights
from league.rules.phrases import Phrase
from league.services.changes import (
    Change,
    authorize_change,
    lock,
    locked,
    publish,
    reload,
    scope_of,
    set_fields,
)
from league.services.notices.notices import Message, notices_and_emails
from tournaments.models import Match, Tournament
from tournaments.queries.snapshot import Snapshot
from tournaments.services.bulk import BulkWrite, prepare_insert, prepare_update

R = TypeVar("R", bound=Record)
T = TypeVar("T")
TRIES_WITHOUT_LOCK = 3


@dataclass(frozen=True)
class Edit:
    """A change in the making. Records are changed in its snapshot, or added to it."""

    change: Change
    snapshot: Snapshot
    audit_lines: list[AuditEntry] = field(default_factory=list)
    messages: list[Message] = field(default_factory=list)
    other_writes: list[Callable[[], object]] = field(default_factory=list)

    @property
    def tournament(self) -> Tournament:
        return self.snapshot.tournament

    def require(self, action: Action, parties: Parties = ()) -> "Edit":
        """Checks a further right. The copy adds to the same edit, under that right."""
        return replace(self, change=self.change.require(action, parties))

    def audit(self, subject: Record, phrase: Phrase) -> None:
        self.audit_lines.append(self.change.audit_entry(subject, phrase))

    def notify(
        self, people: Iterable[str | None], kind: str, phrase: Phrase, subject: Record
    ) -> None:
        self.messages.append(Message(list(people), kind, phrase, subject))

    def update(self, record: Record, values: Mapping[str, Any]) -> bool:
        """Sets and audits the values that differ, and tells whether any did."""
        phrase = set_fields(record, values)
        if phrase:
            record.check_fields()
            self.audit(record, phrase)
        return bool(phrase)

    def on_save(self, write: Callable[[], object]) -> None:
        """For a write that no game or table depends on, such as a deadline."""
        self.other_writes.append(write)

    def prepare(self) -> list[BulkWrite]:
        """The slow half of saving, which needs no lock."""
        changes = list(self.snapshot.changes())
        unsaved = [*self.snapshot.added, *(record for record, _ in changes)]
        people = [record for record in unsaved if isinstance(record, Person)]
        notices, emails = notices_and_emails(self.messages, people)
        new = [*self.snapshot.added, *self.audit_lines, *notices, *emails]
        return _inserts(new) + _updates(changes)

    def save(self, prepared: Iterable[BulkWrite]) -> None:
        if self.snapshot.removed_games:
            Match.objects.filter(id__in=self.snapshot.removed_games).delete()
        for statement in prepared:
            statement.run()
        for record in self.snapshot.added:
            # Or a later `save()` would insert it again.
            record._state.adding = False
            record._state.db = DEFAULT_DB_ALIAS
        for write in self.other_writes:
            write()


@contextmanager
def editing(
    actor: Actor,
    action: Action | Callable[[Rights, R], Action],
    subject: R,
    parties: Parties | None = None,
    trial: Snapshot | None = None,
) -> Iterator[tuple[Edit, R]]:
    """With a `trial`, the change is made there: nothing is locked or saved."""
    if trial:
        subject = trial.get(subject)
        yield Edit(authorize_change(actor, action, subject, parties), trial), subject
        return
    with locked(subject) as subject:
        snapshot = Snapshot(scope_of(subject))
        # Held first, so that finding a game's coaches reads the snapshot's teams.
        subject = snapshot.hold(subject)
        edit = Edit(authorize_change(actor, action, subject, parties), snapshot)
        yield edit, subject
        edit.save(edit.prepare())
        publish(edit.tournament)


@contextmanager
def edit_within(change: Change, tournament: Tournament) -> Iterator[Edit]:
    """For a service that holds the lock already."""
    edit = Edit(change, Snapshot(tournament))
    yield edit
    edit.save(edit.prepare())


def edit_without_waiting(
    actor: Actor, action: Action, subject: R, work_out: Callable[[Edit, R], T]
) -> T:
    """For slow work, such as a big draw. It takes the lock only to save.

    If the tournament has changed by then, it starts again. In the end it keeps the
    lock throughout, so that a busy event cannot put it off for ever.
    """
    for _ in range(TRIES_WITHOUT_LOCK):
        seen = reload(scope_of(subject))
        with editing(actor, action, subject, trial=Snapshot(seen)) as (edit, copy):
            outcome = work_out(edit, copy)
        prepared = edit.prepare()
        with locked(seen) as tournament:
            # An edit also rests on the league's roles, and maybe on its people.
            lock(seen.league)
            same_league = reload(seen.league).version == seen.league.version
            if same_league and tournament.version == seen.version:
                edit.save(prepared)
                publish(tournament)
                return outcome
    with editing(actor, action, subject) as (edit, copy):
        lock(edit.tournament.league)
        return work_out(edit, copy)


def _inserts(records: Iterable[Record]) -> list[BulkWrite]:
    by_model = defaultdict(list)
    for record in records:
        by_model[type(record)].append(record)
    return [prepare_insert(model, rows) for model, rows in by_model.items()]


def _updates(changes: Iterable[tuple[Record, list[str]]]) -> list[BulkWrite]:
    """One for each model, of every field that changed in any of its records."""
    records = defaultdict(list)
    fields: dict[type[Record], set[str]] = defaultdict(set)
    for record, changed in changes:
        records[type(record)].append(record)
        fields[type(record)].update(changed)
    return [
        prepare_update(model, rows, sorted(fields[model]))
        for model, rows in records.items()
    ]
