"""The checks before a start. Each refusal is one paragraph that says what to do."""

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

from boardtime.disk.history import has_held_data
from boardtime.disk.space import cannot_use, try_writing
from boardtime.environment import last_address, secret_key
from boardtime.ops.backups.archive import SECRET_KEY
from boardtime.ops.backups.kept import latest_good_backup, made_at
from boardtime.ops.backups.schema import holds_data
from boardtime.ops.sqlite.damage import is_damaged
from boardtime.ops.sqlite.files import database_files


class AlreadyRunning(ImproperlyConfigured):
    """Another server has this data folder."""


class Restorable(ImproperlyConfigured):
    """`boardtime restore` with this backup and option would put it right."""

    def __init__(self, trouble: str, effect: str, backup: Path, option: str) -> None:
        command = _restore_command(backup, option)
        super().__init__(f"{trouble} This {effect}: {command}")
        self.trouble = trouble
        self.backup = backup
        self.option = option


def check_installation() -> None:
    _check_folder()
    try:
        _check_database()
    except DatabaseError as error:
        raise ImproperlyConfigured(f"The database cannot be opened: {error}") from None
    _check_key()


@contextmanager
def only_server() -> Iterator[None]:
    """SQLite takes one server, whose queue orders the writers. PostgreSQL takes any."""
    lock = FileLock(settings.DATA_DIR / "server.lock", mode=0o600, blocking=False)
    with ExitStack() as held:
        try:
            if connection.vendor == "sqlite":
                held.enter_context(lock)
        except Timeout:
            address = last_address(settings.DATA_DIR)
            raise AlreadyRunning(
                f"It is already running on the data in {settings.DATA_DIR}, at "
                f"{address}. Use that one, or stop it first with Ctrl-C in its window."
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
        raise _offer_restore(
            f"The database {name} is damaged",
            "restores it and sets the damaged file aside",
            "--replace",
        )
    if not holds_data() and (has_held_data(settings.DATA_DIR) or latest_good_backup()):
        raise _offer_restore(
            f"The database {name} is empty or missing, but this installation has had "
            "data",
            "restores it and sets the empty database aside",
            "--replace",
            "To begin again with nothing, set BOARDTIME_DATA_DIR to a new folder. ",
        )


def _check_key() -> None:
    if secret_key(settings.DATA_DIR):
        return
    file = settings.DATA_DIR / SECRET_KEY
    trouble = "empty or damaged" if file.exists() else "missing"
    raise _offer_restore(
        f"The key file {file} is {trouble}",
        "restores only its key",
        "--key-only",
        "The leagues' data is unharmed. To go on with a new key, which signs everyone "
        "out, save 50 random letters and digits in that file. ",
    )


def _offer_restore(
    cause: str, effect: str, option: str, alternative: str = ""
) -> ImproperlyConfigured:
    backup = latest_good_backup()
    if backup is None:
        command = _restore_command("YOUR-BACKUP.zip", option)
        return ImproperlyConfigured(
            f"{cause}, and no good automatic backup was found. {alternative}"
            f"If you have a backup of your own, this {effect}: {command}"
        )
    trouble = f"{cause}. {alternative}{_naming(backup)}"
    return Restorable(trouble, effect, backup, option)


def _naming(backup: Path) -> str:
    made = f"{made_at(backup):%B %d, %Y at %H:%M}"
    return f"The latest good backup is {backup.name}, made {made} UTC."


def _restore_command(backup: Path | str, option: str) -> str:
    """On a line of its own, and whole, since `boardtime` is seldom on the path."""
    program = Path(sysconfig.get_path("scripts"), "boardtime")
    words = [str(program), "restore", str(backup), option]
    if sys.platform == "win32":
        return f"\n  {subprocess.list2cmdline(words)}"
    if "BOARDTIME_DATA_DIR" in os.environ:
        folder = shlex.quote(str(settings.DATA_DIR))
        return f"\n  BOARDTIME_DATA_DIR={folder} {shlex.join(words)}"
    return f"\n  {shlex.join(words)}"
