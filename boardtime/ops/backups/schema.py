"""The tables as a set of migrations left them, which may not be today's."""

from collections.abc import Collection
from functools import cache
from typing import Any

from django.core.management import CommandError, call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Model

Tables = dict[str, type[Model]]

# Whatever people have made belongs to an account or a league.
ROOT_TABLES = ("league_account", "league_league")


def applied_migrations() -> list[str]:
    applied = sorted(
        ".".join(key) for key in MigrationRecorder(connection).applied_migrations()
    )
    if not known_migrations().issuperset(applied):
        raise CommandError(
            "This data was saved by a newer Boardtime. Upgrade Boardtime to open it."
        )
    return applied


@cache
def known_migrations() -> frozenset[str]:
    return frozenset(".".join(key) for key in MigrationLoader(None).graph.nodes)


@cache
def tables_after(*migrations: str) -> Tables:
    loader = MigrationLoader(None)
    state = loader.project_state(
        [key for key in loader.graph.nodes if ".".join(key) in migrations]
    )
    models = state.apps.get_models(include_auto_created=True)
    tables = {
        model._meta.db_table: model
        for model in models
        if model._meta.can_migrate(connection)
    }
    return dict(sorted(tables.items()))


def holds_data(lock: bool = False) -> bool:
    """With `lock`, the answer stays true until the transaction ends."""
    with connection.cursor() as cursor:
        existing = connection.introspection.table_names(cursor)
        for table in sorted(set(ROOT_TABLES).intersection(existing)):
            # On SQLite a transaction already shuts other writers out.
            if lock and connection.vendor == "postgresql":
                cursor.execute(f"LOCK TABLE {table}")
            cursor.execute(f"SELECT 1 FROM {table} LIMIT 1")
            if cursor.fetchone():
                return True
    return False


def rebuild_at(migrations: Collection[str]) -> None:
    """Drops Boardtime's tables, and makes those of the migrations given."""
    ours = {
        *tables_after(*applied_migrations()),
        MigrationRecorder.Migration._meta.db_table,
    }
    with connection.schema_editor() as editor:
        for table in ours.intersection(connection.introspection.table_names()):
            editor.execute(
                editor.sql_delete_table % {"table": editor.quote_name(table)}
            )
    _apply(migrations)


def migrate_forward() -> None:
    if missing := known_migrations().difference(applied_migrations()):
        _apply(missing)
        # Nothing is left to apply, but Django also records each new model's content
        # type.
        call_command("migrate", verbosity=0, interactive=False)


def _apply(migrations: Collection[str]) -> None:
    executor = MigrationExecutor(connection, _check_constraints)
    leaves = executor.loader.graph.leaf_nodes()
    plan = [
        (migration, backwards)
        for migration, backwards in executor.migration_plan(leaves)
        if str(migration) in migrations
    ]
    executor.migrate(leaves, plan)


def _check_constraints(action: str, *_: Any) -> None:
    # These migrations share a transaction, and PostgreSQL alters no table that has
    # checks still to run.
    if action == "apply_success":
        connection.check_constraints()
