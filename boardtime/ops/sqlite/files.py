"""A SQLite database's files: itself, its log and the log's index."""

from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from django.db import DEFAULT_DB_ALIAS, DatabaseError, connection, connections


def database_files() -> list[Path]:
    """None on PostgreSQL."""
    if connection.vendor != "sqlite":
        return []
    return [
        Path(f"{connection.settings_dict['NAME']}{ending}")
        for ending in ("", "-wal", "-shm")
    ]


@contextmanager
def kept_open() -> Iterator[None]:
    """Holds a connection open, so that reading goes on if the disk fills.

    The last connection to close deletes the log's index, and a full disk has no room
    for a new one.
    """
    if connection.vendor != "sqlite":
        yield
        return
    with (
        closing(connections.create_connection(DEFAULT_DB_ALIAS)) as keeper,
        keeper.cursor() as cursor,
    ):
        cursor.execute("PRAGMA schema_version").fetchall()
        try:
            yield
        finally:
            # So that a stopped server's database is whole in its one file.
            with suppress(DatabaseError):
                cursor.execute("PRAGMA wal_checkpoint").fetchall()
