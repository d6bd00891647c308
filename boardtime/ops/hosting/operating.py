"""The operator's view of the installation, and who may create leagues."""

import logging
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path

from django.conf import settings
from django.db.models import Count, Min, Q, QuerySet
from django.utils import timezone

from boardtime.ops.backups.automatic import last_rolled_at
from boardtime.ops.backups.saving import last_backup_at
from boardtime.ops.backups.schedule import backup_failure
from boardtime.ops.backups.second_folder import second_folder
from league.errors import Conflict, Forbidden, Invalid
from league.models import Account, Actor, Email

# A file and not a row, or every automatic backup would find that the data had changed.
TICK_FILE = "last_tick"
LATE_AFTER = timedelta(minutes=2)
log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Status:
    last_tick: datetime | None
    ticking: bool
    last_backup: datetime | None
    last_automatic_backup: datetime | None
    backup_failure: str
    second_folder: str
    mail_enabled: bool
    mail_waiting: int
    mail_waiting_since: datetime | None
    mail_failing: int
    mail_given_up: int
    last_mail_error: str


def _tick_file() -> Path:
    return Path(settings.DATA_DIR, TICK_FILE)


def note_tick(now: datetime) -> None:
    _tick_file().touch()


def last_tick() -> datetime | None:
    if not _tick_file().exists():
        return None
    return datetime.fromtimestamp(_tick_file().stat().st_mtime, UTC)


def is_ticking() -> bool:
    last = last_tick()
    return bool(last and timezone.now() - last < LATE_AFTER)


def check_operator(actor: Actor) -> None:
    if not actor.signed_in().operator:
        raise Forbidden("This is for whoever runs this Boardtime.")


def status(actor: Actor) -> Status:
    check_operator(actor)
    unsent = Email.objects.filter(sent_at=None)
    waiting = Q(due_at__isnull=False)
    mail = unsent.aggregate(
        mail_waiting=Count("id", filter=waiting),
        mail_waiting_since=Min("created_at", filter=waiting),
        mail_failing=Count("id", filter=waiting & ~Q(error="")),
        mail_given_up=Count("id", filter=~waiting),
    )
    error = (
        unsent.exclude(error="")
        .order_by("sequence")
        .values_list("error", flat=True)
        .last()
    )
    copies = second_folder()
    return Status(
        last_tick=last_tick(),
        ticking=is_ticking(),
        last_backup=last_backup_at(),
        last_automatic_backup=last_rolled_at(),
        backup_failure=backup_failure(),
        second_folder=str(copies.parent) if copies else "",
        mail_enabled=settings.MAIL_ENABLED,
        **mail,
        last_mail_error=error or "",
    )


def founders(actor: Actor) -> QuerySet[Account]:
    check_operator(actor)
    return Account.objects.filter(founder=True).order_by("email")


def set_founder(actor: Actor, email: str, founder: bool = True) -> Account:
    """Whether an account may create leagues. Those that it has created stay its own."""
    check_operator(actor)
    account = Account.objects.filter(email=email.lower()).first()
    if account is None:
        raise Invalid(
            f"Nobody has an account as {email}. Ask them to create one first.", "email"
        )
    if founder and not account.founder and not account.verified:
        raise Conflict(
            f"Anyone could have signed up as {email}, and the address is not "
            "confirmed. Ask its owner to confirm it under Account, or give them a "
            "password reset link.",
            "email",
        )
    log.warning(
        "Account %s set founder=%s on account %s",
        actor.signed_in().id,
        founder,
        account.id,
    )
    return account.save_checked(founder=founder)
