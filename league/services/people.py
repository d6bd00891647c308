from collections.abc import Iterable
from typing import Any

from django.db import transaction

from league.errors import Conflict, Forbidden, Invalid
from league.models import Actor, Invitation, League, Person
from league.models.leagues import Scope
from league.models.people import PersonQuerySet
from league.rules.access import Action
from league.rules.names import name_key
from league.services.access import Authority, authorize
from league.services.invitations import is_undelivered, issue_invitation
from league.services.leagues import lock_league
from league.services.roles import check_member, check_named


def list_people(actor: Actor, scope: Scope) -> PersonQuerySet:
    authorize(actor, Action.ADD_PERSON, scope)
    return Person.objects.filter(league=scope.league).select_related("account", "guardian")


def own_adult(actor: Actor, league: League) -> Person:
    person = (
        actor.signed_in().people.filter(league=league, guardian=None).order_by("child", "sequence").first()
    )
    if person is None:
        raise Forbidden(f"You are not a member of {league}.")
    return person


@transaction.atomic
def add_person(
    actor: Actor,
    scope: Scope,
    name: str,
    email: str = "",
    child: bool = False,
    guardian: Person | None = None,
    guest_from: str = "",
) -> Person:
    """Any member may add a child of their own."""
    lock_league(scope.league)
    if guardian and guardian.league == scope.league and actor.is_author(guardian.id):
        authority = Authority(actor, scope, "add_child", guardian)
    else:
        authority = authorize(actor, Action.ADD_PERSON, scope)
    email = email.lower()
    if email and any(same_name(p.name, name) for p in scope.league.people.filter(email=email)):
        raise Conflict(f"{name} ({email}) is in the league already.", "email")
    person = Person(league=scope.league, name=name, email=email, child=child, guest_from=guest_from)
    if guardian:
        # Or a guest could enter a members' event in a child's name.
        person.guest_from = guardian.guest_from
        _put_in_care(person, guardian)
        if any(same_name(ward.name, name) for ward in guardian.wards.all()):
            raise Conflict(f"{guardian} is already the guardian of {name}.", "name")
    person.save_checked(guardian=guardian)
    authority.audit(
        person, f"Added {person} to the league{f', in the care of {guardian}' if guardian else ''}."
    )
    return person


@transaction.atomic
def update_person(actor: Actor, person: Person, **changes: Any) -> Person:
    lock_league(person.league)
    authority = authorize(actor, Action.MANAGE_PEOPLE, person.league)
    person.refresh_from_db()
    check_named(person)
    if "email" in changes:
        changes["email"] = changes["email"].lower()
    guardian = changes.get("guardian", person.guardian)
    undelivered = False
    if changes.get("email", person.email) != person.email:
        undelivered = is_undelivered(person)
        # The old address may be a stranger's.
        Invitation.objects.filter(person=person).cancel()
    if guardian != person.guardian:
        # Whoever holds a guardian's link would gain the child too.
        Invitation.objects.filter(person__in=[person, guardian]).cancel()
        _put_in_care(person, guardian)
    person.formerly = person.identifiers
    authority.change(person, changes | ({"child": True} if guardian else {}))
    person.readdress_mail()
    if undelivered and person.unclaimed and person.email:
        issue_invitation(authority, person, by_email=True)
    return person


def _put_in_care(person: Person, guardian: Person | None) -> None:
    """With no guardian, the record is unclaimed again, ready for a child who has grown up."""
    if guardian:
        guardian.refresh_from_db()
        check_member(person.league, guardian, "guardian")
        if guardian.child or guardian == person:
            raise Invalid(f"{guardian.name} cannot be this child's guardian. Choose an adult.", "guardian")
        if person.wards.exists():
            raise Invalid(f"{person.name} is a guardian, and so cannot have one.", "guardian")
        if not person.guardian_id and person.account_id not in (None, guardian.account_id):
            raise Conflict(
                f"{person.name} signs in with their own account, so needs no guardian.", "guardian"
            )
        person.child = True
        person.claims.all().delete()
    person.account = guardian.account if guardian else None


def same_name(one: str, other: str) -> bool:
    return name_key(one) == name_key(other)


def recognise(namesakes: Iterable[Person], email: str) -> Person | None:
    """Which of the people with one name is meant, or None for someone new."""
    people = list(namesakes)
    if email:
        people = [p for p in people if p.email == email.lower()] or [p for p in people if not p.email]
    if len(people) > 1:
        raise Invalid(
            f"The league has {len(people)} people called {people[0]}. Give the email address of one."
        )
    return people[0] if people else None
