"""Removes who a person is, and keeps the results that others' records depend on."""

from django.db.models import QuerySet
from django.urls import reverse

from boardtime.privacy.duties import release_from_games
from boardtime.privacy.rewriting import replace_name
from games.models import Signature
from inspections.models import Pin, Shift
from league.errors import Conflict, WayOut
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
from league.queries.access import acting_person
from league.queries.people import check_named
from league.rules.access import Action
from league.rules.names import all_forms
from league.rules.phrases import say
from league.rules.words import listed
from league.services.accounts.accounts import erase_account
from league.services.changes import Change, locked, publish
from league.services.people.roles import check_successor
from league.services.photos import delete_logo, delete_photos
from tournaments.models import Answer, DeskNote, Entry, SignInCard, TournamentRole
from tournaments.services.whole_league import all_tournaments_locked

# The rows of these that belong to a person are deleted with their name.
BELONGINGS = (
    Answer,
    Invitation,
    Pin,
    Shift,
    SignInCard,
    Email,
    Notice,
    Mute,
    Claim,
    LeagueRole,
    TournamentRole,
)


def anonymize(actor: Actor, person: Person) -> Person:
    with all_tournaments_locked(person.league), locked(person) as person:
        league = person.league
        change = authorize_anonymizing(actor, person)
        check_free_to_go(person)
        change.audit(person, say("privacy.anonymized", person=person))
        unused_account = account_going_with(person)
        own_account = _own_account(person)

        alias = f"Former member {league.people.filter(anonymised=True).count() + 1}"
        _remove_name(person, own_account, alias)
        _remove_belongings(person)
        person.save_checked(
            name=alias,
            email="",
            formerly=[],
            name_when_linked="",
            guest_from="",
            account=None,
            child=False,
            guardian=None,
            anonymised=True,
        )
        release_from_games(change, person)

        # The account comes last, since the steps above may be audited under it.
        if own_account:
            league.audit.filter(account=own_account).update(account=None)
            issued = Invitation.objects.filter(issued_by=own_account)
            issued.filter(person__league=league).cancel()
        if unused_account:
            erase_account(unused_account)
        publish(league)
    return person


def authorize_anonymizing(actor: Actor, person: Person) -> Change:
    """The person themselves, their guardian, or a commissioner."""
    # The audit trail's action is part of the API, so it keeps its spelling.
    if actor.account and actor.is_author(person.id):
        return Change(actor, person.league, "anonymise", person.guardian or person)
    commissioner = acting_person(actor, Action.MANAGE_PEOPLE, person.league)
    return Change(actor, person.league, "manage_people", commissioner)


def check_free_to_go(person: Person) -> None:
    check_named(person)
    if wards := list(person.wards.all()):
        first = reverse("person_anonymize", args=[wards[0].id])
        raise Conflict(
            f"{person} is the guardian of {listed(wards)}. Anonymize each child's "
            "record first, or have a commissioner name another guardian.",
            way_out=WayOut(f"Anonymize {wards[0]}", first),
        )
    if entry := still_playing(person.entries.all()).first():
        withdraw = reverse("entry_withdraw", args=[entry.id])
        raise Conflict(
            f"{person} is still in {entry.tournament}. "
            f"Withdraw {entry} first, or wait until it ends.",
            way_out=WayOut(f"Withdraw {entry}", withdraw),
        )
    for held in person.league_roles.all():
        check_successor(held)


def still_playing(entries: QuerySet[Entry]) -> QuerySet[Entry]:
    """Those in a tournament that has not been won, closed or archived."""
    return entries.exclude(status=Entry.Status.WITHDRAWN).filter(
        tournament__champion=None,
        tournament__closed_at=None,
        tournament__archived=False,
    )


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
    others = person.league.people.exclude(id=person.id)
    if others.filter(account=person.account).exists():
        return None
    return person.account


def _remove_name(person: Person, own_account: Account | None, alias: str) -> None:
    if own_account:
        # Claims and the audit trail also use the account's name and address.
        person.formerly = [*person.formerly, own_account.name, own_account.email]
    addresses = set(person.identifiers) - set(person.names)
    replace_name(person, all_forms(person.names), alias, addresses)


def _remove_belongings(person: Person) -> None:
    delete_photos(Photo.objects.filter(author=person))
    # Whoever uploaded a team's pictures, they may show its coach or their name.
    for team in person.teams.all():
        delete_photos(Photo.on(team))
        delete_logo(team)
        team.save_checked(abbreviation="")
    for model in BELONGINGS:
        model._default_manager.filter(person=person).delete()
    # Their teams may have been answered for before they had a coach.
    Answer.objects.filter(entry__coach=person, person=None).delete()
    DeskNote.objects.filter(entry__coach=person).delete()
    Signature.objects.filter(person=person).update(drawing="")
