"""The outbox. A message is claimed, sent, then marked, so a crash can repeat one but not lose it."""

import logging
from collections.abc import Callable
from datetime import datetime, timedelta
from smtplib import SMTPAuthenticationError, SMTPDataError, SMTPRecipientsRefused, SMTPResponseException
from urllib.parse import urlsplit

from django.conf import settings
from django.core.mail import EmailMultiAlternatives
from django.db import transaction
from django.db.models import QuerySet
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone
from django.utils.text import Truncator

from league.models import Actor, Email, League, Notice, Person
from league.rules.access import Action
from league.rules.calendars import Appointment, as_icalendar
from league.services.access import authorize
from league.services.preferences import unsubscribe_token
from league.times import when

log = logging.getLogger(__name__)

BATCH = 50
FIRST_RETRY = timedelta(minutes=1)
MOST_ATTEMPTS = 12  # Doubling from a minute, this spans about a day and a half.

# Games belong to a higher app, which says what a notice should put in a calendar.
Diary = Callable[[Notice], Appointment | None]


def public_link(path: str) -> str:
    """Built from a setting and never from a request, whose Host header anyone can forge."""
    return f"{settings.PUBLIC_URL}{path}"


def compose(to: str, subject: str, **fields: object) -> Email:
    return Email(to=to, subject=Truncator(" ".join(subject.split())).chars(120), **fields)


def queue_email(to: str, subject: str, body: str, person: Person | None = None) -> None:
    """For mail that was asked for, such as an invitation. No preference holds it back."""
    if settings.MAIL_ENABLED:
        compose(to, subject, body=body, person=person).save()


def send_due_mail(now: datetime, diary: Diary) -> None:
    if not settings.MAIL_ENABLED:
        return
    due = Email.objects.filter(due_at__lte=now).order_by("due_at")
    for email in due.select_related("notice__person__account", "notice__person__league")[:BATCH]:
        # Moving the due time on is both the claim and, should sending fail, the wait before a retry.
        retry_at = now + FIRST_RETRY * 2 ** min(email.attempts, MOST_ATTEMPTS)
        if not _mark(email, due_at=retry_at, attempts=email.attempts + 1):
            continue
        email.attempts += 1
        try:
            _message(email, now, diary).send()
        except (OSError, ValueError) as error:
            log.warning("Could not send email %s: %s", email.id, error)
            given_up = {"due_at": None, "body": ""} if email.attempts >= MOST_ATTEMPTS else {}
            _mark(email, error=_in_plain_words(error), **given_up)
            # The server itself is at fault. Waiting on it for every message would hold up the deadlines.
            if not isinstance(error, SMTPRecipientsRefused | SMTPDataError | ValueError):
                return
        else:
            # The body may hold a link that signs someone in.
            _mark(email, due_at=None, sent_at=now, body="", error="")


def _in_plain_words(error: Exception) -> str:
    """For the commissioner. The server's log has the fault as it was given."""
    if isinstance(error, SMTPRecipientsRefused):
        said = " ".join(reply.decode(errors="replace") for _, reply in error.recipients.values())
        return f"The mail server refused this address, saying “{said}”."
    if isinstance(error, ValueError):
        return "This address cannot be used. Check it for a slip."
    if isinstance(error, SMTPDataError):
        return "The mail server would not take this message."
    if isinstance(error, SMTPAuthenticationError):
        fault = "did not accept this site's name and password"
    else:
        fault = (
            "turned this site away" if isinstance(error, SMTPResponseException) else "could not be reached"
        )
    return f"The mail server {fault}. If this goes on, tell whoever runs this site."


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
            message.attach("game.ics", as_icalendar([game], now), "text/calendar")
            if isinstance(game.starts, datetime) and not game.cancelled:
                own = person.account and person.account.zone
                context["kickoff"] = when(game.starts, own or game.starts.tzinfo or person.league.zone)
    message.body = render_to_string("league/notices/email.txt", context)
    message.attach_alternative(render_to_string("league/notices/email.html", context), "text/html")
    return message


@transaction.atomic
def _mark(email: Email, **fields: object) -> bool:
    """Changes the row unless another sender has claimed it since it was read."""
    return bool(Email.objects.filter(id=email.id, attempts=email.attempts).update(**fields))


def failed_mail(actor: Actor, league: League) -> QuerySet[Email]:
    authorize(actor, Action.SEE_MAIL, league)
    failed = Email.objects.filter(person__league=league, sent_at=None).exclude(error="")
    return failed.select_related("person").order_by("-sequence", "id")


@transaction.atomic
def retry_mail(actor: Actor, league: League) -> None:
    """Starts each failed message afresh. A notice goes to the address that its person has now."""
    for email in failed_mail(actor, league).select_related("notice__person__account"):
        if email.can_retry:
            to = email.notice.person.address if email.notice else ""
            _mark(email, due_at=timezone.now(), attempts=0, error="", to=to or email.to)
