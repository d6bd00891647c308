"""Runs an import: read the rows, plan each one in memory, then save the plan in bulk.

A preview is the same plan, left unsaved. Only the saving takes the lock.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from league.models import Actor
from league.models.records import Record
from league.queries.access import authorize
from league.rules.access import Action
from league.rules.spreadsheets.parsing import Parsed
from league.rules.spreadsheets.source import Source
from league.services.changes import reload, scope_of
from league.services.imports import (
    Import,
    Imported,
    RowOutcome,
    check_savable,
    read_spreadsheet,
    summarize,
)
from tournaments.queries.snapshot import Snapshot
from tournaments.services.edits import Edit, edit_without_waiting, editing

R = TypeVar("R", bound=Record)
T = TypeVar("T")


def run_import(
    actor: Actor,
    action: Action,
    subject: R,
    wanted: Import,
    read: Callable[[Source], Parsed[T]],
    plan: Callable[[Edit, R, Sequence[T]], Iterable[RowOutcome]],
) -> Imported:
    """`plan` makes each row's change in the edit, and says what became of the row."""
    # Checked now as well, so that no file is read for someone who may not import.
    authorize(actor, action, scope_of(subject), subject.parties)
    spreadsheet = read_spreadsheet(read, wanted)

    def work_out(edit: Edit, subject: R) -> Imported:
        imported = summarize(spreadsheet, plan(edit, subject, spreadsheet.rows))
        if not wanted.preview:
            check_savable(imported, wanted.previewed)
        return imported

    if wanted.preview:
        trial = Snapshot(reload(scope_of(subject)))
        with editing(actor, action, subject, trial=trial) as (edit, subject):
            return work_out(edit, subject)
    return edit_without_waiting(actor, action, subject, work_out)
