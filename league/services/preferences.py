"""What each reader chooses: their time zone, and which notices are emailed."""

from collections import defaultdict
from collections.abc import Collection, Iterable

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils.crypto import constant_time_compare, salted_hmac

from league.errors import Invalid, NotFound
from league.models import Account, Actor, Email, Mute, Person
from league.models.leagues import time_zones
from league.models.notices import Topic


def muted_topics(people: Collection[Person]) -> dict[str, set[str]]:
    """By person: what they turned off before they had an account, and what their account has."""
    accounts = {person.account_id for person in people if person.account_id}
    off: dict[str | None, set[str]] = defaultdict(set)
    for mute in Mute.objects.filter(Q(person__in=people) | Q(account__in=accounts)):
        off[mute.account_id or mute.person_id].add(mute.topic)
    return {person.id: off[person.id] | off[person.account_id] for person in people}


def emailed_topics(account: Account) -> list[str]:
    off = set(_mutes_of(account).values_list("topic", flat=True))
    return [topic for topic in Topic.values if topic not in off]


def _mutes_of(account: Account) -> QuerySet[Mute]:
    return Mute.objects.filter(Q(account=account) | Q(person__account=account))


@transaction.atomic
def set_preferences(
    actor: Actor, time_zone: str | None = None, emailed: Iterable[str] | None = None
) -> Account:
    account = actor.signed_in()
    if time_zone is not None:
        if time_zone and time_zone not in time_zones():
            raise Invalid(f"“{time_zone}” is not a time zone. Use a name like America/New_York.", "time_zone")
        account.time_zone = time_zone
        # Saving every field could put back a password or an address that has just been changed.
        account.save(update_fields=["time_zone"])
    if emailed is not None:
        _mutes_of(account).delete()
        _mute(set(Topic.values) - set(emailed), account=account)
    return account


def _mute(topics: Iterable[str], **owner: Account | Person) -> None:
    Mute.objects.bulk_create((Mute(topic=topic, **owner) for topic in topics), ignore_conflicts=True)


def unsubscribe_token(person: Person) -> str:
    """It can only stop mail, and lapses when the person's address changes."""
    proof = salted_hmac("unsubscribe", f"{person.id} {person.address}", algorithm="sha256").hexdigest()
    return f"{person.id}-{proof[:32]}"


def subscriber(token: str) -> Person:
    person = Person.objects.filter(id=token.partition("-")[0]).first()
    if person is None or not constant_time_compare(token, unsubscribe_token(person)):
        raise NotFound("This link is out of date. Use the one in a newer email, or sign in and open Account.")
    return person


@transaction.atomic
def unsubscribe(person: Person) -> None:
    if person.account:
        _mute(Topic.values, account=person.account)
    else:
        _mute(Topic.values, person=person)
    Email.objects.filter(to=person.address, sent_at=None).exclude(notice=None).delete()
