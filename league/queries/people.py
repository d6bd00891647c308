from collections.abc import Callable, Iterable

from league.errors import Conflict, Forbidden, Invalid
from league.models import Actor, League, Person
from league.models.leagues import Scope
from league.models.people import PersonQuerySet
from league.queries.access import authorize
from league.rules.access import Action
from league.rules.names import name_key
from league.rules.words import name_forms, replacing


def visible_people(actor: Actor, scope: Scope) -> PersonQuerySet:
    authorize(actor, Action.ADD_PERSON, scope)
    return Person.objects.filter(league=scope.league).select_related(
        "account", "guardian"
    )


def own_adult(actor: Actor, league: League) -> Person:
    person = (
        actor.signed_in()
        .people.filter(league=league, guardian=None)
        .order_by("child", "sequence")
        .first()
    )
    if person is None:
        raise Forbidden(f"You are not a member of {league}.")
    return person


def same_name(one: str, other: str) -> bool:
    return name_key(one) == name_key(other)


def recognize(namesakes: Iterable[Person], email: str) -> Person | None:
    """Which of the people with one name is meant, or None for someone new."""
    people = list(namesakes)
    if email:
        same_address = [person for person in people if person.email == email.lower()]
        no_address = [person for person in people if not person.email]
        people = same_address or no_address
    if len(people) > 1:
        raise Invalid(
            f"The league has {len(people)} people called {people[0]}. "
            "Give the email address of one."
        )
    return people[0] if people else None


def check_named(person: Person, field: str | None = None) -> None:
    if person.anonymised:
        raise Conflict(
            f"The record of {person} is anonymized, and is kept only for past results.",
            field,
        )


def check_member(league: League, person: Person, field: str = "person") -> None:
    if person.league_id != league.id:
        raise Invalid(f"{person} is not in {league}.", field)
    check_named(person, field)


def check_unclaimed(person: Person) -> None:
    if person.guardian_id:
        raise Conflict(f"A guardian signs in for {person}.")
    if person.account_id:
        raise Conflict(f"{person} already has an account.")
    check_named(person)


def without_childrens_names(league: League, text: str) -> str:
    """For what the public will read: “Maya Rivera” becomes “Maya R.”"""
    return shortening_children(league)(text)


def shortening_children(league: League) -> Callable[[str], str]:
    """The same for many texts, with one query."""
    children = league.people.filter(child=True)
    shorteners = [
        replacing(form, str(child))
        for child in children
        for form in name_forms(child.name)
    ]

    def shorten(text: str) -> str:
        for shortener in shorteners:
            text = shortener(text)
        return text

    return shorten
