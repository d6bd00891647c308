"""The backups that Boardtime makes by itself."""

from datetime import UTC, datetime
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError
from filelock import FileLock

from boardtime.disk.files import DRAFT_SUFFIX
from boardtime.disk.history import note_data
from boardtime.disk.space import reason_for
from boardtime.ops.backups.kept import (
    backups_folder,
    backups_in,
    latest_good_backup,
    next_backup,
    whole_manifest,
)
from boardtime.ops.backups.saving import save_backup
from boardtime.ops.backups.schema import holds_data
from boardtime.ops.backups.second_folder import copy_backup, second_folder
from boardtime.ops.backups.thinning import thin_out
from boardtime.ops.sqlite.damage import is_damaged

RESTART = "Restart Boardtime, which will say how to restore the latest good backup."


def back_up_if_changed(kind: str, now: datetime) -> Path:
    """Returns the new backup, or the latest of this kind if nothing has changed."""
    backups_folder().mkdir(mode=0o700, exist_ok=True)
    earlier = backups_in(backups_folder(), kind)
    file = next_backup(kind, now)
    latest = whole_manifest(earlier[0]) if earlier else None
    if not save_backup(file, unless_like=latest):
        return earlier[0]
    _read_back(file)
    return file


def roll(now: datetime) -> None:
    """Makes a rolling backup and its copy. A CommandError says why not."""
    # An installation that has lost its data must not push out the good backups.
    if is_damaged():
        raise CommandError(f"The database is damaged. {RESTART}")
    if not holds_data():
        if latest_good_backup():
            raise CommandError(f"The database is empty. {RESTART}")
        return
    try:
        note_data(settings.DATA_DIR)
        with FileLock(settings.DATA_DIR / "rolling.lock", mode=0o600):
            _remove_drafts(backups_folder())
            backup = back_up_if_changed("rolling", now)
            thin_out(backup)
            if folder := second_folder():
                _copy_to(folder, backup)
    except OSError as error:
        raise CommandError(
            f"No backup could be saved in {backups_folder()}: {reason_for(error)}."
        ) from None


def last_rolled_at() -> datetime | None:
    for latest in backups_in(backups_folder(), "rolling"):
        return datetime.fromtimestamp(latest.stat().st_mtime, UTC)
    return None


def _copy_to(folder: Path, backup: Path) -> None:
    copy = folder / backup.name
    try:
        # Making the folder here would fill an unplugged stick's mount point instead.
        if not folder.is_dir():
            raise CommandError(
                f"The second folder, {folder.parent}, is missing, so the latest is "
                "only on this computer. Plug its drive in, or choose a folder again."
            )
        _remove_drafts(folder)
        if whole_manifest(copy) != whole_manifest(backup):
            copy_backup(backup, copy)
            _read_back(copy)
        thin_out(copy)
    except OSError as error:
        raise CommandError(
            f"The latest could not be copied to {folder.parent}: {reason_for(error)}."
        ) from None


def _read_back(file: Path) -> None:
    if whole_manifest(file) is None:
        file.unlink()
        raise CommandError(
            f"The backup {file} did not read back as it was written. "
            "That disk may be failing."
        )


def _remove_drafts(folder: Path) -> None:
    """A server that was killed in mid-backup leaves its draft behind."""
    for draft in folder.glob(f".rolling-*{DRAFT_SUFFIX}"):
        draft.unlink()
