"""Dealing a seeded field into pools."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from itertools import product
from string import ascii_uppercase
from typing import TypeVar

from tournaments.rules.brackets.slots import CannotDraw, check_size
from tournaments.rules.formats.matching import cheapest_seats

Entry = TypeVar("Entry", bound=Hashable)

NAMES = [*ascii_uppercase, *map("".join, product(ascii_uppercase, repeat=2))]


def snake_pools(
    entries: Sequence[Entry], count: int, apart: Iterable[tuple[Entry, Entry]] = ()
) -> dict[str, list[Entry]]:
    """Deals the best seeds A, B, C, the next C, B, A, and so on.

    Teams trade pools within such a tier, lower seeds first, where that separates a
    pair in `apart`.
    """
    check_size("A pool stage", len(entries))
    if not 1 <= count <= len(entries) // 2:
        most = len(entries) // 2
        raise CannotDraw(
            f"A pool needs 2 teams, so {len(entries)} teams make "
            f"from 1 to {most} pools, not {count}."
        )
    tiers = [entries[start : start + count] for start in range(0, len(entries), count)]
    pool = {
        entry: count - 1 - n if depth % 2 else n
        for depth, tier in enumerate(tiers)
        for n, entry in enumerate(tier)
    }
    avoids: defaultdict[Entry, list[Entry]] = defaultdict(list)
    for a, b in apart:
        if a in pool and b in pool:
            avoids[a].append(b)
            avoids[b].append(a)
    # Each trade separates more pairs than it joins, so this ends.
    while True:
        trades = (_trades(tier, count, pool, avoids) for tier in reversed(tiers))
        moves = next((trade for trade in trades if trade), None)
        if moves is None:
            break
        pool |= moves
    return {
        NAMES[n]: [entry for entry in entries if pool[entry] == n] for n in range(count)
    }


def divisions(teams: Mapping[str, tuple[str, str]]) -> dict[str, str]:
    """Each team's group, from its conference and division.

    Two conferences may each have an "East".
    """
    if not any(conference or division for conference, division in teams.values()):
        return dict.fromkeys(teams, "")
    shared = Counter(division for _, division in set(teams.values()))
    groups = {}
    for team, (conference, division) in teams.items():
        name = division
        if shared[division] > 1:
            name = f"{conference} {division}".strip()
        groups[team] = name or conference or "Other teams"
    return groups


def _trades(
    tier: Sequence[Entry],
    count: int,
    pool: Mapping[Entry, int],
    avoids: Mapping[Entry, list[Entry]],
) -> dict[Entry, int]:
    """New pools for one tier: fewest clashes, then fewest and shortest moves."""
    clashes = [
        Counter(pool[other] for other in avoids[entry] if other not in tier)
        for entry in tier
    ]
    now = [pool[entry] for entry in tier]
    if not any(clash[seat] for clash, seat in zip(clashes, now, strict=True)):
        return {}

    def cost(n: int, seat: int) -> int:
        return (
            clashes[n][seat] * count**4
            + (seat != now[n]) * count**2
            + abs(seat - now[n])
        )

    seats = cheapest_seats(len(tier), count, cost)
    return {
        entry: seat
        for entry, seat in zip(tier, seats, strict=True)
        if seat != pool[entry]
    }
