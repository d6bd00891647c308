from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from zoneinfo import ZoneInfo

from django.conf import settings
from django.utils import timezone

from league.models import Account, Actor, Email, Notice, Person
from league.models.attachments import naming
from league.models.notices import Topic
from league.models.records import Record
from league.rules.words import listed
from league.services.mail import compose, queue_email
from league.services.preferences import emailed_topics, muted_topics

# Words that name a time can be a function of the reader's zone, which is None until they choose one.
Wording = str | Callable[[ZoneInfo | None], str]


@dataclass(frozen=True)
class Message:
    people: Iterable[str | None]
    kind: str
    text: Wording
    subject: Record
    # Where it leads, if not to its subject.
    path: str = ""
    # What gave rise to it, if that may be taken back.
    cause: Record | None = None


def notify(people: Iterable[str | None], kind: str, text: Wording, subject: Record, path: str = "") -> None:
    notify_all([Message(people, kind, text, subject, path)])


def notify_all(messages: Iterable[Message]) -> None:
    """Puts each message in its people's inboxes, and in the outbox for those who want it by email."""
    addressed = [(message, id) for message in messages for id in set(message.people) if id]
    people = Person.objects.select_related("account", "guardian").in_bulk({id for _, id in addressed})
    # A family shares an inbox, so it gets one copy of the same words.
    copies: dict[tuple[object, ...], tuple[Notice, list[Person]]] = {}
    for message, id in sorted(addressed, key=lambda pair: bool(people[pair[1]].guardian_id)):
        person = people[id]
        notice = _notice(message, person)
        key = (person.guardian_id or id, notice.kind, notice.text, notice.path)
        copies.setdefault(key, (notice, []))[1].append(person)
    for notice, readers in copies.values():
        notice.text = _for_whom(readers) + notice.text
    notices = Notice.objects.bulk_create(notice for notice, _ in copies.values())
    if settings.MAIL_ENABLED and notices:
        Email.objects.bulk_create(_emails(notices))


def notify_account(account: Account, about: Person, kind: str, text: str) -> None:
    """For someone who does not act as this person, and may have no record in the league at all."""
    league = about.league
    path = league.get_absolute_url()
    Notice.objects.create(account=account, person=about, kind=kind, text=text, path=path, **naming(league))
    if Topic.LEAGUE in emailed_topics(account):
        queue_email(account.email, f"News from {league}", text)


def retract(causes: Iterable[Record]) -> bool:
    """Takes back untrue notices and their unsent mail. Tells whether anyone may have seen one."""
    notices = Notice.objects.filter(cause_id__in=[cause.id for cause in causes])
    read = notices.exclude(read_at=None).exists()
    mailed = Email.objects.filter(notice__in=notices, attempts__gt=0).exists()
    notices.delete()
    return read or mailed


def _for_whom(family: list[Person]) -> str:
    children = sorted({str(person) for person in family if person.guardian_id})
    guardian = ["you"] * any(not person.guardian_id for person in family)
    return f"For {listed([*guardian, *children])}: " if children else ""


def _notice(message: Message, person: Person) -> Notice:
    text, zone = message.text, person.account.zone if person.account else None
    return Notice(
        person=person,
        kind=message.kind,
        text=text if isinstance(text, str) else text(zone),
        path=message.path or message.subject.get_absolute_url(),
        cause_id=message.cause.id if message.cause else "",
        **naming(message.subject),
    )


def _emails(notices: list[Notice]) -> Iterator[Email]:
    muted, written = muted_topics({notice.person for notice in notices}), set()
    for notice in notices:
        person = notice.person
        # People who share an address get one copy.
        copy = (person.address, notice.text, notice.path)
        if person.address and notice.topic not in muted[person.id] and copy not in written:
            written.add(copy)
            yield compose(person.address, notice.text, notice=notice, person=person)


def unread_count(actor: Actor) -> int:
    return Notice.objects.visible_to(actor).filter(read_at=None).count()


def mark_read(actor: Actor, notice: Notice | None = None) -> None:
    """One notice, or else all of them."""
    actor.signed_in()
    unread = Notice.objects.visible_to(actor).filter(read_at=None)
    if notice:
        unread = unread.filter(id=notice.id)
    unread.update(read_at=timezone.now())
