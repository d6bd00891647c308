"""The outbox. A message is claimed, sent, then marked, so a crash can repeat one but not lose it."""

import logging
from collections.abc import Callable
from datetime import datetime
from email.utils import parseaddr
from urllib.parse import urlsplit

from django.conf import settings
from django.core.mail import EmailMultiAlternatives, get_connection
from django.core.mail.backends.base import BaseEmailBackend
from django.db import transaction
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone
from django.utils.text import Truncator

from league.models import Actor, Email, League, MailPause, Notice, Person
from league.queries.mail import failed_mail, public_link
from league.queries.preferences import unsubscribe_token
from league.rules.calendars import Appointment, as_icalendar
from league.rules.delivery import (
    GIVE_UP_AFTER,
    Fault,
    fault_of,
    message_trouble,
    server_trouble,
    wait_after,
)
from league.times import when

log = logging.getLogger(__name__)

BATCH = 50
# For a message that is sent or given up. Its body may hold a link that signs someone in.
DONE = {"due_at": None, "body": ""}

# Games belong to a higher app, which says what a notice should put in a calendar.
Diary = Callable[[Notice], Appointment | None]


def compose(to: str, subject: str, **fields: object) -> Email:
    return Email(
        to=to, subject=Truncator(" ".join(subject.split())).chars(120), **fields
    )


def queue_email(to: str, subject: str, body: str, person: Person | None = None) -> None:
    """For mail that was asked for, such as an invitation. No preference holds it back."""
    if settings.MAIL_ENABLED:
        compose(to, subject, body=body, person=person).save()


def send_due_mail(now: datetime, diary: Diary) -> None:
    """Sends a batch over one connection."""
    if not settings.MAIL_ENABLED or MailPause.objects.in_force(now).exists():
        return
    due = Email.objects.due(now).order_by("due_at", "sequence")
    batch = list(
        due.select_related("notice__person__account", "notice__person__league")[:BATCH]
    )
    if not batch:
        return
    try:
        with get_connection() as connection:
            for email in batch:
                _send(email, connection, now, diary)
    except (OSError, UnicodeError) as error:
        log.warning("Mail is paused, because its server failed: %s", error)
        _pause(now, server_trouble(error))
    else:
        with transaction.atomic():
            MailPause.objects.all().delete()


def _send(
    email: Email, connection: BaseEmailBackend, now: datetime, diary: Diary
) -> None:
    """Raises the error if the fault is the server's."""
    attempts = email.attempts + 1
    # Moving the due time on is both the claim and, should sending fail, the wait before a retry.
    if not _mark(email, due_at=now + wait_after(attempts), attempts=attempts):
        return
    email.attempts = attempts
    try:
        connection.send_messages([_message(email, now, diary)])
    except (OSError, ValueError) as error:
        fault = fault_of(error)
        if fault is Fault.FINAL or now - email.created_at > GIVE_UP_AFTER:
            _mark(email, **DONE)
        if fault is Fault.SERVER:
            _mark(email, error=server_trouble(error))
            raise
        log.warning("Could not send email %s: %s", email.id, error)
        _mark(email, error=message_trouble(error))
    else:
        _mark(email, **DONE, sent_at=now, error="")


@transaction.atomic
def _pause(now: datetime, trouble: str) -> None:
    """Holds back every message, even those not yet written, so that the server is not pestered."""
    pause, _ = MailPause.objects.get_or_create(id=1, defaults={"until": now})
    pause.failures += 1
    pause.until = now + wait_after(pause.failures)
    pause.save()
    Email.objects.due(now).filter(created_at__lt=now - GIVE_UP_AFTER).update(
        **DONE, error=trouble
    )
    # These keep their due times, so they go ahead of a message that the server may have choked on.
    Email.objects.due(now).update(error=trouble)


def _message(email: Email, now: datetime, diary: Diary) -> EmailMultiAlternatives:
    headers = {"Message-ID": f"<{email.id}@{urlsplit(settings.PUBLIC_URL).hostname}>"}
    message = EmailMultiAlternatives(email.subject, to=[email.to], headers=headers)
    context = {"subject": email.subject, "text": email.body}
    if notice := email.notice:
        person = notice.person
        stop = public_link(reverse("unsubscribe", args=[unsubscribe_token(person)]))
        message.extra_headers |= {
            "List-Unsubscribe": f"<{stop}>",
            "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
        }
        context |= {
            "text": notice.text,
            "link": public_link(notice.path or reverse("inbox")),
            "league": str(person.league),
            "unsubscribe": stop,
        }
        if game := diary(notice):
            _, sender = parseaddr(message.from_email)
            entry = as_icalendar([game], now, organizer=sender)
            message.attach("game.ics", entry, "text/calendar; method=PUBLISH")
            if isinstance(game.starts, datetime) and not game.cancelled:
                own = person.account and person.account.zone
                context["kickoff"] = when(
                    game.starts, own or game.starts.tzinfo or person.league.zone
                )
    message.body = render_to_string("league/notices/email.txt", context)
    message.attach_alternative(
        render_to_string("league/notices/email.html", context), "text/html"
    )
    return message


@transaction.atomic
def _mark(email: Email, **fields: object) -> bool:
    """Changes the row unless another sender has claimed it since it was read."""
    return bool(
        Email.objects.filter(id=email.id, attempts=email.attempts).update(**fields)
    )


@transaction.atomic
def retry_mail(actor: Actor, league: League) -> None:
    """Starts each failed message afresh. A notice goes to the address that its person has now."""
    failed = failed_mail(actor, league)
    MailPause.objects.all().delete()
    for email in failed.select_related("notice__person__account"):
        if email.can_retry:
            to = email.notice.person.address if email.notice else ""
            _mark(email, due_at=timezone.now(), attempts=0, error="", to=to or email.to)
