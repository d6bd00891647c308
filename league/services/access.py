"""Checks a caller against the access table, and writes what they then do to the audit trail."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar

from django.db import models

from league.errors import Forbidden, NotFound, SignInNeeded
from league.models import Actor, AuditEntry, League, Person
from league.models.compiled import fetch, fetch_one, joining
from league.models.leagues import Scope
from league.models.records import Record
from league.rules.access import Action, Parties, Rights, Role

M = TypeVar("M", bound=models.Model)
R = TypeVar("R", bound=Record)


def find(model: type[M], actor: Actor, id: str) -> M:
    """The one way to turn an id from a request into a record: through what the caller may see."""
    found: M | None = None
    # The database takes longer over what a member may see, and most of what they ask for is public.
    for asker in (Actor(), actor) if getattr(model, "often_public", False) and actor.known else (actor,):
        found = found or fetch_one(_visible, model, id=id, **asker.ids)
    if found is None:
        raise NotFound(f"There is no such {model._meta.verbose_name}, or it is not yours to see.")
    return found


def _visible(model: Any, id: str, **caller: str) -> models.QuerySet[Any]:
    """A model names what nearly every request about it goes on to read, which saves a query for each."""
    records = model._default_manager.visible_to(Actor.with_ids(**caller)).filter(pk=id).order_by()
    return joining(records, *getattr(model, "found_with", ()))


def _people(**caller: str) -> models.QuerySet[Person]:
    return Actor.with_ids(**caller).people()


def rights_in(actor: Actor, scope: Scope) -> Rights:
    return _rights(fetch(_people, **actor.ids), scope)


def rights_across(actor: Actor, scopes: Iterable[Scope]) -> dict[str, Rights]:
    people = fetch(_people, **actor.ids)
    return {scope.id: _rights(people, scope) for scope in scopes}


def deciders(scope: Scope, action: Action, parties: Parties) -> list[str]:
    """Who should hear of a case: those named for it in the table, or failing them whoever else may."""
    holders = _holders(scope)
    able = [
        p for p in holders if Rights(frozenset([p]), holders, scope.league.small_club).may(action, parties)
    ]
    return [person for person in able if holders[person] & set(action.value.roles)] or able


def _holders(scope: Scope) -> dict[str, set[Role]]:
    holders = defaultdict(set)
    for person, role in scope.role_holders():
        holders[person].add(Role(role))
    return holders


def _rights(people: list[Person], scope: Scope) -> Rights:
    members = frozenset(person.id for person in people if person.league_id == scope.league.id)
    return Rights(members, _holders(scope) if members else {}, scope.league.small_club)


@dataclass(frozen=True)
class Authority:
    """Proof that a caller was allowed to do something, and the means to record that they did."""

    actor: Actor
    scope: Scope
    action: str
    person: Person
    own_case: bool = False
    rights: Rights = field(default_factory=Rights)

    def audit(self, subject: models.Model, text: str) -> None:
        self.entry(subject, text).save()

    def change(
        self, record: R, changes: Mapping[str, Any], check: Callable[[R], None] = Record.check_fields
    ) -> bool:
        """Saves and audits whichever of the values differ, and tells whether any did."""
        title, said = str(record), []
        for name, new in changes.items():
            if (old := getattr(record, name)) != new:
                label = getattr(record._meta.get_field(name), "verbose_name", name)
                said.append(f"{label} from {_shown(old)} to {_shown(new)}")
                setattr(record, name, new)
        if said:
            check(record)
            record.save()
            self.audit(record, f"Changed {title}: {'; '.join(said)}.")
        return bool(said)

    def entry(self, subject: models.Model, text: str) -> AuditEntry:
        return AuditEntry(
            league=self.scope.league,
            scope_id=self.scope.id,
            account=self.actor.account,
            actor_name=self._actor_name(),
            action=self.action,
            subject_kind=subject._meta.model_name or "",
            subject_id=str(subject.pk),
            text=text,
            own_case=self.own_case,
        )

    def _actor_name(self) -> str:
        if self.person.guardian_id and self.actor.account:
            return f"{self.actor.account} for {self.person}"[:100]
        return self.person.name


def _shown(value: object) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    return "none" if value in (None, "") else f"“{value}”"


def authorize(actor: Actor, action: Action, scope: Scope, parties: Parties = ()) -> Authority:
    if not actor.known:
        raise SignInNeeded
    if actor.guest and actor.only_in != scope.id:
        raise Forbidden("This PIN is for another tournament.")
    people = [person for person in fetch(_people, **actor.ids) if person.league_id == scope.league.id]
    rights = _rights(people, scope)
    if refusal := rights.refusal(action, parties):
        raise Forbidden(refusal)
    # One account may act for a family. Credit the member whose role or team this is.
    person = max(
        people,
        key=lambda p: (bool(action.roles & set(rights.holders.get(p.id, ()))), p.id in parties, not p.child),
    )
    return Authority(
        actor,
        scope,
        action.name.lower(),
        person,
        action.value.impartial and rights.has_stake(parties),
        rights,
    )


def audit_trail(actor: Actor, scope: Scope) -> models.QuerySet[AuditEntry]:
    authorize(actor, Action.SEE_AUDIT, scope)
    entries = scope.league.audit.all()
    return entries if isinstance(scope, League) else entries.filter(scope_id=scope.id)
