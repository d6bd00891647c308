"""The outbox.

A message is claimed, sent, then marked, so a crash can repeat one but not lose it.
"""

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
# Set once a message is sent or given up. Its body may hold a link that signs in.
DONE = {"due_at": None, "body": ""}

# Games belong to a higher app, which says what a notice should put in a calendar.
FindAppointment = Callable[[Notice], Appointment | None]


def queue_email(to: str, subject: str, body: str, person: Person | None = None) -> None:
    """For mail that was asked for, such as an invitation. No preference stops it."""
    if settings.MAIL_ENABLED:
        Email.objects.create(to=to, subject=subject, body=body, person=person)


def send_due_mail(now: datetime, appointment_for: FindAppointment) -> None:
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
                _send(email, connection, now, appointment_for)
    except (OSError, UnicodeError) as error:
        log.warning("Mail is paused, because its server failed: %s", error)
        _pause(now, server_trouble(error))
    else:
        with transaction.atomic():
            MailPause.objects.all().delete()


def _send(
    email: Email,
    connection: BaseEmailBackend,
    now: datetime,
    appointment_for: FindAppointment,
) -> None:
    """Raises the error if the fault is the server's."""
    attempts = email.attempts + 1
    # Moving the due time on claims the message, and sets the wait before any retry.
    if not _mark(email, due_at=now + wait_after(attempts), attempts=attempts):
        return
    email.attempts = attempts
    try:
        connection.send_messages([_message(email, now, appointment_for)])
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
    """Holds back every message, new ones too, so that the server is not pestered."""
    pause, _ = MailPause.objects.get_or_create(id=1, defaults={"until": now})
    pause.failures += 1
    pause.until = now + wait_after(pause.failures)
    pause.save()
    Email.objects.due(now).filter(created_at__lt=now - GIVE_UP_AFTER).update(
        **DONE, error=trouble
    )
    # These keep their due times, so they go ahead of the message that failed.
    Email.objects.due(now).update(error=trouble)


def _message(
    email: Email, now: datetime, appointment_for: FindAppointment
) -> EmailMultiAlternatives:
    headers = {"Message-ID": f"<{email.id}@{urlsplit(settings.PUBLIC_URL).hostname}>"}
    message = EmailMultiAlternatives(email.subject_line, to=[email.to], headers=headers)
    context = {"subject": email.subject_line, "text": email.body}
    notice = email.notice
    if notice:
        context["text"] = notice.text
    # A notice to an account is not its person's, so it must not carry their links.
    if notice and not notice.account_id:
        context |= _add_links(message, notice)
        if game := appointment_for(notice):
            context |= _add_appointment(message, notice.person, game, now)
    message.body = render_to_string("league/notices/email.txt", context)
    html = render_to_string("league/notices/email.html", context)
    message.attach_alternative(html, "text/html")
    return message


def _add_links(message: EmailMultiAlternatives, notice: Notice) -> dict[str, str]:
    """Returns what the templates need to show them."""
    token = unsubscribe_token(notice.person)
    unsubscribe = public_link(reverse("unsubscribe", args=[token]))
    message.extra_headers["List-Unsubscribe"] = f"<{unsubscribe}>"
    message.extra_headers["List-Unsubscribe-Post"] = "List-Unsubscribe=One-Click"
    return {
        "link": public_link(notice.path or reverse("inbox")),
        "league": str(notice.person.league),
        "unsubscribe": unsubscribe,
    }


def _add_appointment(
    message: EmailMultiAlternatives, reader: Person, game: Appointment, now: datetime
) -> dict[str, str]:
    """Returns the kickoff in words, if the game has one."""
    _, sender = parseaddr(message.from_email)
    calendar = as_icalendar([game], now, organizer=sender)
    message.attach("game.ics", calendar, "text/calendar; method=PUBLISH")
    if game.cancelled or not isinstance(game.starts, datetime):
        return {}
    own_zone = reader.account.zone if reader.account else None
    zone = own_zone or game.starts.tzinfo or reader.league.zone
    return {"kickoff": when(game.starts, zone)}


@transaction.atomic
def _mark(email: Email, **fields: object) -> bool:
    """Changes the row unless another sender has claimed it since it was read."""
    return bool(
        Email.objects.filter(id=email.id, attempts=email.attempts).update(**fields)
    )


@transaction.atomic
def retry_mail(actor: Actor, league: League) -> None:
    """Starts each failed message afresh. A notice goes to its person's new address."""
    failed = failed_mail(actor, league)
    MailPause.objects.all().delete()
    for email in failed.select_related("notice__person__account"):
        if email.can_retry:
            to = email.notice.person.address if email.notice else ""
            _mark(email, due_at=timezone.now(), attempts=0, error="", to=to or email.to)
