"""The order in which records were saved. `created_at` cannot give it, because a clock can be set back."""

from collections.abc import Sequence
from itertools import count
from typing import TYPE_CHECKING, Any

from django.apps import apps
from django.db import models
from django.db.models.expressions import DatabaseDefault, Expression

if TYPE_CHECKING:
    Integer = models.BigIntegerField[int, int]
else:
    Integer = models.BigIntegerField


class SequenceField(Integer):
    """Numbers each new row above every other in its table, and in those of the models it is `shared_with`.

    The INSERT works the number out, so it costs no query and needs no counter to back up. Changes that wait
    for the same lock are numbered in turn. Two that run at once in different tournaments may tie.
    """

    def __init__(self, shared_with: Sequence[str] = (), **options: Any) -> None:
        self.shared_with = shared_with
        options.update(db_default=0, db_index=True, editable=False)
        super().__init__(**options)

    def deconstruct(self) -> Any:
        """To a migration it is a plain column."""
        name, _, args, options = super().deconstruct()
        return name, "django.db.models.BigIntegerField", args, options

    def pre_save(self, model_instance: models.Model, add: bool) -> Any:
        number = super().pre_save(model_instance, add)
        if not isinstance(number, DatabaseDefault):
            return number
        sharers = [self.model, *map(apps.get_model, self.shared_with)]
        return NextNumber([model._meta.db_table for model in sharers])


class NextNumber(Expression):
    output_field = models.BigIntegerField()

    def __init__(self, tables: list[str]) -> None:
        super().__init__()
        self.tables = tables

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, list[Any]]:
        # The rows of one bulk INSERT cannot see each other, so each goes one step further than the last.
        step = next(vars(compiler).setdefault("sequence_steps", count(1)))
        highest = " UNION ALL ".join(f"SELECT MAX(sequence) AS number FROM {table}" for table in self.tables)
        return f"(SELECT COALESCE(MAX(number), 0) + {step} FROM ({highest}) AS highest)", []
