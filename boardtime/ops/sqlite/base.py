"""SQLite with a fair queue for writers.

SQLite's own waiting is a retry after a growing sleep, so under load an unlucky writer
can starve for seconds.
"""

from typing import Any

from django.db import OperationalError
from django.db.backends.sqlite3 import base

from boardtime.ops.sqlite.turns import Turns

WRITERS = Turns()
LONGEST_WAIT_SECONDS = 30


class DatabaseWrapper(base.DatabaseWrapper):
    has_turn = False

    def _start_transaction_under_autocommit(self) -> None:
        if not WRITERS.take(LONGEST_WAIT_SECONDS):
            raise OperationalError("database is locked")
        self.has_turn = True
        try:
            super()._start_transaction_under_autocommit()  # type: ignore[misc]
        except BaseException:
            self._end_turn()
            raise

    def _set_autocommit(self, autocommit: bool) -> None:
        # Django turns autocommit back on when a transaction ends, whether by commit or
        # rollback.
        self._end_turn()
        super()._set_autocommit(autocommit)  # type: ignore[misc]

    def _close(self) -> Any:
        try:
            return super()._close()  # type: ignore[misc]
        finally:
            self._end_turn()

    def _end_turn(self) -> None:
        if self.has_turn:
            self.has_turn = False
            WRITERS.give_up()
