"""Changes to games and teams: worked out in a snapshot, and then saved in bulk.

    with editing(actor, Action.DRAW, stage, trial=trial) as (edit, stage):
        stage.ended = True
        edit.audit(stage, say("stage.ended", stage=stage))
        fill_stages(edit)

This is `changing` with every write put off until the block ends. So the block itself
must write nothing. A preview runs the same block on its own snapshot, the `trial`.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from league.models import Actor, AuditEntry
from league.models.records import Record
from league.rules.access import Action, Parties, Rights
from league.rules.phrases import Phrase
from league.services.changes import (
    Change,
    authorize_change,
    changing,
    lock,
    reload,
    scope_of,
    set_fields,
)
from league.services.notices.notices import Message, notify_all
from tournaments.models import Match, Tournament
from tournaments.queries.snapshot import Snapshot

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

    def save(self) -> None:
        if self.snapshot.removed_games:
            Match.objects.filter(id__in=self.snapshot.removed_games).delete()
        _insert([*self.snapshot.added, *self.audit_lines])
        _update(self.snapshot.changes())
        notify_all(self.messages)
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
    with (
        changing(actor, action, subject, parties) as (change, subject),
        edit_within(change, scope_of(subject)) as edit,
    ):
        yield edit, edit.snapshot.hold(subject)


@contextmanager
def edit_within(change: Change, tournament: Tournament) -> Iterator[Edit]:
    """For a service that holds the lock already."""
    edit = Edit(change, Snapshot(tournament))
    yield edit
    edit.save()


class Overtaken(Exception):
    """The tournament or its league changed while an edit was being worked out."""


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
        with suppress(Overtaken), changing(actor, action, subject) as (_change, now):
            # An edit may rest on the league's people too, as an import of teams does.
            lock(seen.league)
            if scope_of(now).version != seen.version:
                raise Overtaken
            if reload(seen.league).version != seen.league.version:
                raise Overtaken
            edit.save()
            return outcome
    with editing(actor, action, subject) as (edit, copy):
        lock(edit.tournament.league)
        return work_out(edit, copy)


def _insert(records: Iterable[Record]) -> None:
    by_model = defaultdict(list)
    for record in records:
        by_model[type(record)].append(record)
    for model, rows in by_model.items():
        model._base_manager.bulk_create(rows)


def _update(changes: Iterable[tuple[Record, dict[str, Any]]]) -> None:
    """One statement for each model."""
    by_model: dict[type[Record], dict[Record, dict[str, Any]]] = defaultdict(dict)
    for record, values in changes:
        by_model[type(record)][record] = values
    for model, changed in by_model.items():
        first, *others = changed.values()
        if all(values == first for values in others):
            ids = [record.id for record in changed]
            model._base_manager.filter(id__in=ids).update(**first)
        else:
            # An upsert, since `bulk_update` is slow for hundreds of rows.
            model._base_manager.bulk_create(
                changed,
                update_conflicts=True,
                update_fields=sorted(set().union(*changed.values())),
                unique_fields=["id"],
            )
