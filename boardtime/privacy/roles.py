"""A role across the league also opens games in its tournaments, so losing it gives those up."""

from collections.abc import Collection
from typing import Any

from django.db import transaction

from boardtime.privacy.renaming import change_person
from games.services.sheets.signers import close_signed_sheets
from league.models import Actor, LeagueRole, Person
from league.rules.access import Action, Role
from league.services.changes import begin_change
from league.services.people.roles import revoke_role, set_roles
from tournaments.services.locks import lock_whole_league
from tournaments.services.scheduling.duties import release_duties


@transaction.atomic
def remove_league_role(actor: Actor, held: LeagueRole) -> None:
    change = begin_change(actor, Action.APPOINT, held.league)
    lock_whole_league(held.league)
    revoke_role(actor, held)
    release_duties(change, held.person, held.league.tournaments.all())
    close_signed_sheets(change, held.league.tournaments.all())


@transaction.atomic
def change_person_and_roles(
    actor: Actor, person: Person, roles: Collection[Role], **changes: Any
) -> None:
    change = begin_change(actor, Action.MANAGE_PEOPLE, person.league)
    set_roles(actor, change_person(actor, person, **changes), roles)
    release_duties(change, person, person.league.tournaments.all())
    close_signed_sheets(change, person.league.tournaments.all())
