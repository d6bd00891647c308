"""Restores a backup that is uploaded to a new installation, while it serves."""

import shutil
import tempfile
from pathlib import Path
from typing import IO

from django.conf import settings
from django.core.cache import caches
from django.core.management import CommandError

from boardtime.disk.history import note_data
from boardtime.environment import secret_key
from boardtime.ops.backups.restoring import restore_backup
from boardtime.ops.backups.schema import holds_data
from boardtime.ops.hosting.laptop import running_server
from league.errors import Conflict, Invalid
from league.queries.accounts import check_setup_link


def check_may_move_in(token: str) -> None:
    """Only on a laptop, since other processes would keep the old secret key."""
    check_setup_link(token)
    running_server()
    if holds_data():
        raise Conflict(
            "Someone has already made an account here, and a restore would replace it."
        )


def move_in(token: str, backup: IO[bytes]) -> None:
    """Slow, so call it outside any transaction."""
    check_may_move_in(token)
    with tempfile.TemporaryDirectory(dir=settings.DATA_DIR) as folder:
        file = Path(folder, "backup.zip")
        with file.open("wb") as copy:
            shutil.copyfileobj(backup, copy)
        try:
            restore_backup(file)
        except CommandError as error:
            cause = str(error).replace(str(file), "That file")
            raise Invalid(cause, "backup") from None
    note_data(settings.DATA_DIR)
    settings.SECRET_KEY = secret_key(settings.DATA_DIR)
    for cache in caches.all():
        cache.clear()
