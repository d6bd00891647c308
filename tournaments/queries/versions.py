"""The one cache. What many people ask for between two changes is worked out once.

An answer is filed under its question and the version of what it shows. A change makes
a new version, so nothing is ever deleted. Use it for showing, and never for deciding.
"""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from django.core.cache import caches
from django.db import connection

from league.rules.digests import digest_of
from tournaments.models import Tournament

# An answer may also change by the clock alone, as when registration closes.
KEPT_SECONDS = 30
T = TypeVar("T")


def cached(question: object, version: object) -> Any:
    """The answer that `store` filed, or None. Both arguments are plain data."""
    return caches["pages"].get(digest_of((question, version)))


def store(
    question: object, version: object, answer: object, seconds: int = KEPT_SECONDS
) -> None:
    # What a transaction sees may yet be rolled back, and its version then used again.
    if not connection.in_atomic_block:
        caches["pages"].set(digest_of((question, version)), answer, seconds)


def until_changed(
    tournaments: Iterable[Tournament], question: object, work_out: Callable[[], T]
) -> T:
    """The tournaments must have been read in this request."""
    # A change in progress has not raised the version yet.
    if connection.in_atomic_block:
        return work_out()
    version = [(each.id, each.version, each.league.version) for each in tournaments]
    # In a list, so that an answer of None is kept too.
    answer: list[T] | None = cached(question, version)
    if answer is None:
        answer = [work_out()]
        store(question, version, answer)
    return answer[0]
