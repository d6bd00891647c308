"""Makes a backup, and remembers when."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import IO
from zipfile import ZipFile

from django.conf import settings
from django.core.management import CommandError
from django.db import DatabaseError
from django.utils import timezone

from boardtime.disk.files import replacing
from boardtime.disk.space import reason_for
from boardtime.ops.backups import rows, schema
from boardtime.ops.backups.archive import (
    SECRET_KEY,
    UPLOADS,
    Manifest,
    add_file,
    add_manifest,
    chunks_of,
    table_file,
)
from boardtime.records import snapshot

LAST_BACKUP_FILE = "last_backup"


class _Unchanged(Exception):
    """Abandons the draft."""


def save_backup(file: Path, unless_like: Manifest | None = None) -> bool:
    """Writes nothing and returns False if the data is as it was in `unless_like`."""
    try:
        with reporting_failures(f"The backup {file}"), replacing(file) as draft:
            manifest = write_backup(draft, unless_like)
    except _Unchanged:
        return False
    note_backup(manifest)
    return True


def write_backup(file: IO[bytes], unless_like: Manifest | None = None) -> Manifest:
    while True:
        uploads = _upload_names()
        manifest = _write_zip(file, unless_like)
        if set(uploads) <= set(manifest.uploads):
            return manifest
        # One was deleted meanwhile, and the rows that were read may still name it.
        file.seek(0)
        file.truncate()


def _write_zip(file: IO[bytes], unless_like: Manifest | None) -> Manifest:
    with ZipFile(file, "w") as archive:
        manifest = _add_tables(archive)
        if unless_like and manifest.contents == unless_like.contents:
            raise _Unchanged
        manifest.checksums[SECRET_KEY] = add_file(
            archive, SECRET_KEY, [settings.SECRET_KEY.encode()]
        )
        # After the rows, so that every upload which they name has been written.
        manifest.checksums |= _add_uploads(archive)
        add_manifest(archive, manifest)
    return manifest


@contextmanager
def reporting_failures(backup: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise CommandError(
            f"{backup} could not be made: {reason_for(error)}."
        ) from None
    except DatabaseError as error:
        raise CommandError(f"The database cannot be read: {error}.") from None


def note_backup(manifest: Manifest) -> None:
    # A backup to another drive is good even if this one is full.
    with suppress(OSError), replacing(settings.DATA_DIR / LAST_BACKUP_FILE) as note:
        note.write(manifest.made_at.encode())


def last_backup_at() -> datetime | None:
    """When this installation's latest backup of any kind was made."""
    try:
        return datetime.fromisoformat(
            (settings.DATA_DIR / LAST_BACKUP_FILE).read_text()
        )
    except (OSError, ValueError):
        return None


def _add_tables(archive: ZipFile) -> Manifest:
    with snapshot():
        manifest = Manifest(timezone.now().isoformat(), schema.applied_migrations())
        if not manifest.migrations:
            raise CommandError(
                "There is nothing to back up. "
                "Check BOARDTIME_DATA_DIR and DATABASE_URL."
            )
        for table, model in schema.tables_after(*manifest.migrations).items():
            manifest.columns[table] = list(rows.columns_of(model))
            manifest.checksums[table_file(table)] = add_file(
                archive, table_file(table), rows.dump(model)
            )
            if last := rows.last_id(model):
                manifest.sequences[table] = last
    return manifest


def _upload_names() -> list[str]:
    files = filter(Path.is_file, (settings.DATA_DIR / UPLOADS).rglob("*"))
    return [file.relative_to(settings.DATA_DIR).as_posix() for file in sorted(files)]


def _add_uploads(archive: ZipFile) -> dict[str, str]:
    checksums = {}
    for name in _upload_names():
        file = settings.DATA_DIR / name
        try:
            source = file.open("rb")
        except FileNotFoundError:  # It was deleted a moment ago.
            continue
        except OSError as error:
            raise CommandError(
                f"The upload {file} cannot be read: {error.strerror}."
            ) from None
        with source:
            checksums[name] = add_file(archive, name, chunks_of(source))
    return checksums
