"""Deletes an account at its holder's wish. Each league keeps its record of them."""

from django.db import transaction

from boardtime.privacy import anonymizing
from boardtime.privacy.duties import release_from_games
from boardtime.privacy.unlinking import detach
from league.errors import Conflict
from league.models import Account, Actor, League, Person
from league.rules.phrases import say
from league.services.accounts.accounts import erase_account
from league.services.accounts.addresses import check_password
from league.services.changes import Change, locked, publish
from league.services.people.roles import check_successor
from tournaments.services.whole_league import all_tournaments_locked


def delete_account(actor: Actor, password: str = "", anonymize: bool = False) -> None:
    account = actor.signed_in()
    check_password(account, password)
    with transaction.atomic():
        _check_another_operator(account)
        for league in League.objects.joined_by(actor).order_by("id"):
            with all_tournaments_locked(league), locked(league) as league:
                _leave(actor, league, anonymize)
                publish(league)
        erase_account(account)


def leagues_left_empty(actor: Actor) -> list[League]:
    """Those in which nobody else signs in, so there is nobody to hand over to."""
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


def _leave(actor: Actor, league: League, anonymize: bool) -> None:
    needs_commissioner = league not in leagues_left_empty(actor)
    records = actor.people().filter(league=league)
    # Children come first, since a guardian is needed while they remain.
    for person in sorted(records, key=lambda person: not person.guardian_id):
        for held in person.league_roles.all():
            if needs_commissioner:
                check_successor(held)
            held.delete()
        person.tournament_roles.all().delete()
        if anonymize:
            anonymizing.anonymize(actor, person)
        else:
            _leave_record_behind(actor, person)


def _leave_record_behind(actor: Actor, person: Person) -> None:
    change = Change(actor, person.league, "delete_account", person.guardian or person)
    release_from_games(change, person)
    person.notices.all().delete()
    # Mail must stop even if the league had another address for them.
    person.save_checked(formerly=person.identifiers, email="")
    if not person.guardian_id:
        change.audit(person, say("privacy.account_deleted", person=person))
        detach(person, actor.signed_in())
