"""Changes to a person's name, which shows in every app."""

from typing import Any

from django.db import transaction

from boardtime.privacy.rewriting import replace_name
from league.errors import Conflict
from league.models import Account, Actor, League, Person
from league.queries.access import authorize
from league.queries.people import same_name
from league.rules.access import Action
from league.rules.words import name_forms
from league.services.changes import Change
from league.services.people.people import update_person
from tournaments.services.locks import lock_whole_league


@transaction.atomic
def change_person(actor: Actor, person: Person, **changes: Any) -> Person:
    authorize(actor, Action.MANAGE_PEOPLE, person.league)
    lock_whole_league(person.league, person)
    before = (person.name, person.child)
    update_person(actor, person, **changes)
    if (person.name, person.child) != before:
        shorten_if_child(person)
    return person


def shorten_if_child(person: Person) -> None:
    """What was written before they were marked as a child has their full name."""
    if person.child:
        forms = {
            form for name in person.names for form in name_forms(name) if " " in form
        }
        replace_name(person, forms, str(person))


@transaction.atomic
def rename_account(actor: Actor, name: str) -> Account:
    """Their own record in each league takes the new name too."""
    account = actor.signed_in()
    account.refresh_from_db(
        from_queryset=Account.objects.select_for_update(no_key=True)
    )
    old = account.name
    account.save_checked(name=name)
    if account.name == old:
        return account
    for league in League.objects.joined_by(actor).order_by("id"):
        lock_whole_league(league)
        records = list(account.people.filter(league=league, guardian=None))
        for person in records:
            # A couple may share an account.
            if len(records) == 1 or same_name(person.name, old):
                _rename_own(actor, person, account.name)
    return account


def _rename_own(actor: Actor, person: Person, name: str) -> None:
    others = person.league.people.exclude(id=person.id)
    if not same_name(person.name, name) and any(
        same_name(other.name, name) for other in others
    ):
        raise Conflict(
            f"{person.league} has another {name}. Add a middle initial, or ask its commissioner to merge "
            "the two records if both are you.",
            "name",
        )
    person.formerly = person.identifiers
    Change(actor, person.league, "change_name", person).update(person, {"name": name})
    shorten_if_child(person)
