"""A role across the league also opens games in its tournaments, so losing it gives those up."""

from collections.abc import Collection
from typing import Any

from django.db import transaction

from boardtime.people.renaming import change_person
from games.services.signers import close_signed_sheets
from league.models import Actor, LeagueRole, Person
from league.rules.access import Action, Role
from league.services.access import authorize
from league.services.roles import revoke_role, set_roles
from tournaments.services.duties import release_duties
from tournaments.services.locks import lock_whole_league


@transaction.atomic
def remove_league_role(actor: Actor, held: LeagueRole) -> None:
    authority = authorize(actor, Action.APPOINT, held.league)
    lock_whole_league(held.league)
    revoke_role(actor, held)
    release_duties(authority, held.person, held.league.tournaments.all())
    close_signed_sheets(authority, held.league.tournaments.all())


@transaction.atomic
def change_person_and_roles(actor: Actor, person: Person, roles: Collection[Role], **changes: Any) -> None:
    authority = authorize(actor, Action.MANAGE_PEOPLE, person.league)
    set_roles(actor, change_person(actor, person, **changes), roles)
    release_duties(authority, person, person.league.tournaments.all())
    close_signed_sheets(authority, person.league.tournaments.all())
