"""What is checked before anything is changed. Each refusal is one paragraph that says what to do."""

import errno
import os
import shlex
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.db import DatabaseError, connection
from filelock import FileLock, Timeout

from boardtime.environment import last_address, secret_key
from boardtime.ops.backups.archive import SECRET_KEY
from boardtime.ops.backups.kept import latest_good_backup, made_at
from boardtime.ops.backups.schema import holds_data
from boardtime.ops.hosting.disk import cannot_use, try_writing
from boardtime.ops.sqlite.damage import is_damaged
from boardtime.ops.sqlite.files import database_files


class AlreadyRunning(ImproperlyConfigured):
    """Another server has this data folder."""


def check_installation() -> None:
    _check_folder()
    try:
        _check_database()
    except DatabaseError as error:
        raise ImproperlyConfigured(f"The database cannot be opened: {error}") from None
    _check_key()


@contextmanager
def only_server() -> Iterator[None]:
    """SQLite takes one server, whose queue orders the writers. PostgreSQL takes any number."""
    with ExitStack() as held:
        try:
            if connection.vendor == "sqlite":
                held.enter_context(
                    FileLock(
                        settings.DATA_DIR / "server.lock", mode=0o600, blocking=False
                    )
                )
        except Timeout:
            address = last_address(settings.DATA_DIR)
            raise AlreadyRunning(
                f"It is already running on the data in {settings.DATA_DIR}, at {address}. "
                "Use that one, or stop it first with Ctrl-C in its window."
            ) from None
        except OSError as error:
            raise _unusable_folder(error) from None
        yield


def _check_folder() -> None:
    try:
        try_writing(settings.DATA_DIR)
    except OSError as error:
        raise _unusable_folder(error) from None
    for file in database_files():
        if file.exists() and not os.access(file, os.R_OK | os.W_OK):
            raise _unusable_folder(
                OSError(errno.EACCES, f"{file.name} cannot be changed")
            )


def _unusable_folder(error: OSError) -> ImproperlyConfigured:
    cause = cannot_use(settings.DATA_DIR, error)
    if backup := latest_good_backup():
        cause += f" {_naming(backup)} You should not need it."
    return ImproperlyConfigured(cause)


def _check_database() -> None:
    name = connection.settings_dict["NAME"]
    if is_damaged():
        backup = latest_good_backup()
        if backup is None:
            raise ImproperlyConfigured(
                f"The database {name} is damaged, and no good automatic backup was found. "
                "If you have a backup of your own, this restores it and sets the damaged file aside: "
                + _restore_command("YOUR-BACKUP.zip", "--replace")
            )
        raise ImproperlyConfigured(
            f"The database {name} is damaged. {_naming(backup)} "
            "This restores it and sets the damaged file aside: "
            + _restore_command(backup, "--replace")
        )
    if not holds_data() and (backup := latest_good_backup()):
        raise ImproperlyConfigured(
            f"The database {name} is empty or missing, but this installation has had data. {_naming(backup)} "
            "To begin again with nothing, set BOARDTIME_DATA_DIR to a new folder. "
            "Otherwise, this restores the backup and sets the empty database aside: "
            + _restore_command(backup, "--replace")
        )


def _check_key() -> None:
    if secret_key(settings.DATA_DIR):
        return
    cause = f"The key file {settings.DATA_DIR / SECRET_KEY} is empty or damaged. The leagues' data is unharmed."
    if backup := latest_good_backup():
        raise ImproperlyConfigured(
            f"{cause} {_naming(backup)} This restores only its key and sets the damaged file aside: "
            + _restore_command(backup, "--key-only")
        )
    raise ImproperlyConfigured(
        f"{cause} Delete that file and start again. Everyone will have to sign in afresh."
    )


def _naming(backup: Path) -> str:
    return f"The latest good backup is {backup.name}, made {made_at(backup):%B %d, %Y at %H:%M} UTC."


def _restore_command(backup: Path | str, option: str) -> str:
    """On a line of its own, and whole, since `boardtime` is seldom on the path."""
    words = [
        str(Path(sysconfig.get_path("scripts"), "boardtime")),
        "restore",
        str(backup),
        option,
    ]
    if sys.platform == "win32":
        return f"\n  {subprocess.list2cmdline(words)}"
    if "BOARDTIME_DATA_DIR" in os.environ:
        return f"\n  BOARDTIME_DATA_DIR={shlex.quote(str(settings.DATA_DIR))} {shlex.join(words)}"
    return f"\n  {shlex.join(words)}"
