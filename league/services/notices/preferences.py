"""What each reader chooses: their time zone, and which notices are emailed."""

from collections.abc import Iterable

from django.db import transaction

from league.errors import Invalid
from league.models import Account, Actor, Email, Mute, Person
from league.models.leagues import time_zones
from league.models.notices import Topic
from league.queries.preferences import mutes_of


@transaction.atomic
def set_preferences(
    actor: Actor, time_zone: str | None = None, emailed: Iterable[str] | None = None
) -> Account:
    account = actor.signed_in()
    if time_zone is not None:
        if time_zone and time_zone not in time_zones():
            raise Invalid(
                f"“{time_zone}” is not a time zone. Use a name like America/New_York.",
                "time_zone",
            )
        account.time_zone = time_zone
        # Saving every field could put back a password or an address that has just been
        # changed.
        account.save(update_fields=["time_zone"])
    if emailed is not None:
        mutes_of(account).delete()
        _mute(set(Topic.values) - set(emailed), account=account)
    return account


def _mute(topics: Iterable[str], **owner: Account | Person) -> None:
    Mute.objects.bulk_create(
        (Mute(topic=topic, **owner) for topic in topics), ignore_conflicts=True
    )


@transaction.atomic
def unsubscribe(person: Person) -> None:
    if person.account:
        _mute(Topic.values, account=person.account)
    else:
        _mute(Topic.values, person=person)
    Email.objects.filter(to=person.address, sent_at=None).exclude(notice=None).delete()
