"""Finds damage in a SQLite file. PostgreSQL looks after its own."""

import sqlite3

from django.db import DatabaseError, connection


def is_damage(error: BaseException | None) -> bool:
    code = getattr(error and error.__cause__, "sqlite_errorcode", 0)
    # The low byte is the kind of error, and the rest is detail.
    return (code & 0xFF) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def is_damaged() -> bool:
    """Reads the whole database."""
    if connection.vendor != "sqlite":
        return False
    try:
        with connection.cursor() as cursor:
            cursor.execute("PRAGMA integrity_check(1)")
            return bool(cursor.fetchall() != [("ok",)])
    except UnicodeDecodeError:  # SQLite's complaint quotes the damaged bytes.
        return True
    except DatabaseError as error:
        # Some damage to the file's header has no code of its own.
        if is_damage(error) or "unsupported file format" in str(error):
            return True
        raise
