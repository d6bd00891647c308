"""Removes who a person is, and keeps the results that other coaches' records depend on."""

from functools import partial

from django.db import transaction

from boardtime.privacy.rewriting import replace_name
from games.models import Signature
from games.services.sheets.signers import close_signed_sheets
from inspections.models import Pin, Shift
from league.errors import Conflict
from league.models import (
    Account,
    Actor,
    Claim,
    Email,
    Invitation,
    LeagueRole,
    Mute,
    Notice,
    Person,
    Photo,
)
from league.queries.roles import check_named
from league.rules.access import Action
from league.rules.names import all_forms
from league.rules.words import listed
from league.services.accounts.accounts import erase_account
from league.services.changes import Change, begin_change
from league.services.people.roles import check_successor
from tournaments.models import Entry, TournamentRole
from tournaments.services.locks import lock_whole_league
from tournaments.services.scheduling.duties import release_duties


def authorize_anonymizing(actor: Actor, person: Person) -> Change:
    """The person themselves, their guardian, or a commissioner."""
    if actor.account and actor.is_author(person.id):
        return Change(actor, person.league, "anonymise", person.guardian or person)
    return begin_change(actor, Action.MANAGE_PEOPLE, person.league)


@transaction.atomic
def anonymise(actor: Actor, person: Person) -> Person:
    league = person.league
    authorize_anonymizing(actor, person)
    lock_whole_league(league, person)
    change = authorize_anonymizing(actor, person)
    _check_free_to_go(person)
    alias = f"Former member {league.people.filter(anonymised=True).count() + 1}"
    change.audit(person, f"Anonymized the record that is now {alias}.")
    doomed = account_going_with(person)
    own_account = _own_account(person)
    _remove_name(person, own_account, alias)
    _remove_belongings(person)
    person.save_checked(
        name=alias,
        email="",
        formerly=[],
        guest_from="",
        account=None,
        child=False,
        guardian=None,
        anonymised=True,
    )
    release_duties(change, person, league.tournaments.all())
    close_signed_sheets(change, league.tournaments.all())
    # Last, since the steps above may be audited under this very account.
    if own_account:
        league.audit.filter(account=own_account).update(account=None)
        Invitation.objects.filter(person__league=league, issued_by=own_account).cancel()
    if doomed:
        erase_account(doomed)
    return person


def account_going_with(person: Person) -> Account | None:
    """Their account, unless it serves for anything else."""
    account = person.account
    if account is None or account.founder or account.operator:
        return None
    claims = Claim.objects.filter(account=account)
    if account.people.exclude(id=person.id).exists() or claims.exists():
        return None
    return account


def _own_account(person: Person) -> Account | None:
    """Their account, unless it is also that of someone else in the league."""
    if (
        person.league.people.filter(account=person.account)
        .exclude(id=person.id)
        .exists()
    ):
        return None
    return person.account


def _remove_name(person: Person, own_account: Account | None, alias: str) -> None:
    if own_account:
        # Claims and the audit trail also use the account's name and address.
        person.formerly = [*person.formerly, own_account.name, own_account.email]
    addresses = set(person.identifiers) - set(person.names)
    replace_name(person, all_forms(person.names), alias, addresses)


def _remove_belongings(person: Person) -> None:
    photos = Photo.objects.filter(author=person)
    for photo in photos:
        transaction.on_commit(partial(photo.file.delete, save=False), robust=True)
    photos.delete()
    for kind in (
        Invitation,
        Pin,
        Shift,
        Email,
        Notice,
        Mute,
        Claim,
        LeagueRole,
        TournamentRole,
    ):
        kind._default_manager.filter(person=person).delete()
    Signature.objects.filter(person=person).update(drawing="")


def _check_free_to_go(person: Person) -> None:
    check_named(person)
    if wards := list(person.wards.all()):
        raise Conflict(
            f"{person} is the guardian of {listed(wards)}. Anonymize each child's record first, "
            "or have a commissioner name another guardian."
        )
    playing = person.entries.exclude(status=Entry.Status.WITHDRAWN).filter(
        tournament__champion=None
    )
    if entry := playing.first():
        raise Conflict(
            f"{person} is still in {entry.tournament}. Withdraw {entry} first, or wait until it ends."
        )
    for held in person.league_roles.all():
        check_successor(held)
