"""Brings the database up to date, backing it up first."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.conf import settings
from django.core.management import call_command
from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.utils import timezone

from boardtime.disk.history import note_data
from boardtime.ops.backups.automatic import back_up_if_changed
from boardtime.ops.backups.schema import (
    applied_migrations,
    holds_data,
    known_migrations,
)
from boardtime.ops.hosting.starting import check_installation


def prepare_database() -> Path | None:
    """Checks the installation and migrates. Returns the backup made first, if any."""
    check_installation()
    backup = None
    with _alone():
        if holds_data():
            note_data(settings.DATA_DIR)
        if known_migrations() != set(applied_migrations()):
            if holds_data():
                backup = back_up_if_changed("before-upgrade", timezone.now())
            call_command("migrate", verbosity=0, interactive=False)
    return backup


@contextmanager
def _alone() -> Iterator[None]:
    """When several processes start on one PostgreSQL, one migrates and others wait."""
    if connection.vendor != "postgresql":
        yield
        return
    # A transaction holds the lock, since PgBouncer does not keep a session together.
    with (
        closing(connections.create_connection(DEFAULT_DB_ALIAS)) as holder,
        holder.cursor() as cursor,
    ):
        cursor.execute("BEGIN")
        cursor.execute("SELECT pg_advisory_xact_lock(hashtext('boardtime upgrade'))")
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")
