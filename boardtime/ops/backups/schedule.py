"""Makes a rolling backup every few minutes, and remembers whether the last failed."""

import logging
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
from league.models import League
from league.processes import NoAnswer, run_in_child

log = logging.getLogger(__name__)

# In the cache, since the disk or the database may be what failed.
FAILURE = "backup_failure"
UNEXPLAINED = "The backup stopped unexpectedly. The server's log has the details."
MAKE_BACKUP = "boardtime.ops.backups.child:make_backup"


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
    # Several servers may share a data folder. The first to take this lock makes the
    # backups for as long as it runs.
    duty = FileLock(settings.DATA_DIR / "backup-duty.lock", mode=0o600)
    while not stop.is_set():
        before_setup = not _has_league()
        try:
            duty.acquire(blocking=False)
            if backups_folder().exists() or holds_data():
                connection.close()
                note_outcome(_roll_in_child())
        except Timeout:
            pass
        except Exception:
            log.exception("The rolling backup could not begin")
            note_outcome(UNEXPLAINED)
        connection.close()
        if before_setup:
            _wait_for_setup(stop)
        else:
            stop.wait(INTERVAL.total_seconds())


def _wait_for_setup(stop: threading.Event) -> None:
    """Waits the usual interval at most, so the first league is backed up at once."""
    for _ in range(int(INTERVAL.total_seconds())):
        if stop.wait(1) or _has_league():
            return


def _has_league() -> bool:
    try:
        return League.objects.exists()
    except DatabaseError:
        return False
    finally:
        connection.close()


def _roll_in_child() -> str:
    settings_module = settings.SETTINGS_MODULE
    if settings.DEMO:
        # The demo's settings have already put its folder in the environment.
        settings_module = "boardtime.settings"
    try:
        return str(run_in_child(MAKE_BACKUP, [settings_module]))
    except NoAnswer:
        return UNEXPLAINED
