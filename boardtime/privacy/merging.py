"""Makes one person of two records, in every app."""

from dataclasses import replace
from typing import Any

from django.db import IntegrityError, transaction
from django.db.models import QuerySet

from boardtime.privacy.renaming import shorten_if_child
from boardtime.records import links_to_people, records_of
from games.services.sheets.signers import close_signed_sheets
from league.errors import Conflict, Invalid
from league.models import Actor, Claim, Invitation, Person
from league.models.wording import Worded
from league.queries.people import check_member, check_named
from league.rules.access import Action
from league.rules.phrases import say, with_record_replaced
from league.services.changes import changing, reload
from tournaments.models import Match, SignInCard
from tournaments.services.whole_league import all_tournaments_locked


def merge_people(actor: Actor, person: Person, duplicate: Person) -> Person:
    """`person` keeps their name and takes over all that is the duplicate's."""
    with (
        all_tournaments_locked(person.league),
        changing(actor, Action.MANAGE_PEOPLE, person) as (change, person),
    ):
        duplicate = reload(duplicate)
        check_member(person.league, duplicate, "duplicate")
        _check_one_person(person, duplicate)
        if change.person == duplicate:
            change = replace(change, person=person)
        # By name, since a mention of the duplicate would soon read as `person`.
        phrase = say("privacy.merged", duplicate=str(duplicate), person=person)
        change.audit(person, phrase)

        # A link made for either would now open what both hold.
        families = [person, duplicate, person.guardian, duplicate.guardian]
        Invitation.objects.filter(person__in=families).cancel()
        SignInCard.objects.filter(person__in=[person, duplicate]).delete()
        Claim.objects.filter(person__in=[person, duplicate]).delete()
        _move_rows(duplicate, person)
        _move_mentions(duplicate, person)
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
    ways_in = {each.guardian_id or each.account_id for each in pair} - {None}
    if len(ways_in) > 1:
        raise Conflict(
            "These records sign in differently, and a merge would hand one to the "
            "other's owner. If one has a guardian, give both the same guardian first.",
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


def _move_rows(duplicate: Person, person: Person) -> None:
    for model, field in links_to_people():
        rows = model._base_manager.filter(**{field: duplicate})
        if _repoint(rows, field, person):
            continue
        for id in list(rows.values_list("pk", flat=True)):
            row = rows.filter(pk=id)
            # Both have it, as with a role or a PIN, and one is enough.
            if not _repoint(row, field, person):
                row.delete()


def _move_mentions(duplicate: Person, person: Person) -> None:
    """Audit lines and notices name people by an id that is no foreign key."""
    old = ("person", duplicate.id)
    for rows in records_of(person.league):
        if not issubclass(rows.model, Worded):
            continue
        rows.filter(subject_id=duplicate.id).update(subject_id=person.id)
        mentioning = rows.filter(words__icontains=duplicate.id)
        for id, words in list(mentioning.values_list("id", "words")):
            rows.filter(id=id).update(words=with_record_replaced(words, old, person.id))


def _repoint(rows: QuerySet[Any], field: str, person: Person) -> bool:
    """False if that would break a unique constraint."""
    try:
        with transaction.atomic():
            rows.update(**{field: person})
    except IntegrityError:
        return False
    return True
