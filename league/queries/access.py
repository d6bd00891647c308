"""Checks a caller against the access table."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import TypeVar

from django.db import models

from league.errors import Forbidden, NotFound
from league.models import Actor, Person
from league.models.leagues import Scope
from league.models.people import NEEDS_ACCOUNT
from league.rules.access import Action, Parties, Rights, Role, roles_within

M = TypeVar("M", bound=models.Model)


def find(
    model: type[M], actor: Actor, id: str, joined: Sequence[str] | None = None
) -> M:
    """Turns an id from a request into a record, through what the caller may see.

    A busy route that needs few of the usual relations names them in `joined`.
    """
    found = None
    if actor.known and getattr(model, "usually_public", False):
        # What the public sees is a much simpler query than what roles allow.
        found = _first_visible(model, Actor(), id, joined)
    if found is None:
        found = _first_visible(model, actor, id, joined)
    if found is None:
        raise NotFound(
            f"There is no such {model._meta.verbose_name}, or it is not yours to see."
        )
    return found


def _first_visible(
    model: type[M], actor: Actor, id: str, joined: Sequence[str] | None
) -> M | None:
    visible = model._default_manager.visible_to(actor)  # type: ignore[attr-defined]
    records: models.QuerySet[M] = visible.filter(pk=id).order_by()
    if joined is None:
        joined = getattr(model, "found_with", ())
    else:
        records = records.select_related(None)
    if joined:
        records = records.select_related(*joined)
    return next(iter(records), None)


def people_of(actor: Actor, scope: Scope) -> list[Person]:
    """Those whom the caller acts as there: themselves, and any children."""
    return list(actor.people().filter(league=scope.league))


def rights_in(actor: Actor, scope: Scope) -> Rights:
    return rights_of(actor, people_of(actor, scope), scope)


def rights_across(actor: Actor, scopes: Iterable[Scope]) -> dict[str, Rights]:
    people = list(actor.people())
    return {scope.id: rights_of(actor, people, scope) for scope in scopes}


def deciders(scope: Scope, action: Action, parties: Parties) -> list[str]:
    """Who should hear of a case: those in the roles named for it, or their seniors."""
    holders = _holders(scope)
    able = []
    for person in holders:
        rights = Rights(frozenset([person]), holders, scope.league.small_club)
        if rights.may(action, parties):
            able.append(person)
    named = [person for person in able if holders[person] & set(action.value.roles)]
    return named or able


def _holders(scope: Scope) -> dict[str, set[Role]]:
    holders = defaultdict(set)
    for person, role in scope.role_holders():
        holders[person].add(Role(role))
    return holders


def rights_of(actor: Actor, people: list[Person], scope: Scope) -> Rights:
    if actor.only_in not in ("", scope.id):
        return Rights()
    members = frozenset(
        person.id for person in people if person.league_id == scope.league.id
    )
    holders = _holders(scope) if members else {}
    if actor.only_in:
        for id in members & holders.keys():
            holders[id] = roles_within(holders[id], actor.at_most)
    return Rights(members, holders, scope.league.small_club)


def authorize(
    actor: Actor, action: Action, scope: Scope, parties: Parties = ()
) -> Rights:
    """For a page or a query. A service uses `changing`, which also locks and audits."""
    rights = rights_in(actor, scope)
    check_allowed(actor, rights, action, scope, parties)
    return rights


def check_allowed(
    actor: Actor, rights: Rights, action: Action, scope: Scope, parties: Parties
) -> None:
    actor.check_known()
    if actor.guest and actor.only_in != scope.id:
        raise Forbidden(NEEDS_ACCOUNT)
    if refusal := rights.refusal(action, parties):
        raise Forbidden(refusal)


def acting_person(actor: Actor, action: Action, scope: Scope) -> Person:
    """Authorizes, and tells in whose name the caller would act."""
    people = people_of(actor, scope)
    rights = rights_of(actor, people, scope)
    check_allowed(actor, rights, action, scope, ())
    return credited(people, rights, action, ())


def credited(
    people: Iterable[Person], rights: Rights, action: Action, parties: Parties
) -> Person:
    """One account may act for a family. This is the member whose role or team it is."""

    def rank(person: Person) -> tuple[bool, bool, bool]:
        roles = set(rights.holders.get(person.id, ()))
        return bool(roles & action.roles), person.id in parties, not person.child

    return max(people, key=rank)
