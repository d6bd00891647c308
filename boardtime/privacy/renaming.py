"""Changes to a person's name, which shows in every app."""

from typing import Unpack

from django.db import transaction

from boardtime.privacy.rewriting import replace_name
from league.errors import Conflict
from league.models import Account, Actor, League, Person
from league.queries.people import same_name
from league.rules.words import name_forms
from league.services.changes import Change, locked, publish
from league.services.people.people import PersonChanges, update_person
from tournaments.services.whole_league import all_tournaments_locked


def change_person(
    actor: Actor, person: Person, **changes: Unpack[PersonChanges]
) -> Person:
    with all_tournaments_locked(person.league), locked(person) as before:
        person = update_person(actor, before, **changes)
        if (person.name, person.child) != (before.name, before.child):
            shorten_if_child(person)
    return person


def shorten_if_child(person: Person) -> None:
    """What people typed before they were marked as a child may have their full name."""
    if not person.child:
        return
    forms = {form for name in person.names for form in name_forms(name)}
    full_names = {form for form in forms if " " in form}
    replace_name(person, full_names, str(person))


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
        with all_tournaments_locked(league), locked(league) as league:
            records = list(account.people.filter(league=league, guardian=None))
            for person in records:
                # A couple may share an account.
                if len(records) == 1 or same_name(person.name, old):
                    _rename_own(actor, person, account.name)
            publish(league)
    return account


def _rename_own(actor: Actor, person: Person, name: str) -> None:
    others = person.league.people.exclude(id=person.id)
    taken = any(same_name(other.name, name) for other in others)
    if taken and not same_name(person.name, name):
        raise Conflict(
            f"{person.league} has another {name}. Add a middle initial, or ask its "
            "commissioner to merge the two records if both are you.",
            "name",
        )
    person.formerly = person.identifiers
    person.name_when_linked = person.name_when_linked or person.name
    change = Change(actor, person.league, "change_name", person)
    change.update(person, {"name": name})
    shorten_if_child(person)
