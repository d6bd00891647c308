from collections.abc import Iterable
from dataclasses import dataclass

from django.conf import settings
from django.utils import timezone

from league.models import Actor, Email, Notice, Person
from league.models.records import Record
from league.services.mail import compose, public_link


@dataclass(frozen=True)
class Message:
    people: Iterable[str | None]
    kind: str
    text: str
    subject: Record


def notify(people: Iterable[str | None], kind: str, text: str, subject: Record) -> None:
    notify_all([Message(people, kind, text, subject)])


def notify_all(messages: Iterable[Message]) -> None:
    """Puts each message in its people's inboxes, and in the outbox for those with an address."""
    notices = [
        Notice(
            person_id=person,
            kind=message.kind,
            text=message.text,
            subject_kind=message.subject._meta.model_name or "",
            subject_id=message.subject.id,
            path=message.subject.get_absolute_url(),
        )
        for message in messages
        for person in set(message.people)
        if person
    ]
    Notice.objects.bulk_create(notices)
    if settings.MAIL_ENABLED and notices:
        reachable = Person.objects.filter(id__in={notice.person_id for notice in notices}).exclude(email="")
        address = dict(reachable.values_list("id", "email"))
        Email.objects.bulk_create(
            compose(address[notice.person_id], notice.text, f"{notice.text}\n\n{public_link(notice.path)}")
            for notice in notices
            if notice.person_id in address
        )


def mark_read(actor: Actor) -> None:
    actor.signed_in()
    Notice.objects.visible_to(actor).filter(read_at=None).update(read_at=timezone.now())
