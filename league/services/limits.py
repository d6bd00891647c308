"""How often something may be tried."""

from time import time

from django.core.cache import cache

from league.errors import TooMany
from league.rules.digests import digest_of
from league.rules.words import count


def check_rate(doing: str, who: object, most: int, minutes: int) -> None:
    """Counts this try, and refuses it if there have been too many lately."""
    stretch = int(time() // (minutes * 60))
    key = digest_of((doing, who, stretch))
    cache.add(key, 0, minutes * 60)
    try:
        tries = cache.incr(key)
    except ValueError:  # It has only just run out.
        return
    if tries > most:
        raise TooMany(
            f"There have been too many tries to {doing}. "
            f"Wait {count(minutes, 'minute')}."
        )
