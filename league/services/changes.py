"""The one way to change a league or a tournament.

    with changing(actor, Action.SCHEDULE, board) as (change, board):
        board.save_checked(name=name)
        change.audit(board, say("board.renamed", board=board))

That locks the board's tournament, reads the board again and checks the caller's right.
The block decides, saves and audits. When it ends, the change is published and
committed.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, TypeVar

from django.db import connection, transaction
from django.db.models import F

from league.errors import NotFound
from league.live import wake_streams
from league.models import Actor, AuditEntry, Person
from league.models.attachments import naming
from league.models.leagues import Scope
from league.models.records import Record
from league.queries.access import check_allowed, credited, people_of, rights_of
from league.rules.access import Action, Parties, Rights
from league.rules.phrases import Phrase, joined, say

R = TypeVar("R", bound=Record)


@dataclass(frozen=True)
class Change:
    """Who is making a change, and by what right. Higher apps pass it to lower ones."""

    actor: Actor
    scope: Scope
    # Its name in the audit trail.
    action: str
    person: Person
    # Decided by someone with a stake in it, under the small-club exception.
    own_case: bool = False
    # Both are empty for what needs no right, such as accepting an invitation.
    rights: Rights = field(default_factory=Rights)
    people: Sequence[Person] = ()

    def require(self, action: Action, parties: Parties = ()) -> "Change":
        """Checks a further right, with no query. The copy audits under that right."""
        return _authorized(
            self.actor, action, self.scope, parties, self.people, self.rights
        )

    def audit(self, subject: Record, phrase: Phrase) -> None:
        self.audit_entry(subject, phrase).save()

    def audit_entry(self, subject: Record, phrase: Phrase) -> AuditEntry:
        """Unsaved, for saving in bulk."""
        return AuditEntry(
            league=self.scope.league,
            scope_id=self.scope.id,
            account=self.actor.account,
            person=self.person,
            by_guardian=bool(self.person.guardian_id and self.actor.account),
            action=self.action,
            own_case=self.own_case,
            words=phrase.data,
            **naming(subject),
        )

    def update(
        self,
        record: R,
        values: Mapping[str, Any],
        check: Callable[[R], None] = Record.check_fields,
    ) -> bool:
        """Saves and audits the values that differ, and tells whether any did."""
        phrase = set_fields(record, values)
        if phrase:
            check(record)
            record.save()
            self.audit(record, phrase)
        return bool(phrase)


def set_fields(record: Record, values: Mapping[str, Any]) -> Phrase | None:
    """Sets the values without saving, and says which of them differed."""
    title = record.phrase
    changes = []
    for name, new in values.items():
        old = getattr(record, name)
        if old == new:
            continue
        label = getattr(record._meta.get_field(name), "verbose_name", name)
        changes.append(
            say("record.field_changed", field=label, old=_shown(old), new=_shown(new))
        )
        setattr(record, name, new)
    if not changes:
        return None
    return say("record.changed", record=title, changes=joined(changes, "; "))


def _shown(value: object) -> object:
    if isinstance(value, bool):
        return "on" if value else "off"
    if value in (None, ""):
        return "none"
    return say("record.quoted", value=value)


def publish(scope: Any) -> None:
    """Outdates every cached page of a league or tournament, and wakes live screens."""
    type(scope).objects.filter(id=scope.id).update(version=F("version") + 1)
    wake_streams()


@contextmanager
def changing(
    actor: Actor,
    action: Action | Callable[[Rights, R], Action],
    subject: R,
    parties: Parties | None = None,
    publish: Callable[[Any], None] = publish,
) -> Iterator[tuple[Change, R]]:
    """Yields the change, and the subject as it stands under the lock.

    `action` can be a function, where the right depends on the subject's state.
    `parties` are the subject's own by default. A change that few pages show gives its
    own `publish`.
    """
    with locked(subject) as subject:
        yield authorize_change(actor, action, subject, parties), subject
        publish(scope_of(subject))


def authorize_change(
    actor: Actor,
    action: Action | Callable[[Rights, R], Action],
    subject: R,
    parties: Parties | None = None,
) -> Change:
    """The check that `changing` makes. By itself it serves work that holds no lock."""
    scope = scope_of(subject)
    people = people_of(actor, scope)
    rights = rights_of(actor, people, scope)
    if not isinstance(action, Action):
        action = action(rights, subject)
    if parties is None:
        parties = subject.parties
    return _authorized(actor, action, scope, parties, people, rights)


def authorize_in(actor: Actor, action: Action, scope: Scope) -> Change:
    """The same, where the right is held outside the record's own scope."""
    people = people_of(actor, scope)
    return _authorized(
        actor, action, scope, (), people, rights_of(actor, people, scope)
    )


def _authorized(
    actor: Actor,
    action: Action,
    scope: Scope,
    parties: Parties,
    people: Sequence[Person],
    rights: Rights,
) -> Change:
    check_allowed(actor, rights, action, scope, parties)
    person = credited(people, rights, action, parties)
    own_case = action.value.impartial and rights.has_stake(parties)
    return Change(actor, scope, action.name.lower(), person, own_case, rights, people)


@contextmanager
def locked(subject: R) -> Iterator[R]:
    """A transaction in which nothing else changes the subject's tournament or league.

    Timed work uses this directly, since it has no actor, and calls `publish` itself.
    """
    with transaction.atomic():
        lock(scope_of(subject))
        yield reload(subject)


def lock(scope: Any) -> None:
    """Lock a tournament before its league, so that two changes never deadlock.

    This does nothing on SQLite, where a transaction already has the database to itself.
    """
    if connection.features.has_select_for_update:
        rows = type(scope).objects.filter(id=scope.id).order_by()
        list(rows.select_for_update(no_key=True).values_list("id"))


def reload(record: R) -> R:
    """A fresh copy of a record that was read before the lock was taken."""
    rows = type(record)._base_manager.filter(id=record.id).order_by()
    if record.found_with:
        rows = rows.select_related(*record.found_with)
    for fresh in rows:
        return fresh
    raise NotFound(f"That {record._meta.verbose_name} has just been removed.")


def scope_of(record: Any) -> Any:
    """The tournament that a record is in, or else its league."""
    if hasattr(record, "role_holders"):
        return record
    return getattr(record, "tournament", None) or record.league
