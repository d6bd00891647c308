"""Ways to read everything at once."""

from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.apps import apps
from django.db import connection, models, transaction

from league.models import League, Person


@contextmanager
def snapshot() -> Iterator[None]:
    """Every read inside sees one moment, and no writer waits for it."""
    with connection.cursor() as cursor:
        if connection.in_atomic_block:
            yield
        elif connection.vendor == "postgresql":
            with transaction.atomic():
                cursor.execute(
                    "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY"
                )
                yield
        else:
            # `atomic` would take the write lock.
            cursor.execute("BEGIN DEFERRED")
            try:
                yield
            finally:
                connection.connection.rollback()


def records_of(league: League) -> Iterator[models.QuerySet[Any]]:
    """Found from the models, so that a new kind of record cannot be forgotten."""
    for model in apps.get_models(include_auto_created=True):
        # A model whose link to a league is optional names the way itself.
        path = getattr(model, "league_path", "") or _path_to_league(model)
        if path:
            yield model._base_manager.filter(**{path: league.id})


def links_to_people() -> Iterator[tuple[type[models.Model], str]]:
    """Each model and field that names a person."""
    for relation in Person._meta.get_fields(include_hidden=True):
        if isinstance(relation, models.ManyToOneRel):
            yield relation.field.model, relation.field.name


def _path_to_league(start: type[models.Model]) -> str:
    """The lookup from a model to its league's id, or nothing if it has no league."""
    ways: deque[tuple[Any, str]] = deque([(start, "")])
    seen: set[Any] = {start}
    while ways:
        model, path = ways.popleft()
        if model is League:
            return f"{path}id"
        for field in model._meta.fields:
            if (
                isinstance(field, models.ForeignKey)
                and not field.null
                and field.related_model not in seen
            ):
                seen.add(field.related_model)
                ways.append((field.related_model, f"{path}{field.name}__"))
    return ""
