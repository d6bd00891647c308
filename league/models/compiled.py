"""The queries that nearly every request makes, turned into SQL once.

Django takes several times longer to build a query with a few joins than the database takes to answer it.
"""

from collections.abc import Callable, Hashable
from copy import copy
from functools import cache
from typing import Any, TypeVar

from django.core.exceptions import EmptyResultSet
from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.models import Model, QuerySet
from django.utils.dateparse import parse_date

M = TypeVar("M", bound=Model)


def fetch(build: Callable[..., QuerySet[M]], *shape: Hashable, **ids: str | None) -> list[M]:
    """The rows of `build(*shape, **ids)`, read from the database every time.

    `build` runs once for each shape, with stand-ins for the ids. So it is a module's own function, which only
    filters by them and reads neither the database nor the clock.
    """
    if not (kept := _compile(build, shape, tuple(ids))):
        return []
    rows, compiler, sql, params = kept
    given = {_stand_in(name): str(id) for name, id in ids.items()}
    compiler, rows = copy(compiler), rows.all()
    compiler.connection = connections[DEFAULT_DB_ALIAS]
    compiler.as_sql = lambda: (sql, [given.get(param, param) for param in params])
    rows.query.get_compiler = lambda *_, **__: compiler
    return list(rows)


def fetch_one(build: Callable[..., QuerySet[M]], *shape: Hashable, **ids: str | None) -> M | None:
    return next(iter(fetch(build, *shape, **ids)), None)


def related(record: Model, name: str, *joined: str) -> list[Any]:
    """As `record.name.select_related(*joined)`, unless they were prefetched."""
    if name in (prefetched := getattr(record, "_prefetched_objects_cache", {})):
        return list(prefetched[name])
    return fetch(_pointing_at, getattr(type(record), name).field, joined, id=record.pk)


def _pointing_at(field: Any, joined: tuple[str, ...], id: str) -> QuerySet[Any]:
    return joining(field.model._default_manager.filter(**{field.name: id}), *joined)


def joining(rows: QuerySet[M], *relations: str) -> QuerySet[M]:
    """Given none, `select_related` would join them all."""
    return rows.select_related(*relations) if relations else rows


@cache
def _compile(build: Callable[..., QuerySet[M]], shape: tuple[Hashable, ...], names: tuple[str, ...]) -> Any:
    with connection.execute_wrapper(_refuse):
        rows = build(*shape, **{name: _stand_in(name) for name in names})
    compiler = rows.query.get_compiler(DEFAULT_DB_ALIAS)
    try:
        sql, params = compiler.as_sql()
    except EmptyResultSet:
        return None
    # On SQLite a date or a time is already text.
    if any(not isinstance(param, str | int) or parse_date(str(param)[:10]) for param in params):
        _refuse()
    return rows, compiler, sql, params


def _stand_in(name: str) -> str:
    return f"<{name}>"


def _refuse(*_: object) -> None:
    raise TypeError("A query that is compiled once can depend on nothing but its shape and its ids.")
