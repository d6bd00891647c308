"""Brings the database up to date, backing it up first."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection
from django.utils import timezone

from boardtime.backups.automatic import back_up_if_changed
from boardtime.backups.schema import applied_migrations, holds_data, known_migrations


def prepare_database() -> Path | None:
    """Migrates if there is need, and returns the backup made beforehand, if any."""
    try:
        applied_migrations()
    except DatabaseError as error:
        raise CommandError(f"The database cannot be opened: {error}") from None
    with _alone():
        if known_migrations() == set(applied_migrations()):
            return None
        backup = back_up_if_changed("before-upgrade", timezone.now()) if holds_data() else None
        call_command("migrate", verbosity=0, interactive=False)
    return backup


@contextmanager
def _alone() -> Iterator[None]:
    """Of several processes that start together on one PostgreSQL, the first migrates and the rest wait."""
    if connection.vendor != "postgresql":
        yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(hashtext('boardtime upgrade'))")
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock_all()")
