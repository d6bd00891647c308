"""Brings the database up to date, keeping a copy of it first."""

import sqlite3
from contextlib import closing
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor
from django.utils import timezone


def prepare_database() -> Path | None:
    """Migrates if there is need, and returns the copy made beforehand, if any."""
    try:
        executor = MigrationExecutor(connection)
    except DatabaseError as error:
        raise CommandError(f"The database cannot be opened: {error}") from None
    loader = executor.loader
    if loader.applied_migrations.keys() - loader.graph.nodes.keys():
        raise CommandError("This data was saved by a newer Boardtime. Upgrade Boardtime to open it.")
    if not executor.migration_plan(loader.graph.leaf_nodes()):
        return None
    copy = _copy_sqlite() if loader.applied_migrations and connection.vendor == "sqlite" else None
    call_command("migrate", verbosity=0, interactive=False)
    return copy


def _copy_sqlite() -> Path:
    copy: Path = settings.DATA_DIR / "backups" / f"before-upgrade-{timezone.now():%Y%m%d-%H%M%S}.sqlite3"
    copy.parent.mkdir(exist_ok=True)
    with closing(sqlite3.connect(copy)) as target:
        connection.connection.backup(target)
    return copy
