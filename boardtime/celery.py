"""Run with `celery -A boardtime.celery worker`, and the same with `beat`."""

import logging.config
import os

from celery import Celery
from celery.signals import setup_logging
from django.conf import settings
from django.core.management import call_command

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "boardtime.settings")

# The data holds contact details and password hashes.
os.umask(0o077)
app = Celery("boardtime", broker=settings.REDIS_URL)
app.conf.update(
    # The database is the queue, so the next tick makes up for one that is lost.
    beat_schedule={
        "tick": {
            "task": "tick",
            "schedule": settings.TICK_SECONDS,
            "options": {"expires": settings.TICK_SECONDS * 3},
        },
    },
    beat_schedule_filename=str(settings.DATA_DIR / "beat-schedule"),
    broker_connection_retry_on_startup=True,
    broker_connection_max_retries=None,
    task_ignore_result=True,
    # A tick may start the solver's process, which the default pool's daemon processes
    # are not allowed to do. Otherwise a tick only waits for the database and for mail.
    worker_pool="threads",
)


@app.task(name="tick")
def tick() -> None:
    call_command("tick")


@setup_logging.connect
def log_as_the_site_does(**_: object) -> None:
    logging.config.dictConfig(settings.LOGGING)
