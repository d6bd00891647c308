from typing import TypedDict, Unpack

from league.errors import Conflict, Invalid
from league.models import Actor, Invitation, Person
from league.models.leagues import Scope
from league.queries.access import acting_person
from league.queries.invitations import has_unsent_invitation
from league.queries.people import check_member, check_named, same_name
from league.rules.access import Action
from league.rules.phrases import say
from league.services.changes import Change, changing, locked, publish, reload
from league.services.people.invitations import issue_invitation


class PersonChanges(TypedDict, total=False):
    name: str
    email: str
    guest_from: str
    child: bool
    guardian: Person | None


def add_person(
    actor: Actor,
    scope: Scope,
    name: str,
    email: str = "",
    child: bool = False,
    guardian: Person | None = None,
    guest_from: str = "",
    right: Action = Action.ADD_PERSON,
) -> Person:
    """`scope` is where the caller needs the `right`. The person joins its league."""
    with locked(scope.league) as league:
        change = _authorize_adding(actor, scope, guardian, right)
        email = email.lower()
        same_address = league.people.filter(email=email)
        if email and any(same_name(other.name, name) for other in same_address):
            raise Conflict(f"{name} ({email}) is in the league already.", "email")
        person = Person(
            league=league, name=name, email=email, child=child, guest_from=guest_from
        )
        if guardian:
            guardian = reload(guardian)
            _put_in_care(person, guardian)
            if any(same_name(ward.name, name) for ward in guardian.wards.all()):
                raise Conflict(f"{guardian} is already the guardian of {name}.", "name")
            # Otherwise a guest could enter a members' event in a child's name.
            person.guest_from = guardian.guest_from
            phrase = say("person.added_child", person=person, guardian=guardian)
        else:
            phrase = say("person.added", person=person)
        person.save_checked(guardian=guardian)
        change.audit(person, phrase)
        publish(league)
    return person


def _authorize_adding(
    actor: Actor, scope: Scope, guardian: Person | None, right: Action
) -> Change:
    """Any member may add a child of their own. Anyone else is added by staff."""
    if guardian and guardian.league == scope.league and actor.is_author(guardian.id):
        return Change(actor, scope, "add_child", guardian)
    adder = acting_person(actor, right, scope)
    return Change(actor, scope, "add_person", adder)


def update_person(
    actor: Actor, person: Person, **changes: Unpack[PersonChanges]
) -> Person:
    with changing(actor, Action.MANAGE_PEOPLE, person) as (change, person):
        check_named(person)
        if "email" in changes:
            changes["email"] = changes["email"].lower()

        invite_again = False
        if changes.get("email", person.email) != person.email:
            invite_again = has_unsent_invitation(person)
            # The old address may be a stranger's.
            Invitation.objects.filter(person=person).cancel()

        guardian = changes.get("guardian", person.guardian)
        if guardian != person.guardian:
            _change_guardian(person, guardian)
        if guardian:
            changes["child"] = True

        if changes.get("name", person.name) != person.name:
            # The league has chosen this name, so unlinking must not undo it.
            person.name_when_linked = ""
        person.formerly = person.identifiers
        change.update(person, changes)
        person.readdress_mail()
        if invite_again and person.unclaimed and person.email:
            issue_invitation(change, person, by_email=True)
    return person


def _change_guardian(person: Person, guardian: Person | None) -> None:
    # Whoever holds a guardian's link would gain the child too.
    Invitation.objects.filter(person__in=[person, guardian]).cancel()
    if guardian:
        _put_in_care(person, reload(guardian))
    else:
        # A child who has grown up can now be invited in their own right.
        person.account = None


def _put_in_care(person: Person, guardian: Person) -> None:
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
    has_own_account = person.account_id and not person.guardian_id
    if has_own_account and person.account_id != guardian.account_id:
        raise Conflict(
            f"{person.name} signs in with their own account, so needs no guardian.",
            "guardian",
        )
    person.child = True
    person.account = guardian.account
    person.claims.all().delete()
