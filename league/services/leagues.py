from typing import TypedDict, Unpack

from django.db import transaction

from league.errors import Forbidden
from league.models import Actor, Edition, League, LeagueRole, Person
from league.rules.access import Action, Role
from league.rules.phrases import say
from league.rules.rulebook import Base, Rulebook
from league.services.changes import Change, changing


class LeagueChanges(TypedDict, total=False):
    name: str
    time_zone: str
    small_club: bool


def check_may_create_league(actor: Actor) -> None:
    if not actor.signed_in().may_create_leagues:
        raise Forbidden(
            "Your account may not create leagues. Ask whoever runs this Boardtime."
        )


@transaction.atomic
def create_league(actor: Actor, name: str, time_zone: str) -> League:
    check_may_create_league(actor)
    account = actor.signed_in()
    league = League().save_checked(name=name, time_zone=time_zone)
    founder = Person.objects.create(
        league=league, name=account.name, email=account.email, account=account
    )
    LeagueRole.objects.create(league=league, person=founder, role=Role.COMMISSIONER)
    for base in Base:
        Edition.objects.create(
            league=league, base=base, number=1, values=Rulebook.built_in(base).values
        )
    change = Change(actor, league, "edit_league", founder)
    change.audit(league, say("league.founded", league=league))
    return league


def update_league(
    actor: Actor, league: League, **changes: Unpack[LeagueChanges]
) -> League:
    with changing(actor, Action.EDIT_LEAGUE, league) as (change, league):
        change.update(league, changes)
    return league
