"""The order of saving. `created_at` cannot give it, since clocks get set back."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from django.apps import apps
from django.db import models
from django.db.models.expressions import DatabaseDefault, Expression

# PostgreSQL takes minutes to plan thousands of subqueries, so an INSERT of more rows
# than this looks the number up first.
MOST_SUBQUERIES = 20

if TYPE_CHECKING:
    Integer = models.BigIntegerField[int, int]
else:
    Integer = models.BigIntegerField


class SequenceField(Integer):
    """Numbers each new row above all others in its table and those `shared_with` it.

    The INSERT works the number out, so it costs no query and needs no counter to back
    up. Changes that wait for the same lock are numbered in turn. Two that run at once
    in different tournaments may tie.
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
        if not add:
            # Its INSERT did not return the number, as before SQLite 3.35.
            return models.F(self.attname)
        return NextNumber(self.highest_sql())

    def highest_sql(self) -> str:
        """A query for the highest number so far."""
        sharers = [self.model, *map(apps.get_model, self.shared_with)]
        tops = " UNION ALL ".join(
            f"SELECT MAX(sequence) AS top FROM {model._meta.db_table}"
            for model in sharers
        )
        return f"SELECT COALESCE(MAX(top), 0) FROM ({tops}) AS tops"


class NextNumber(Expression):
    output_field = models.BigIntegerField()

    def __init__(self, highest_sql: str) -> None:
        super().__init__()
        self.highest_sql = highest_sql

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, list[Any]]:
        # One compiler writes all the rows of an INSERT. They cannot see each other, so
        # it counts them.
        compiler.rows_numbered = getattr(compiler, "rows_numbered", 0) + 1
        if len(compiler.query.objs) <= MOST_SUBQUERIES:
            return f"({self.highest_sql}) + %s", [compiler.rows_numbered]
        if compiler.rows_numbered == 1:
            with connection.cursor() as cursor:
                cursor.execute(self.highest_sql)
                [compiler.highest_number] = cursor.fetchone()
        return "%s", [compiler.highest_number + compiler.rows_numbered]
