"""Deletes an account at its holder's wish. Each league keeps its record of them, for its results."""

from django.db import transaction

from boardtime.privacy import anonymizing
from boardtime.privacy.unlinking import detach
from games.services.sheets.signers import close_signed_sheets
from league.errors import Conflict
from league.models import Account, Actor, League, Person
from league.services.accounts.accounts import erase_account
from league.services.accounts.addresses import check_password
from league.services.changes import Change
from league.services.people.roles import check_successor
from tournaments.services.locks import lock_whole_league
from tournaments.services.scheduling.duties import release_duties


def delete_account(actor: Actor, password: str = "", anonymise: bool = False) -> None:
    account = actor.signed_in()
    check_password(account, password)
    with transaction.atomic():
        _check_another_operator(account)
        for league in League.objects.joined_by(actor).order_by("id"):
            lock_whole_league(league)
            _leave(actor, league, anonymise)
        erase_account(account)


def leagues_left_empty(actor: Actor) -> list[League]:
    """Those in which nobody else signs in, so that there is nobody to hand over to."""
    others = Person.objects.exclude(account=None).exclude(account=actor.signed_in())
    return list(League.objects.joined_by(actor).exclude(id__in=others.values("league")))


def _check_another_operator(account: Account) -> None:
    if not account.operator:
        return
    # Locked, or the last two could leave at the same moment.
    operators = (
        Account.objects.select_for_update(no_key=True)
        .filter(operator=True)
        .order_by("id")
    )
    if list(operators) == [account]:
        raise Conflict(
            "You are the only operator of this Boardtime. Name another first, with "
            "“boardtime token EMAIL --operator”."
        )


def _leave(actor: Actor, league: League, anonymise: bool) -> None:
    account = actor.signed_in()
    needs_commissioner = league not in leagues_left_empty(actor)
    # Children come first, since a guardian is needed while they remain.
    records = sorted(
        account.people.filter(league=league), key=lambda person: not person.guardian_id
    )
    for person in records:
        for held in person.league_roles.all():
            if needs_commissioner:
                check_successor(held)
            held.delete()
        person.tournament_roles.all().delete()
        if anonymise:
            anonymizing.anonymise(actor, person)
            continue
        change = Change(actor, league, "delete_account", person.guardian or person)
        release_duties(change, person, league.tournaments.all())
        close_signed_sheets(change, league.tournaments.all())
        person.notices.all().delete()
        if not person.guardian_id:
            change.audit(
                person, f"{person} deleted their account, and gave up any roles."
            )
            detach(person, account)
