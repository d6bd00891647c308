"""The outbox. A message is claimed, sent, then marked, so a crash can repeat one but not lose it."""

import logging
from datetime import datetime, timedelta
from urllib.parse import urlsplit

from django.conf import settings
from django.core.mail import EmailMessage
from django.db import transaction
from django.utils.text import Truncator

from league.models import Email

log = logging.getLogger(__name__)

BATCH = 50
FIRST_RETRY = timedelta(minutes=1)
MOST_ATTEMPTS = 12  # Doubling from a minute, this spans about a day and a half.


def public_link(path: str) -> str:
    """Built from a setting and never from a request, whose Host header anyone can forge."""
    return f"{settings.PUBLIC_URL}{path}"


def compose(to: str, subject: str, body: str) -> Email:
    return Email(to=to, subject=Truncator(" ".join(subject.split())).chars(120), body=body)


def queue_email(to: str, subject: str, body: str) -> None:
    if settings.MAIL_ENABLED:
        compose(to, subject, body).save()


def send_due_mail(now: datetime) -> None:
    for email in Email.objects.filter(due_at__lte=now).order_by("due_at")[:BATCH]:
        # Moving the due time on is both the claim and, should sending fail, the wait before a retry.
        retry_at = now + FIRST_RETRY * 2**email.attempts
        if _mark(email, due_at=retry_at, attempts=email.attempts + 1):
            email.attempts += 1
            _send(email, now)


def _send(email: Email, now: datetime) -> None:
    message_id = f"<{email.id}@{urlsplit(settings.PUBLIC_URL).hostname}>"
    try:
        EmailMessage(email.subject, email.body, to=[email.to], headers={"Message-ID": message_id}).send()
    except (OSError, ValueError) as error:
        log.warning("Could not send email %s: %s", email.id, error)
        given_up = {"due_at": None, "body": ""} if email.attempts >= MOST_ATTEMPTS else {}
        _mark(email, error=str(error), **given_up)
    else:
        # The body may hold a link that signs someone in.
        _mark(email, due_at=None, sent_at=now, body="", error="")


@transaction.atomic
def _mark(email: Email, **fields: object) -> bool:
    """Changes the row unless another sender has claimed it since it was read."""
    return bool(Email.objects.filter(id=email.id, attempts=email.attempts).update(**fields))
