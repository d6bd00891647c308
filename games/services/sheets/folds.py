"""Remembers the folds of the sheets being kept, so that a tap does not read the log.

Each process has its own. They are live objects, and so are not in Django's cache, where
unpickling one would take as long as folding it. The database stays the only truth.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock

from games.models import ScoreSheet
from games.rules.sheets.game import Fold

MOST_REMEMBERED = 64
MOST_MISSED = 20

# By sheet id, the least recently used first: what it was folded under, and the fold.
_remembered: dict[str, tuple[object, Fold]] = {}
_turns = Lock()


@contextmanager
def running_fold(sheet: ScoreSheet) -> Iterator[Fold]:
    """The sheet's fold, for the caller alone. It is forgotten if the block raises."""
    terms = (sheet.edition_id, sheet.exceptions, sheet.ties, sheet.names)
    with _turns:
        old_terms, fold = _remembered.pop(sheet.id, (None, None))
    if fold is None or old_terms != terms or not _catch_up(fold, sheet):
        fold = Fold(sheet.log(), sheet.rules, sheet.ties, sheet.names)
    yield fold
    with _turns:
        _remembered[sheet.id] = (terms, fold)
        if len(_remembered) > MOST_REMEMBERED:
            del _remembered[next(iter(_remembered))]


def _catch_up(fold: Fold, sheet: ScoreSheet) -> bool:
    """Adds what other processes have logged. False if the fold is of some other log.

    That happens when a tap was folded and its transaction was then rolled back.
    """
    missed = sheet.version - len(fold.log)
    # Any of them might start the fold over, so more than a few are quicker read afresh.
    if missed > MOST_MISSED:
        return False
    if missed > 0:
        for event in sheet.log(after=len(fold.log)):
            fold.add(event)
    return bool(str(fold.digest) == sheet.state["digest"])
