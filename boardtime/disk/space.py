"""Tells a full disk from other failures."""

import errno
import sqlite3
import tempfile
from pathlib import Path

# No space, over a quota, and over the largest file allowed.
NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
POSTGRESQL_DISK_FULL = "53100"
# What a small change to the database may need.
TRIAL_BYTES = 128 * 1024


def try_writing(folder: Path) -> None:
    """Raises the OSError that saving something there would."""
    with tempfile.TemporaryFile(dir=folder) as trial:
        trial.write(bytes(TRIAL_BYTES))


def is_full(folder: Path) -> bool:
    try:
        try_writing(folder)
    except OSError as error:
        return error.errno in NO_ROOM
    return False


def ran_out_of_room(error: BaseException | None, folder: Path) -> bool:
    """Whether a database's or a file's error was caused by a full disk."""
    if isinstance(error, OSError):
        return error.errno in NO_ROOM
    cause = error and error.__cause__
    if isinstance(cause, sqlite3.Error):
        # SQLite reports some failures to grow a file only as an I/O error.
        code = getattr(cause, "sqlite_errorcode", None)
        return code == sqlite3.SQLITE_FULL or is_full(folder)
    return getattr(cause, "sqlstate", None) == POSTGRESQL_DISK_FULL


def reason_for(error: OSError) -> str:
    if error.errno in NO_ROOM:
        return "the disk is full"
    return str(error.strerror)


def cannot_use(folder: Path, error: OSError) -> str:
    """Why the data folder will not do, and what would help."""
    if error.errno in NO_ROOM:
        return (
            f"The disk that holds {folder} is full. Nothing is lost. "
            "Free some space on it, and start again."
        )
    return (
        f"The data folder {folder} is read-only or out of reach ({error.strerror}). "
        "Let this user write to it and to its files, or copy it and set "
        "BOARDTIME_DATA_DIR to the copy."
    )
