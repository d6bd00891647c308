"""Thousands of rows, made ready before the lock is taken and written under it.

`bulk_create` and `bulk_update` spend far longer building their SQL than the database
spends running it, and all that time every other writer would wait.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.models import Model

from league.models.sequences import SequenceField


@dataclass(frozen=True)
class BulkWrite:
    """One statement, and the values to run it with for each row."""

    sql: str
    rows: list[list[Any]]

    def run(self) -> None:
        if self.rows:
            with connection.cursor() as cursor:
                cursor.executemany(self.sql, self.rows)


def prepare_insert(model: type[Model], records: Sequence[Model]) -> BulkWrite:
    table = model._meta.db_table
    fields = []
    values = {}
    for field in model._meta.concrete_fields:
        if isinstance(field, SequenceField):
            values["sequence"] = f"({field.highest_sql()}) + 1"
        else:
            fields.append(field)
            values[_column(field)] = "%s"
    columns = ", ".join(values)
    sql = f"INSERT INTO {table} ({columns}) VALUES ({', '.join(values.values())})"
    return BulkWrite(sql, _values(records, fields))


def prepare_update(
    model: type[Model], records: Sequence[Model], names: Sequence[str]
) -> BulkWrite:
    fields = [model._meta.get_field(name) for name in names]
    assignments = ", ".join(f"{_column(field)} = %s" for field in fields)
    sql = f"UPDATE {model._meta.db_table} SET {assignments} WHERE id = %s"
    return BulkWrite(sql, _values(records, [*fields, model._meta.pk]))


def prepare_delete(model: type[Model], records: Sequence[Model]) -> BulkWrite:
    """Only for rows that no other row refers to, since nothing cascades."""
    sql = f"DELETE FROM {model._meta.db_table} WHERE id = %s"
    return BulkWrite(sql, _values(records, [model._meta.pk]))


def _column(field: Any) -> str:
    return connection.ops.quote_name(field.column)


def _values(records: Sequence[Model], fields: Sequence[Any]) -> list[list[Any]]:
    database = connections[DEFAULT_DB_ALIAS]
    return [
        [
            field.get_db_prep_save(getattr(record, field.attname), database)
            for field in fields
        ]
        for record in records
    ]
