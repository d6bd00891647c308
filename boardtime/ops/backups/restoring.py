"""Fills an installation from a backup, wholly or not at all."""

import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from zipfile import ZipFile

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.management import CommandError
from django.db import DatabaseError, connection, transaction

from boardtime.disk.files import replacing
from boardtime.disk.space import reason_for
from boardtime.ops.backups import rows, schema
from boardtime.ops.backups.archive import (
    NEWER,
    SECRET_KEY,
    Manifest,
    checksum_of,
    open_checked,
    table_file,
)
from boardtime.ops.backups.saving import save_backup
from boardtime.ops.backups.setting_aside import SetAside
from boardtime.ops.sqlite.files import database_files


def restore_backup(file: Path, replace: bool = False) -> Path | None:
    """With `replace`, the present data is first set aside, in the folder returned."""
    with open_checked(file) as (archive, manifest):
        tables = _tables_of(manifest, file)
        with _undone_on_failure() as undo:
            aside = SetAside(undo)
            if replace:
                _set_data_aside(manifest, aside, undo)
            _restore(archive, manifest, tables, undo, replace)
    return aside.folder if aside.used else None


def restore_key(file: Path) -> Path | None:
    """Leaves the data as it is. Any old key is set aside, in the folder returned."""
    with open_checked(file) as (archive, _), _undone_on_failure() as undo:
        aside = SetAside(undo)
        aside.move(settings.DATA_DIR / SECRET_KEY)
        _set_key(archive.read(SECRET_KEY))
    return aside.folder if aside.used else None


@contextmanager
def _undone_on_failure() -> Iterator[ExitStack]:
    try:
        with ExitStack() as undo:
            yield undo
            undo.pop_all()
    except OSError as error:
        raise CommandError(f"Nothing was restored: {reason_for(error)}.") from None
    except DatabaseError as error:
        raise CommandError(f"Nothing was restored: {error}") from None


def _set_data_aside(manifest: Manifest, aside: SetAside, undo: ExitStack) -> None:
    if connection.vendor == "sqlite":
        connection.close()
        for file in database_files():
            aside.move(file)
        undo.callback(_remove_new_database)
    elif schema.holds_data():
        backup = aside.folder / "before-restore.zip"
        save_backup(backup)
        undo.callback(backup.unlink)
    for name in manifest.uploads:
        if _differs(name, manifest):
            aside.move(settings.DATA_DIR / name)


def _remove_new_database() -> None:
    connection.close()
    for file in database_files():
        file.unlink(missing_ok=True)


def _tables_of(manifest: Manifest, file: Path) -> schema.Tables:
    if not schema.known_migrations().issuperset(manifest.migrations):
        raise CommandError(NEWER.format(file))
    tables = schema.tables_after(*manifest.migrations)
    expected = {
        (table, column)
        for table, model in tables.items()
        for column in rows.columns_of(model)
    }
    found = {
        (table, str(column))
        for table, columns in manifest.columns.items()
        for column in columns
    }
    if odd := expected ^ found:
        first = ".".join(min(odd))
        raise CommandError(
            f"{file} was made by a Boardtime with other tables: they differ at {first}."
        )
    return tables


def _restore(
    archive: ZipFile,
    manifest: Manifest,
    tables: schema.Tables,
    undo: ExitStack,
    replace: bool,
) -> None:
    # SQLite alters tables in a transaction only if foreign keys are not being checked.
    with connection.constraint_checks_disabled(), transaction.atomic():
        if schema.holds_data(lock=True) and not replace:
            raise CommandError(
                "This installation already has accounts or leagues. Add --replace to "
                "set them aside, or set BOARDTIME_DATA_DIR to a new folder, or "
                "DATABASE_URL to a new database."
            )
        # Files come before the commit, so that a restore that crashes can be run again.
        _place_uploads(archive, manifest, undo)
        schema.rebuild_at(manifest.migrations)
        _load_tables(archive, manifest, tables)
        schema.migrate_forward()
        key_file = settings.DATA_DIR / SECRET_KEY
        if key_file.exists():
            undo.callback(_set_key, key_file.read_bytes())
        _set_key(archive.read(SECRET_KEY))


def _load_tables(archive: ZipFile, manifest: Manifest, tables: schema.Tables) -> None:
    for table, model in tables.items():
        try:
            with archive.open(table_file(table)) as lines:
                rows.load(model, manifest.columns[table], lines)
        except (DatabaseError, ValidationError, ValueError, TypeError) as error:
            raise CommandError(
                f"Nothing was restored: a row of {table} was refused: {error}"
            ) from None
        if table in manifest.sequences:
            rows.set_last_id(model, manifest.sequences[table])
    # Only now, since tables point at each other in circles.
    connection.check_constraints()


def _place_uploads(archive: ZipFile, manifest: Manifest, undo: ExitStack) -> None:
    for name in manifest.uploads:
        file: Path = settings.DATA_DIR / name
        if _differs(name, manifest):
            raise CommandError(
                f"Nothing was restored: {file} differs from the backup's. Move it away."
            )
        # The uploads are already there when only the database is new.
        if file.exists():
            continue
        for folder in reversed(file.parents):
            if not folder.exists():
                folder.mkdir(mode=0o700)
                undo.callback(folder.rmdir)
        with archive.open(name) as source, replacing(file) as target:
            shutil.copyfileobj(source, target)
        undo.callback(file.unlink)


def _differs(upload: str, manifest: Manifest) -> bool:
    file: Path = settings.DATA_DIR / upload
    if not file.exists():
        return False
    with file.open("rb") as present:
        return checksum_of(present) != manifest.checksums[upload]


def _set_key(key: bytes) -> None:
    with replacing(settings.DATA_DIR / SECRET_KEY) as file:
        file.write(key)
