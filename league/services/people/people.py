from typing import Any

from django.db import transaction

from league.errors import Conflict, Invalid
from league.models import Actor, Invitation, Person
from league.models.leagues import Scope
from league.queries.people import same_name
from league.queries.roles import check_named
from league.rules.access import Action
from league.services.changes import Change, begin_change
from league.services.leagues import lock_league
from league.services.people.invitations import is_undelivered, issue_invitation
from league.services.people.roles import check_member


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
        change = Change(actor, scope, "add_child", guardian)
    else:
        change = begin_change(actor, Action.ADD_PERSON, scope)
    email = email.lower()
    if email and any(
        same_name(p.name, name) for p in scope.league.people.filter(email=email)
    ):
        raise Conflict(f"{name} ({email}) is in the league already.", "email")
    person = Person(
        league=scope.league, name=name, email=email, child=child, guest_from=guest_from
    )
    if guardian:
        # Or a guest could enter a members' event in a child's name.
        person.guest_from = guardian.guest_from
        _put_in_care(person, guardian)
        if any(same_name(ward.name, name) for ward in guardian.wards.all()):
            raise Conflict(f"{guardian} is already the guardian of {name}.", "name")
    person.save_checked(guardian=guardian)
    change.audit(
        person,
        f"Added {person} to the league{f', in the care of {guardian}' if guardian else ''}.",
    )
    return person


@transaction.atomic
def update_person(actor: Actor, person: Person, **changes: Any) -> Person:
    lock_league(person.league)
    change = begin_change(actor, Action.MANAGE_PEOPLE, person.league)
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
    change.update(person, changes | ({"child": True} if guardian else {}))
    person.readdress_mail()
    if undelivered and person.unclaimed and person.email:
        issue_invitation(change, person, by_email=True)
    return person


def _put_in_care(person: Person, guardian: Person | None) -> None:
    """With no guardian, the record is unclaimed again, ready for a child who has grown up."""
    if guardian:
        guardian.refresh_from_db()
        check_member(person.league, guardian, "guardian")
        if guardian.child or guardian == person:
            raise Invalid(
                f"{guardian.name} cannot be this child's guardian. Choose an adult.",
                "guardian",
            )
        if person.wards.exists():
            raise Invalid(
                f"{person.name} is a guardian, and so cannot have one.", "guardian"
            )
        if not person.guardian_id and person.account_id not in (
            None,
            guardian.account_id,
        ):
            raise Conflict(
                f"{person.name} signs in with their own account, so needs no guardian.",
                "guardian",
            )
        person.child = True
        person.claims.all().delete()
    person.account = guardian.account if guardian else None
