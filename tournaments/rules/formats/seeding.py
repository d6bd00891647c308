"""Putting a field in order when only some of its teams have seeds."""

from collections import deque
from collections.abc import Callable, Sequence
from typing import TypeVar

Team = TypeVar("Team")


def in_seed_order(
    teams: Sequence[Team], seed_of: Callable[[Team], int | None]
) -> list[Team]:
    """Seed 7 stands seventh. Unseeded teams fill the gaps, in the order given."""
    unseeded = deque(team for team in teams if not seed_of(team))
    seeded = sorted(
        (team for team in teams if seed_of(team)), key=lambda team: seed_of(team) or 0
    )
    ordered: list[Team] = []
    for team in seeded:
        while unseeded and len(ordered) + 1 < (seed_of(team) or 0):
            ordered.append(unseeded.popleft())
        ordered.append(team)
    return [*ordered, *unseeded]
