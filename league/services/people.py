from collections.abc import Iterable

from django.db import transaction

from league.errors import Conflict, Invalid
from league.models import Actor, Invitation, Person
from league.models.leagues import Scope
from league.models.people import PersonQuerySet
from league.rules.access import Action
from league.services.access import authorize
from league.services.leagues import lock_league


def list_people(actor: Actor, scope: Scope) -> PersonQuerySet:
    authorize(actor, Action.ADD_PERSON, scope)
    return Person.objects.filter(league=scope.league)


@transaction.atomic
def add_person(actor: Actor, scope: Scope, name: str, email: str = "") -> Person:
    lock_league(scope.league)
    authority = authorize(actor, Action.ADD_PERSON, scope)
    email = email.lower()
    if email and any(same_name(p.name, name) for p in scope.league.people.filter(email=email)):
        raise Conflict(f"{name} ({email}) is in the league already.", "email")
    person = Person(league=scope.league).save_checked(name=name, email=email)
    authority.audit(person, f"Added {person} to the league.")
    return person


@transaction.atomic
def update_person(actor: Actor, person: Person, **changes: str) -> Person:
    lock_league(person.league)
    authority = authorize(actor, Action.MANAGE_PEOPLE, person.league)
    person.refresh_from_db()
    if "email" in changes:
        changes["email"] = changes["email"].lower()
        if changes["email"] != person.email:
            # The old address may be a stranger's.
            Invitation.objects.filter(person=person).delete()
    authority.change(person, changes)
    return person


def same_name(one: str, other: str) -> bool:
    return name_key(one) == name_key(other)


def name_key(name: str) -> str:
    return " ".join(name.casefold().replace("’", "'").split())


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
