"""Numbers a ranking in which equals share a place."""

from bisect import bisect_left
from collections.abc import Mapping
from typing import Any


def shared_places(sort_keys: Mapping[str, Any]) -> dict[str, int]:
    """Each id's place, best first. The lowest key is best, and ties go 1, 2, 2, 4."""
    in_order = sorted(sort_keys.values())
    ids = sorted(sort_keys, key=lambda id: sort_keys[id])
    return {id: bisect_left(in_order, sort_keys[id]) + 1 for id in ids}
