"""Another place for the rolling backups, such as a USB stick."""

import hashlib
import shutil
from pathlib import Path

from django.conf import settings

from boardtime.disk.files import replacing
from boardtime.disk.space import reason_for, try_writing
from league.errors import Invalid

# A file and not a row, because it is needed most when the database is damaged.
CHOICE_FILE = "second_backup_folder"


def second_folder() -> Path | None:
    """Boardtime's own folder inside the one that the operator named."""
    try:
        path = Path(settings.DATA_DIR, CHOICE_FILE).read_text("utf-8")
    except (OSError, ValueError):
        return None
    return Path(path) if path else None


def choose_second_folder(path: str) -> None:
    """With no path there is none. Copies that were made stay where they are."""
    choice = Path(settings.DATA_DIR, CHOICE_FILE)
    # Windows' "Copy as path" adds double quotes, and a terminal may add single ones.
    if path[:1] in ('"', "'") and path.endswith(path[0]):
        path = path[1:-1]
    if not path:
        choice.unlink(missing_ok=True)
        return
    try:
        own = _make_own_folder(Path(path))
    except OSError as error:
        raise Invalid(
            f"Boardtime cannot write to {path}: {reason_for(error)}.", "folder"
        ) from None
    with replacing(choice) as file:
        file.write(str(own).encode())


def _make_own_folder(folder: Path) -> Path:
    if not folder.is_absolute():
        raise Invalid(
            "Give the folder's whole path, such as E:\\ or /Volumes/STICK.", "folder"
        )
    if not folder.is_dir():
        raise Invalid(
            f"There is no folder {folder} on the computer that runs Boardtime.",
            "folder",
        )
    if folder.resolve().is_relative_to(settings.DATA_DIR):
        raise Invalid(
            "That is inside Boardtime's data folder. Choose one on another drive.",
            "folder",
        )
    # Named for this installation, so that two can share a stick and keep their copies.
    mark = hashlib.sha256(settings.SECRET_KEY.encode()).hexdigest()[:8]
    own = folder / f"boardtime-backups-{mark}"
    own.mkdir(mode=0o700, exist_ok=True)
    try_writing(own)
    return own


def copy_backup(backup: Path, copy: Path) -> None:
    with backup.open("rb") as source, replacing(copy) as target:
        shutil.copyfileobj(source, target)
