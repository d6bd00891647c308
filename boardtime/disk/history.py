"""Remembers that a data folder has held data, which is needed when that is lost."""

from pathlib import Path

MARK_FILE = "has_held_data"
BACKUPS = "backups"


def note_data(folder: Path) -> None:
    mark = folder / MARK_FILE
    if not mark.exists():
        mark.touch(mode=0o600)


def has_held_data(folder: Path) -> bool:
    # The first release left no mark, but it did leave backups.
    return (folder / MARK_FILE).exists() or any(folder.glob(f"{BACKUPS}/*.zip"))
