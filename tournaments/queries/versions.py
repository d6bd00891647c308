"""What many people ask for between two changes is worked out once."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from django.core.cache import caches
from django.db import connection

from league.rules.digests import digest_of
from tournaments.models import Tournament

# An answer may also change by the clock alone, as when registration closes.
KEPT_SECONDS = 30
T = TypeVar("T")


def until_changed(
    tournaments: Iterable[Tournament], question: object, work_out: Callable[[], T]
) -> T:
    """For showing, and never for deciding. The tournaments must have been read in this request."""
    # What a transaction sees may yet be rolled back, and its version then used again.
    if connection.in_atomic_block:
        return work_out()
    versions = [(each.id, each.version, each.league.version) for each in tournaments]
    key = digest_of((question, versions))
    answer: T = caches["pages"].get_or_set(key, work_out, KEPT_SECONDS)  # type: ignore[assignment]
    return answer
