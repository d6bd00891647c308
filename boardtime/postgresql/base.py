"""PostgreSQL, tuned for many small queries and quick to notice a restart."""

from datetime import UTC, datetime
from typing import Any

from django.db.backends.postgresql import base
from psycopg import OperationalError
from psycopg.abc import Buffer
from psycopg.adapt import AdaptersMap, Loader
from psycopg_pool import ConnectionPool

# Each query reads a few rows of one league, by index. Left alone, PostgreSQL spends longer on compiling it,
# sharing it out and ordering its joins than on answering, and prices an index as if on a spinning disk.
PLANNER = {
    "jit": "off",
    "max_parallel_workers_per_gather": 0,
    "join_collapse_limit": 4,
    "from_collapse_limit": 4,
    "random_page_cost": 1.1,
}


class TimeLoader(Loader):
    """Django's own takes a fifth of the time spent on a row."""

    # Django puts its own back unless this matches the connection's.
    timezone = UTC

    def load(self, data: Buffer) -> datetime:
        return datetime.fromisoformat(str(data, "ascii"))


class DatabaseWrapper(base.DatabaseWrapper):
    pool: ConnectionPool | None

    def get_connection_params(self) -> dict[str, Any]:
        params: dict[str, Any] = super().get_connection_params()
        params["context"] = AdaptersMap(params["context"])
        params["context"].register_loader("timestamptz", TimeLoader)
        return params

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        connection = super().get_new_connection(conn_params)
        if not self.pool:
            return connection
        try:
            self.pool.check_connection(connection)
        except OperationalError:
            # After a restart all are dead. CONN_HEALTH_CHECKS finds them one by one, and sleeps after each.
            self.pool.putconn(connection)
            self.pool.check()
            return super().get_new_connection(conn_params)
        return connection

    def _configure_connection(self, connection: Any) -> Any:
        # By SET, because PgBouncer refuses a connection that brings `options`.
        if "options" not in self.settings_dict["OPTIONS"]:
            connection.execute("; ".join(f"SET {name} = {value}" for name, value in PLANNER.items()))
        return super()._configure_connection(connection)  # type: ignore[misc]
