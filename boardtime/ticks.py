"""All timed work. Celery calls `tick` if there is a Redis, and a thread if not."""

import logging
import threading
from datetime import datetime

from django.db import close_old_connections
from django.utils import timezone

from boardtime.dashboard.deadlines.reminders import send_reminders
from boardtime.ops.hosting.operating import note_tick
from games.services.calling import call_due_games
from games.services.strategy.waiting import remind_absent_coaches
from league.services.imports import forget_spreadsheets
from league.services.notices.mail import send_due_mail
from league.services.submissions import forget_submissions
from tournaments.queries.scheduling.calendars import appointment_for
from tournaments.services.scheduling.mending import watch_boards
from tournaments.services.scheduling.searching import start_search

log = logging.getLogger(__name__)


def send_mail(now: datetime) -> None:
    # A moment has passed since `now`, in which the deadlines may have written mail.
    send_due_mail(max(now, timezone.now()), appointment_for)


PARTS = (
    note_tick,
    watch_boards,
    call_due_games,
    start_search,
    send_reminders,
    remind_absent_coaches,
    send_mail,
    forget_submissions,
    forget_spreadsheets,
)


def tick(now: datetime) -> None:
    """Safe to run in several processes at once. A part that fails stops no other."""
    for part in PARTS:
        try:
            part(now)
        except Exception:
            log.exception(
                "%s failed; it will run again at the next tick", part.__name__
            )


def keep_ticking(stop: threading.Event, seconds: float) -> None:
    while not stop.is_set():
        tick(timezone.now())
        close_old_connections()
        stop.wait(seconds)
