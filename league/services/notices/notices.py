from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from django.conf import settings
from django.utils import timezone

from league.models import Account, Actor, Email, Notice, Person
from league.models.attachments import naming
from league.models.notices import Topic
from league.models.records import Record
from league.models.wording import with_text
from league.queries.preferences import emailed_topics, muted_topics
from league.rules.phrases import Phrase, say
from league.services.changes import scope_of


@dataclass(frozen=True)
class Message:
    people: Iterable[str | None]
    kind: str
    text: Phrase
    subject: Record
    # Where it leads, if not to its subject.
    path: str = ""
    # What gave rise to it, if that may be taken back.
    cause: Record | None = None


def notify(
    people: Iterable[str | None],
    kind: str,
    text: Phrase,
    subject: Record,
    path: str = "",
) -> None:
    notify_all([Message(people, kind, text, subject, path)])


def notify_all(messages: Iterable[Message]) -> None:
    """Puts each message in its people's inboxes, and emails those who want that."""
    notices, emails = notices_and_emails(messages)
    Notice.objects.bulk_create(notices)
    Email.objects.bulk_create(emails)


def notices_and_emails(
    messages: Iterable[Message], unsaved_people: Iterable[Person] = ()
) -> tuple[list[Notice], list[Email]]:
    """Unsaved, so that hundreds can be made ready before a lock is taken.

    `unsaved_people` are those whom the same change adds, or gives an address.
    """
    addressed = [
        (message, id) for message in messages for id in set(message.people) if id
    ]
    related = Person.objects.select_related("league").order_by()
    if settings.MAIL_ENABLED:
        related = related.select_related("account", "guardian")
    people = related.in_bulk({id for _, id in addressed})
    people |= {person.id: person for person in unsaved_people}
    addressed = [pair for pair in addressed if not people[pair[1]].league.solitaire]
    # A family shares an inbox, so it gets one copy. Guardians come first, and own it.
    addressed.sort(key=lambda pair: bool(people[pair[1]].guardian_id))
    copies: dict[tuple[object, ...], tuple[Notice, list[Person]]] = {}
    for message, id in addressed:
        person = people[id]
        notice = _notice(message, person)
        key = (person.guardian_id or id, notice.kind, str(notice.words), notice.path)
        copies.setdefault(key, (notice, []))[1].append(person)
    for notice, readers in copies.values():
        notice.words = _addressed_to(readers, Phrase(notice.words)).data
    notices = [notice for notice, _ in copies.values()]
    if settings.MAIL_ENABLED and notices:
        return notices, list(_emails(with_text(notices)))
    return notices, []


def notify_account(account: Account, about: Person, kind: str, phrase: Phrase) -> None:
    """For someone who does not act as this person, and may not be in the league."""
    league = about.league
    notice = Notice.objects.create(
        account=account,
        person=about,
        kind=kind,
        words=phrase.data,
        path=league.get_absolute_url(),
        **naming(league),
    )
    if settings.MAIL_ENABLED and Topic.LEAGUE in emailed_topics(account):
        Email.objects.create(to=account.email, notice=notice)


def retract(causes: Iterable[Record]) -> bool:
    """Takes back untrue notices. Tells whether any may have been seen."""
    notices = Notice.objects.filter(cause_id__in=[cause.id for cause in causes])
    read = notices.exclude(read_at=None).exists()
    mailed = Email.objects.filter(notice__in=notices, attempts__gt=0).exists()
    notices.delete()
    return read or mailed


def _addressed_to(family: list[Person], phrase: Phrase) -> Phrase:
    """A guardian's notice says which children it is about."""
    children = sorted({person for person in family if person.guardian_id}, key=str)
    if not children:
        return phrase
    readers: list[object] = list(children)
    if any(not person.guardian_id for person in family):
        readers.insert(0, "you")
    return say("notice.for_family", readers=readers, text=phrase)


def _notice(message: Message, person: Person) -> Notice:
    return Notice(
        person=person,
        kind=message.kind,
        words=message.text.data,
        path=message.path or message.subject.get_absolute_url(),
        scope_id=_scope_id(message.subject),
        cause_id=message.cause.id if message.cause else "",
        **naming(message.subject),
    )


def _scope_id(subject: Record) -> str:
    # A score sheet or an error report knows its tournament only through its game.
    record = getattr(subject, "match", None) or subject
    return str(getattr(record, "tournament_id", None) or scope_of(record).id)


def _emails(notices: Sequence[Notice]) -> Iterator[Email]:
    muted = muted_topics({notice.person for notice in notices})
    written = set()
    for notice in notices:
        person = notice.person
        if not person.address or notice.topic in muted[person.id]:
            continue
        # People who share an address get one copy.
        copy = (person.address, notice.text, notice.path)
        if copy not in written:
            written.add(copy)
            yield Email(to=person.address, notice=notice, person=person)


def mark_read(actor: Actor, notice: Notice | None = None) -> None:
    """One notice, or else all of them."""
    actor.check_known()
    unread = Notice.objects.visible_to(actor).filter(read_at=None)
    if notice:
        unread = unread.filter(id=notice.id)
    unread.update(read_at=timezone.now())
