"""An operation that each app's migrations use once. Like them, it is never edited."""

from typing import Any

from django.db import models
from django.db.migrations.operations.base import Operation


class AddSequences(Operation):
    """Gives each model a `sequence` that follows `created_at`, and orders by it.

    An AddField and an AlterModelOptions for each would copy every table on SQLite, and
    add seconds to a first start.
    """

    reversible = False

    def __init__(self, *names: str) -> None:
        self.names = names

    def describe(self) -> str:
        return f"Number the rows of {', '.join(self.names)}"

    def state_forwards(self, app_label: str, state: Any) -> None:
        for name in self.names:
            model = state.models[app_label, name]
            model.fields["sequence"] = models.BigIntegerField(
                db_default=0, db_index=True, editable=False
            )
            if ordering := model.options.get("ordering"):
                renamed = {"created_at": "sequence", "-created_at": "-sequence"}
                model.options["ordering"] = [
                    renamed.get(term, term) for term in ordering
                ]
        state.reload_models([(app_label, name) for name in self.names], delay=True)

    def database_forwards(
        self, app_label: str, schema_editor: Any, from_state: Any, to_state: Any
    ) -> None:
        tables = [f"{app_label}_{name}" for name in self.names]
        for table in tables:
            schema_editor.execute(
                f"ALTER TABLE {table} ADD COLUMN sequence bigint DEFAULT 0 NOT NULL"
            )
            schema_editor.execute(
                f"CREATE INDEX {table}_sequence ON {table} (sequence)"
            )
        # One numbering for the whole app suits the tables that share a sequence. Rows
        # of the same instant were listed by id, in lists that run newest first as well.
        rows = []
        for name, table in zip(self.names, tables, strict=True):
            newest_first = "-created_at" in from_state.models[
                app_label, name
            ].options.get("ordering", [])
            tie = f"ROW_NUMBER() OVER (ORDER BY id {'DESC' if newest_first else 'ASC'})"
            rows.append(
                f"SELECT '{table}' AS source, id, created_at, {tie} AS tie FROM {table}"
            )
        schema_editor.execute(
            "CREATE TEMPORARY TABLE numbered AS "
            "SELECT source, id, ROW_NUMBER() OVER (ORDER BY created_at, tie) AS number "
            f"FROM ({' UNION ALL '.join(rows)}) AS records"
        )
        schema_editor.execute("CREATE INDEX numbered_row ON numbered (source, id)")
        for table in tables:
            number = (
                f"SELECT number FROM numbered WHERE source = '{table}' AND "
                f"numbered.id = {table}.id"
            )
            schema_editor.execute(f"UPDATE {table} SET sequence = ({number})")
        schema_editor.execute("DROP TABLE numbered")
        # PostgreSQL alters no table that has checks still to run.
        schema_editor.connection.check_constraints()
