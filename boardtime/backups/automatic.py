"""The backups that Boardtime makes by itself, in the data folder."""

import logging
import os
import subprocess
import sys
import threading
from datetime import UTC, datetime
from pathlib import Path

from django.conf import settings
from django.db import connection

from boardtime.backups.archive import manifest_of
from boardtime.backups.files import DRAFT_SUFFIX
from boardtime.backups.saving import save_backup
from boardtime.backups.schema import holds_data

log = logging.getLogger(__name__)

EVERY_SECONDS = 5 * 60
# How many to keep: the latest, and the last one of each of the latest hours and days that have any.
KEPT = {"rolling-YYYYMMDD-hhmmss": 12, "rolling-YYYYMMDD-hh": 12, "rolling-YYYYMMDD": 14}
MOST_BYTES = 2 * 10**9
# These stay whatever their size, so that one damaged file is not the end.
FEWEST = 2


def back_up_if_changed(kind: str, now: datetime) -> Path:
    """A backup of the data as it is: the latest of this kind if that still holds, or else a new one."""
    folder: Path = settings.DATA_DIR / "backups"
    folder.mkdir(mode=0o700, exist_ok=True)
    latest = max(folder.glob(f"{kind}-*.zip"), default=None)
    file = folder / f"{kind}-{now:%Y%m%d-%H%M%S}.zip"
    saved = save_backup(file, unless_like=manifest_of(latest) if latest else None)
    return latest if latest and not saved else file


def roll(now: datetime) -> None:
    # An installation that has lost its data must not push out the backups that still have it.
    if not holds_data():
        return
    # A server that was killed in mid-backup leaves its draft behind.
    for draft in settings.DATA_DIR.glob(f"backups/.rolling-*{DRAFT_SUFFIX}"):
        draft.unlink()
    _thin_out(back_up_if_changed("rolling", now))


def last_rolled_at() -> datetime | None:
    times = (file.stat().st_mtime for file in settings.DATA_DIR.glob("backups/rolling-*.zip"))
    return max((datetime.fromtimestamp(time, UTC) for time in times), default=None)


def _thin_out(current: Path) -> None:
    files = sorted(current.parent.glob("rolling-????????-??????.zip"))
    wanted: set[Path] = set()
    for period, count in KEPT.items():
        last_of_each = {file.name[: len(period)]: file for file in files}
        wanted.update(list(last_of_each.values())[-count:])
    # The current one goes first, even if the clock has been set back.
    kept, size = {current}, current.stat().st_size
    for file in sorted(wanted - kept, reverse=True):
        size += file.stat().st_size
        if size <= MOST_BYTES or len(kept) < FEWEST:
            kept.add(file)
    for file in set(files) - kept:
        file.unlink()


def keep_rolling(stop: threading.Event) -> None:
    while not stop.is_set():
        try:
            if holds_data():
                connection.close()
                roll_apart()
        except Exception:
            log.exception("The rolling backup failed; it will be tried again")
        connection.close()
        stop.wait(EVERY_SECONDS)


def roll_apart() -> None:
    """In a process of its own, so that it does not compete with requests for the server's interpreter."""
    # The demo's settings have already put its folder in the environment.
    demo = {"DJANGO_SETTINGS_MODULE": "boardtime.settings"} if settings.DEMO else {}
    command = [sys.executable, "-P", "-m", "boardtime.backups.child"]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, env=os.environ | demo, start_new_session=True
    ) as child:
        if child.wait():
            raise subprocess.CalledProcessError(child.returncode, command)
