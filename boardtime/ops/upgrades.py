"""Brings the database up to date, backing it up first."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.core.management import call_command
from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.utils import timezone

from boardtime.ops.backups.automatic import back_up_if_changed
from boardtime.ops.backups.schema import (
    applied_migrations,
    holds_data,
    known_migrations,
)
from boardtime.ops.hosting.starting import check_installation


def prepare_database() -> Path | None:
    """Checks the installation, migrates if there is need, and returns the backup made beforehand, if any."""
    check_installation()
    with _alone():
        if known_migrations() == set(applied_migrations()):
            return None
        backup = (
            back_up_if_changed("before-upgrade", timezone.now())
            if holds_data()
            else None
        )
        call_command("migrate", verbosity=0, interactive=False)
    return backup


@contextmanager
def _alone() -> Iterator[None]:
    """Of several processes that start together on one PostgreSQL, the first migrates and the rest wait."""
    if connection.vendor != "postgresql":
        yield
        return
    # The lock belongs to a transaction, since PgBouncer may give a session's next statement to another.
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
