"""What every import shares. A preview is the import itself, rolled back, so the two cannot differ."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum
from functools import cached_property
from typing import Any, TypeVar

from django.db import transaction

from league.errors import Conflict, Invalid, TooLarge
from league.models import PendingSpreadsheet
from league.rules.digests import digest_of
from league.rules.spreadsheets.errors import SpreadsheetError, SpreadsheetTooLarge
from league.rules.spreadsheets.parsing import Parsed, row_text
from league.rules.spreadsheets.source import Source

MOST_PROBLEMS_SHOWN = 10
KEPT_FOR = timedelta(days=1)
T = TypeVar("T")


class State(StrEnum):
    ERROR = "error"
    CHANGED = "changed"
    NEW = "new"
    UNCHANGED = "unchanged"
    LEFT_OUT = "left_out"


class Lookalikes(StrEnum):
    """What to make of a row that resembles a record which is there already, without being the same."""

    CORRECT = "correct"
    ADD = "add"


@dataclass(frozen=True, slots=True)
class RowOutcome:
    """What becomes of one row. The text says all that would be saved, since the digest is made from it."""

    row: int
    state: State
    text: str
    # Its outcome depends on the import's `lookalikes`.
    lookalike: bool = False


@dataclass(frozen=True)
class Import(Source):
    preview: bool = False
    # The digest of the preview that was shown, if one was.
    previewed: str = ""
    # One of `Lookalikes`, once that has been chosen.
    lookalikes: str = ""


@dataclass(frozen=True)
class Imported:
    spreadsheet: Parsed[Any]
    lines: Sequence[RowOutcome]

    def __str__(self) -> str:
        return f"{self.created} added, {self.updated} changed, {self.unchanged} already there."

    def having(self, state: State) -> list[RowOutcome]:
        return [line for line in self.lines if line.state is state]

    @property
    def created(self) -> int:
        return len(self.having(State.NEW))

    @property
    def updated(self) -> int:
        return len(self.having(State.CHANGED))

    @property
    def unchanged(self) -> int:
        return len(self.having(State.UNCHANGED))

    @property
    def problems(self) -> list[str]:
        return [line.text for line in self.having(State.ERROR)]

    @property
    def has_lookalikes(self) -> bool:
        return any(line.lookalike for line in self.lines)

    @property
    def needs_an_answer(self) -> bool:
        return any(line.lookalike for line in self.having(State.ERROR))

    @cached_property
    def digest(self) -> str:
        return digest_of(self.lines)


def run_import(
    wanted: Import,
    read: Callable[[Source], Parsed[T]],
    apply: Callable[[Sequence[T]], Iterable[RowOutcome]],
) -> Imported:
    """All or nothing. `apply` locks, authorizes and saves the rows that could be read."""
    try:
        spreadsheet = read(wanted)
    except SpreadsheetError as error:
        raise (TooLarge if isinstance(error, SpreadsheetTooLarge) else Invalid)(
            str(error), "file"
        ) from None
    with transaction.atomic():
        imported = Imported(
            spreadsheet, _every_line(spreadsheet, apply(spreadsheet.rows))
        )
        if wanted.preview:
            transaction.set_rollback(True)
        elif problems := imported.problems:
            more = len(problems) - MOST_PROBLEMS_SHOWN
            raise Invalid(
                "\n".join(
                    problems[:MOST_PROBLEMS_SHOWN] + [f"And {more} more."] * (more > 0)
                ),
                "file",
            )
        elif wanted.previewed not in ("", imported.digest):
            raise Conflict(
                "That would not do what the last preview showed, so nothing was saved. Check the new one."
            )
    return imported


def _every_line(
    spreadsheet: Parsed[Any], applied: Iterable[RowOutcome]
) -> list[RowOutcome]:
    lines = [
        *applied,
        *(
            RowOutcome(problem.row, State.ERROR, problem.message)
            for problem in spreadsheet.problems
        ),
    ]
    seen = {line.row for line in lines}
    rest = (
        ()
        if spreadsheet.stopped
        else (row for row in spreadsheet.table.body if row.number not in seen)
    )
    lines += [RowOutcome(row.number, State.LEFT_OUT, row_text(row)) for row in rest]
    return sorted(lines, key=lambda line: line.row)


def failure(row: int, complaint: object, column: str = "") -> RowOutcome:
    return RowOutcome(
        row, State.ERROR, f"Row {row}{f', {column}' if column else ''}: {complaint}"
    )


def forget_spreadsheets(now: datetime) -> None:
    old = PendingSpreadsheet.objects.filter(created_at__lt=now - KEPT_FOR)
    if old.exists():
        old.delete()
