"""Taking away a league role, which also takes its holder off the games it opened."""

from collections.abc import Collection
from typing import Any

from boardtime.privacy.duties import release_from_games
from boardtime.privacy.renaming import change_person
from league.models import Actor, LeagueRole, Person
from league.rules.access import Action, Role
from league.services.changes import changing
from league.services.people.roles import revoke_role, set_roles
from tournaments.services.whole_league import all_tournaments_locked


def remove_league_role(actor: Actor, held: LeagueRole) -> None:
    with (
        all_tournaments_locked(held.league),
        changing(actor, Action.APPOINT, held) as (change, held),
    ):
        revoke_role(actor, held)
        release_from_games(change, held.person)


def change_person_and_roles(
    actor: Actor, person: Person, roles: Collection[Role], **changes: Any
) -> Person:
    with (
        all_tournaments_locked(person.league),
        changing(actor, Action.MANAGE_PEOPLE, person) as (change, person),
    ):
        person = change_person(actor, person, **changes)
        set_roles(actor, person, roles)
        release_from_games(change, person)
    return person
