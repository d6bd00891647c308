"""Run with `celery -A boardtime.celery worker` and `celery -A boardtime.celery beat`."""

import logging.config
import os
from importlib import import_module

from celery import Celery
from celery.schedules import crontab
from celery.signals import setup_logging
from django.conf import settings
from django.core.management import call_command
from django.utils import timezone

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "boardtime.settings")

# The data holds contact details and password hashes.
os.umask(0o077)
app = Celery("boardtime", broker=settings.REDIS_URL)
app.conf.update(
    # The database is the queue, so a tick that is late or lost is simply made up by the next.
    beat_schedule={
        "tick": {
            "task": "tick",
            "schedule": settings.TICK_SECONDS,
            "options": {"expires": settings.TICK_SECONDS * 3},
        },
        "back up": {"task": "back_up", "schedule": crontab(minute="0"), "options": {"expires": 600}},
    },
    beat_schedule_filename=str(settings.DATA_DIR / "beat-schedule"),
    broker_connection_retry_on_startup=True,
    broker_connection_max_retries=None,
    task_ignore_result=True,
)


@app.task(name="tick")
def tick() -> None:
    call_command("tick")


@app.task(name="back_up")
def back_up() -> None:
    # It needs the models, which cannot be imported until the worker has set Django up.
    import_module("boardtime.backups.automatic").roll(timezone.now())


@setup_logging.connect
def log_as_the_site_does(**_: object) -> None:
    logging.config.dictConfig(settings.LOGGING)
