"""Has a rolling backup made every few minutes, and remembers whether the last one failed."""

import logging
import os
import subprocess
import sys
import threading

from django.conf import settings
from django.core.cache import cache
from django.core.management import CommandError
from django.db import DatabaseError, connection
from django.utils import timezone
from filelock import FileLock, Timeout

from boardtime.ops.backups.automatic import roll
from boardtime.ops.backups.kept import INTERVAL, backups_folder
from boardtime.ops.backups.schema import holds_data

log = logging.getLogger(__name__)

# In the cache, since the disk or the database may be what failed.
FAILURE = "backup_failure"
UNEXPLAINED = "The backup stopped unexpectedly. The server's log has the details."


def backup_failure() -> str:
    """Why the latest rolling backup failed, or nothing if it did not."""
    return str(cache.get(FAILURE, ""))


def note_outcome(failure: str) -> None:
    cache.set(FAILURE, failure, timeout=None)
    if failure:
        log.error("The rolling backup failed, and will be tried again. %s", failure)


def try_rolling() -> str:
    """Why it failed, or nothing."""
    try:
        roll(timezone.now())
    except CommandError as error:
        return str(error)
    except DatabaseError as error:
        return f"The database cannot be read: {error}"
    return ""


def keep_rolling(stop: threading.Event) -> None:
    # Of several servers on one data folder, the first to take this makes the backups for as long as it runs.
    duty = FileLock(settings.DATA_DIR / "backup-duty.lock", mode=0o600)
    while not stop.is_set():
        try:
            duty.acquire(blocking=False)
            if backups_folder().exists() or holds_data():
                connection.close()
                note_outcome(_roll_apart())
        except Timeout:
            pass
        except Exception:
            log.exception("The rolling backup could not begin")
            note_outcome(UNEXPLAINED)
        connection.close()
        stop.wait(INTERVAL.total_seconds())


def _roll_apart() -> str:
    """In a process of its own, so that it does not compete with requests for the server's interpreter."""
    # The demo's settings have already put its folder in the environment.
    demo = {"DJANGO_SETTINGS_MODULE": "boardtime.settings"} if settings.DEMO else {}
    command = [sys.executable, "-P", "-m", "boardtime.ops.backups.child"]
    with subprocess.Popen(
        command,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=os.environ | demo,
        start_new_session=True,
    ) as child:
        assert child.stdout
        failure = child.stdout.read().decode(errors="replace")
        return UNEXPLAINED if child.wait() else failure
