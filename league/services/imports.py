"""What every import shares: what was asked for, and what becomes of each row."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from enum import StrEnum
from functools import cached_property
from typing import Any, TypeVar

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
    """What to make of a row that resembles a stored game, but is not the same."""

    CORRECT = "correct"
    ADD = "add"


@dataclass(frozen=True, slots=True)
class RowOutcome:
    """What becomes of one row."""

    row: int
    state: State
    # It must say all that would be saved, since the preview's digest is made from it.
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
        return (
            f"{self.created} added, {self.updated} changed, "
            f"{self.unchanged} already there."
        )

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


def read_spreadsheet(read: Callable[[Source], Parsed[T]], source: Source) -> Parsed[T]:
    try:
        return read(source)
    except SpreadsheetTooLarge as error:
        raise TooLarge(str(error), "file") from None
    except SpreadsheetError as error:
        raise Invalid(str(error), "file") from None


def failure(row: int, complaint: str, column: str | None = None) -> RowOutcome:
    place = f"Row {row}, {column}" if column else f"Row {row}"
    return RowOutcome(row, State.ERROR, f"{place}: {complaint}")


def question(row: int, text: str) -> RowOutcome:
    """A row that is in error until the import's `lookalikes` is chosen."""
    return replace(failure(row, text), lookalike=True)


def summarize(spreadsheet: Parsed[Any], planned: Iterable[RowOutcome]) -> Imported:
    """Adds the rows that could not be read, and those that were left out."""
    unreadable = defaultdict(list)
    for problem in spreadsheet.problems:
        unreadable[problem.row].append(problem.message)
    lines = list(planned)
    # A row with several bad cells still counts once.
    for number, messages in unreadable.items():
        lines.append(RowOutcome(number, State.ERROR, " ".join(messages)))
    if not spreadsheet.stopped:
        seen = {line.row for line in lines}
        for row in spreadsheet.table.body:
            if row.number not in seen:
                lines.append(RowOutcome(row.number, State.LEFT_OUT, row_text(row)))
    return Imported(spreadsheet, sorted(lines, key=lambda line: line.row))


def check_savable(imported: Imported, previewed: str) -> None:
    """An import saves all of its rows, as they were previewed, or none."""
    problems = imported.problems
    if problems:
        shown = problems[:MOST_PROBLEMS_SHOWN]
        if len(problems) > len(shown):
            shown.append(f"And {len(problems) - len(shown)} more.")
        raise Invalid("\n".join(shown), "file")
    # Pressing Import twice finds nothing left to do, and that is no surprise.
    saves_something = imported.created or imported.updated
    if saves_something and previewed and previewed != imported.digest:
        raise Conflict(
            "That would not do what the last preview showed, so nothing was saved. "
            "Check the new one."
        )


def forget_spreadsheets(now: datetime) -> None:
    old = PendingSpreadsheet.objects.filter(created_at__lt=now - KEPT_FOR)
    if old.exists():
        old.delete()
