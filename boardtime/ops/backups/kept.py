"""Finds the automatic backups, and names the next."""

import json
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from zipfile import ZipFile

from django.conf import settings
from django.core.management import CommandError

from boardtime.disk.history import BACKUPS
from boardtime.ops.backups.archive import (
    Manifest,
    manifest_of,
    open_checked,
    table_file,
)
from boardtime.ops.backups.schema import ROOT_TABLES
from boardtime.ops.backups.second_folder import second_folder

INTERVAL = timedelta(minutes=5)
KINDS = ("rolling", "before-upgrade")
STAMP = "%Y%m%d-%H%M%S"


def backups_folder() -> Path:
    return Path(settings.DATA_DIR, BACKUPS)


def backups_in(folder: Path, *kinds: str) -> list[Path]:
    """The newest first."""
    files: list[Path] = []
    # A drive that is failing must not hide the backups on the other.
    with suppress(OSError):
        for kind in kinds or KINDS:
            files += folder.glob(f"{kind}-????????-??????.zip")
    return sorted(filter(_is_dated, files), key=_stamp_of, reverse=True)


def next_backup(kind: str, now: datetime) -> Path:
    """A name that sorts after every other, even if the clock has been set back."""
    stamp = now.replace(microsecond=0)
    for latest in backups_in(backups_folder())[:1]:
        if stamp <= _stamp_of(latest):
            stamp = _stamp_of(latest) + INTERVAL
    return backups_folder() / f"{kind}-{stamp:{STAMP}}.zip"


def whole_manifest(file: Path) -> Manifest | None:
    """None unless every byte of the backup is as it was written."""
    try:
        with open_checked(file) as (_, manifest):
            return manifest
    except CommandError:
        return None


def latest_good_backup() -> Path | None:
    """The newest, in either folder, that is whole and holds an account or a league."""
    files = backups_in(backups_folder())
    if other := second_folder():
        files += backups_in(other)
    for file in sorted(files, key=_stamp_of, reverse=True):
        if any(ids_in(file, table) for table in ROOT_TABLES) and whole_manifest(file):
            return file
    return None


def made_at(file: Path) -> datetime | None:
    manifest = manifest_of(file)
    return datetime.fromisoformat(manifest.made_at) if manifest else None


def ids_in(file: Path, table: str) -> set[str]:
    """Empty if the table cannot be read."""
    manifest = manifest_of(file)
    if manifest is None:
        return set()
    try:
        place = manifest.columns[table].index("id")
        with ZipFile(file) as archive, archive.open(table_file(table)) as lines:
            return {json.loads(line)[place] for line in lines}
    except Exception:  # Which one depends on the byte that was hit.
        return set()


def _is_dated(file: Path) -> bool:
    try:
        _stamp_of(file)
    except ValueError:
        return False
    return True


def _stamp_of(file: Path) -> datetime:
    stamp = file.stem[-len("YYYYMMDD-hhmmss") :]
    return datetime.strptime(stamp, STAMP).replace(tzinfo=UTC)
