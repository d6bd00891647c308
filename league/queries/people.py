from collections.abc import Iterable

from league.errors import Forbidden, Invalid
from league.models import Actor, League, Person
from league.models.leagues import Scope
from league.models.people import PersonQuerySet
from league.queries.access import authorize
from league.rules.access import Action
from league.rules.names import name_key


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
        people = [p for p in people if p.email == email.lower()] or [
            p for p in people if not p.email
        ]
    if len(people) > 1:
        raise Invalid(
            f"The league has {len(people)} people called {people[0]}. Give the email address of one."
        )
    return people[0] if people else None
