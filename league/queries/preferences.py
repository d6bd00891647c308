from collections import defaultdict
from collections.abc import Collection

from django.db.models import Q, QuerySet
from django.utils.crypto import constant_time_compare, salted_hmac

from league.errors import NotFound
from league.models import Account, Mute, Person
from league.models.notices import Topic


def muted_topics(people: Collection[Person]) -> dict[str, set[str]]:
    """By person id: the topics turned off by the person, or by their account."""
    accounts = {person.account_id for person in people if person.account_id}
    off: dict[str | None, set[str]] = defaultdict(set)
    for mute in Mute.objects.filter(Q(person__in=people) | Q(account__in=accounts)):
        off[mute.account_id or mute.person_id].add(mute.topic)
    return {person.id: off[person.id] | off[person.account_id] for person in people}


def emailed_topics(account: Account) -> list[str]:
    off = set(mutes_of(account).values_list("topic", flat=True))
    return [topic for topic in Topic.values if topic not in off]


def mutes_of(account: Account) -> QuerySet[Mute]:
    return Mute.objects.filter(Q(account=account) | Q(person__account=account))


def unsubscribe_token(person: Person) -> str:
    """It can only stop mail, and lapses when the person's address changes."""
    proof = salted_hmac(
        "unsubscribe", f"{person.id} {person.address}", algorithm="sha256"
    ).hexdigest()
    return f"{person.id}-{proof[:32]}"


def subscriber(token: str) -> Person:
    person = Person.objects.filter(id=token.partition("-")[0]).first()
    if person is None or not constant_time_compare(token, unsubscribe_token(person)):
        raise NotFound(
            "This link is out of date. "
            "Use the one in a newer email, or sign in and open Account."
        )
    return person
