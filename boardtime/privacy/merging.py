"""Makes one person of two records, in every app."""

from typing import Any

from django.db import IntegrityError, transaction
from django.db.models import QuerySet

from boardtime.privacy.renaming import shorten_if_child
from boardtime.records import links_to_people
from games.services.sheets.signers import close_signed_sheets
from league.errors import Conflict, Invalid
from league.models import Actor, Claim, Invitation, Person
from league.queries.access import authorize
from league.queries.roles import check_named
from league.rules.access import Action
from league.services.changes import begin_change
from league.services.people.roles import check_member
from tournaments.models import Match
from tournaments.services.locks import lock_whole_league


@transaction.atomic
def merge_people(actor: Actor, person: Person, duplicate: Person) -> Person:
    """`person` keeps their name and takes over everything of the duplicate's, whose record goes."""
    authorize(actor, Action.MANAGE_PEOPLE, person.league)
    check_member(person.league, duplicate, "duplicate")
    lock_whole_league(person.league, person, duplicate)
    change = begin_change(actor, Action.MANAGE_PEOPLE, person.league)
    _check_one_person(person, duplicate)
    change.audit(person, f"Merged the record of {duplicate} into that of {person}.")
    # A link made for either would now open what both hold.
    Invitation.objects.filter(
        person__in=[person, duplicate, person.guardian, duplicate.guardian]
    ).cancel()
    Claim.objects.filter(person__in=[person, duplicate]).delete()
    for model, field in links_to_people():
        rows = model._base_manager.filter(**{field: duplicate})
        if not _repoint(rows, field, person):
            for id in list(rows.values_list("pk", flat=True)):
                # Both have it, as with a role or a PIN, and one is enough.
                if not _repoint(rows.filter(pk=id), field, person):
                    rows.filter(pk=id).delete()
    person.save_checked(
        formerly=[*person.formerly, *duplicate.identifiers],
        email=person.email or duplicate.email,
        account=person.account or duplicate.account,
        child=person.child or duplicate.child,
        guardian=person.guardian or duplicate.guardian,
    )
    person.wards.update(account=person.account)
    person.readdress_mail()
    duplicate.delete()
    shorten_if_child(person)
    close_signed_sheets(change, person.league.tournaments.all())
    return person


def _check_one_person(person: Person, duplicate: Person) -> None:
    check_named(person)
    if person == duplicate:
        raise Invalid("Choose two different records.", "duplicate")
    pair = [person, duplicate]
    guardians = {each.guardian_id for each in pair if each.guardian_id}
    if guardians and Person.objects.filter(guardian__in=pair).exists():
        raise Conflict(
            "One is a guardian and the other a child, so they are two people.",
            "duplicate",
        )
    # A guardian who has no account yet still counts as a way in.
    if len({each.guardian_id or each.account_id for each in pair} - {None}) > 1:
        raise Conflict(
            "These records sign in differently, and a merge would hand one to the other's owner. "
            "If one has a guardian, give both the same guardian first.",
            "duplicate",
        )
    met = Match.objects.filter(
        home__coach__in=pair, visitor__coach__in=pair
    ).with_teams()
    for match in met:
        if len(set(match.parties)) > 1:
            raise Conflict(
                f"They meet in {match} of {match.tournament}, so they are two people.",
                "duplicate",
            )


def _repoint(rows: QuerySet[Any], field: str, person: Person) -> bool:
    try:
        with transaction.atomic():
            rows.update(**{field: person})
    except IntegrityError:
        return False
    return True
