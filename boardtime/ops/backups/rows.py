"""A table's rows as lines of JSON that mean the same to SQLite and PostgreSQL."""

import json
from base64 import b64encode
from collections.abc import Iterable, Iterator
from datetime import timedelta
from typing import Any

from django.db import connection
from django.db.models import AutoField, Field, JSONField, Model, TextField
from django.db.models.functions import Cast
from django.utils.duration import duration_string

BATCH = 2000
# Takes a table and a column.
POSTGRESQL_SEQUENCE = "pg_get_serial_sequence(quote_ident(%s), %s)"


def columns_of(model: type[Model]) -> dict[str, "Field[Any, Any]"]:
    fields = model._meta.local_fields
    return {
        field.column: field for field in fields if field.column and not field.generated
    }


def dump(model: type[Model]) -> Iterator[bytes]:
    # JSON travels as its text, because Python reads both JSON's null and SQL's NULL as
    # None.
    values = [
        Cast(field.attname, TextField())
        if isinstance(field, JSONField)
        else field.attname
        for field in columns_of(model).values()
    ]
    encode = json.JSONEncoder(default=_as_text, separators=(",", ":")).encode
    rows = model._base_manager.order_by("pk").values_list(*values)
    key_column = list(columns_of(model).values()).index(model._meta.pk)
    batch = list(rows[:BATCH])
    while batch:
        yield "".join(f"{encode(row)}\n" for row in batch).encode()
        last_key = batch[-1][key_column]
        batch = list(rows.filter(pk__gt=last_key)[:BATCH])


def _as_text(value: object) -> str:
    """Text that `to_python` reads back. Django's encoder would drop microseconds."""
    if isinstance(value, bytes | memoryview):
        return b64encode(value).decode()
    return duration_string(value) if isinstance(value, timedelta) else str(value)


def load(model: type[Model], columns: list[str], lines: Iterable[bytes]) -> None:
    """Plain SQL, so that no default or automatic timestamp replaces a value."""
    fields = [columns_of(model)[column] for column in columns]
    quote = connection.ops.quote_name
    table = quote(model._meta.db_table)
    names = ", ".join(map(quote, columns))
    marks = ", ".join(["%s"] * len(columns))
    rows = (
        [_stored(*pair) for pair in zip(fields, json.loads(line), strict=True)]
        for line in lines
    )
    with connection.cursor() as cursor:
        # A migration may have put rows there, which the backup also has.
        cursor.execute(f"DELETE FROM {table}")
        cursor.executemany(
            f"INSERT INTO {table} ({names}) VALUES ({marks})",
            rows,  # type: ignore[arg-type]
        )


def _stored(field: "Field[Any, Any]", value: Any) -> Any:
    if value is None or isinstance(field, JSONField):
        return value
    return field.get_db_prep_save(field.to_python(value), connection)


def last_id(model: type[Model]) -> int | None:
    """The last automatic id given out, which a deleted row may have had."""
    table = model._meta.db_table
    key = model._meta.pk
    if not isinstance(key, AutoField):
        return None
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute(
                "SELECT max(seq) FROM sqlite_sequence WHERE name = %s", [table]
            )
        else:
            sql = f"SELECT pg_sequence_last_value({POSTGRESQL_SEQUENCE})"
            cursor.execute(sql, [table, key.column])
        last: int | None = cursor.fetchone()[0]
    return last


def set_last_id(model: type[Model], last: int) -> None:
    table = model._meta.db_table
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [table])
            cursor.execute(
                "INSERT INTO sqlite_sequence (name, seq) VALUES (%s, %s)", [table, last]
            )
        else:
            sql = f"SELECT setval({POSTGRESQL_SEQUENCE}, %s)"
            cursor.execute(sql, [table, model._meta.pk.column, last])
