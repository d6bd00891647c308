"""From a table into playoffs: the places, and the teams that fill them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import combinations

from tournaments.rules.brackets.resolver import Occupant
from tournaments.rules.brackets.slots import (
    MOST_ENTRANTS,
    CannotDraw,
    Place,
    Slot,
    Source,
    check_size,
)
from tournaments.rules.formats.knockout import bracket_size, seed_lines
from tournaments.rules.formats.matching import cheapest_seats
from tournaments.rules.standings import Row

# How many teams each group or conference has. A stage with no groups has one, None.
Sizes = Mapping[str, int] | Mapping[str | None, int]

MOST_ROUNDS = (MOST_ENTRANTS - 1).bit_length()


def playoff_field(
    stage_id: str, sizes: Sizes, advance_per_pool: int, wild_cards: int = 0
) -> list[Place]:
    """Pool winners are the top seeds, then runners-up and so on, then the wild cards.

    Pool-mates never meet in the first round, and a pool's top two are in opposite
    halves. A wild card's pool is not known at the draw, so `separate_wild_cards`
    sees to that later.
    """
    _check(sizes, advance_per_pool, wild_cards)
    pools, total = list(sizes), len(sizes) * advance_per_pool + wild_cards
    if len(pools) == 1:
        return [Place(stage_id, None, n) for n in range(1, total + 1)]
    line_of = {seed: line for line, seed in enumerate(seed_lines(bracket_size(total)))}
    taken: list[list[int]] = [[] for _ in pools]
    field: list[Place] = []
    for place in range(1, advance_per_pool + 1):
        lines = [line_of[len(field) + n] for n in range(1, len(pools) + 1)]
        for line, pool in zip(lines, _spread(lines, taken), strict=True):
            taken[pool].append(line)
            field.append(Place(stage_id, pools[pool], place))
    return field + [Place(stage_id, None, n) for n in range(1, wild_cards + 1)]


def conference_field(stage_id: str, sizes: Sizes, seeds: int) -> list[Place]:
    """Each conference's playoff seeds.

    With 2, 4, 8... conferences, each has its own part of the bracket.
    """
    _check(sizes, seeds, 0)
    names = list(sizes)
    return [
        Place(stage_id, name, seed)
        for seed in range(1, seeds + 1)
        for name in (names if seed % 2 else names[::-1])
    ]


def places(
    stage_id: str,
    rows: Sequence[Row],
    advance_per_pool: int = 0,
    *,
    by_conference: bool = False,
) -> dict[Source, Occupant]:
    """Fills a `playoff_field`, or a `conference_field`, from a complete table."""
    if by_conference:
        return {
            Place(stage_id, row.conference, row.playoff_seed): row.entry
            for row in rows
            if row.playoff_seed
        }
    filled: dict[Source, Occupant] = {}
    direct = advance_per_pool if len({row.group for row in rows}) > 1 else 0
    rest = []
    for row in sorted(rows, key=lambda row: row.overall_rank):
        if row.place is None:
            continue
        if row.group:
            filled[Place(stage_id, row.group, row.place)] = row.entry
        if row.place > direct:
            rest.append(row)
    return filled | {
        Place(stage_id, None, n): row.entry for n, row in enumerate(rest, 1)
    }


def separate_wild_cards(
    games: Sequence[Slot], pool_of: Mapping[Source, str | None]
) -> list[Slot]:
    """These first-round games, with wild cards traded to keep pool-mates apart.

    `pool_of` gives the pool of the team in each place. A wild card trades with the
    one ranked nearest to it.
    """
    sides = [side for slot in games for side in (slot.home, slot.visitor)]

    def meetings(sides: Sequence[Source]) -> int:
        pools = [pool_of.get(side) for side in sides]
        return sum(
            bool(home) and home == visitor
            for home, visitor in zip(pools[::2], pools[1::2], strict=True)
        )

    def better() -> list[Source] | None:
        ranks = {
            n: side.place
            for n, side in enumerate(sides)
            if isinstance(side, Place) and not side.group
        }
        before = meetings(sides)
        for one, other in sorted(
            combinations(ranks, 2), key=lambda ns: abs(ranks[ns[0]] - ranks[ns[1]])
        ):
            traded = list(sides)
            traded[one], traded[other] = sides[other], sides[one]
            if meetings(traded) < before:
                return traded
        return None

    while meetings(sides) and (traded := better()):
        sides = traded
    return [
        replace(slot, home=sides[2 * n], visitor=sides[2 * n + 1])
        for n, slot in enumerate(games)
    ]


def _check(sizes: Sizes, each: int, wild_cards: int) -> None:
    if min(each, wild_cards) < 0:
        raise CannotDraw(
            f"The number of teams advancing cannot be {min(each, wild_cards)}."
        )
    if len(sizes) > 1 and None in set(sizes):
        raise CannotDraw(
            f"Some teams are in none of the {len(sizes) - 1} groups. "
            "Put every team in one first."
        )
    for name, size in sizes.items():
        if each > size:
            raise CannotDraw(
                f"{each} teams cannot advance from {name or 'the table'}, "
                f"which has {size}."
            )
    left = sum(sizes.values()) - each * len(sizes)
    if wild_cards > left:
        raise CannotDraw(
            f"There cannot be more wild cards ({wild_cards}) "
            f"than teams left over ({left})."
        )
    check_size("A playoff", each * len(sizes) + wild_cards)


def _spread(lines: Sequence[int], taken: Sequence[Sequence[int]]) -> list[int]:
    """A pool for each line, so that it meets that pool's `taken` lines latest."""

    def cost(n: int, pool: int) -> int:
        # Two lines meet in the round given by the highest bit in which they differ.
        # One meeting costs more than any number of them a round later.
        # All else being equal, pools keep their order.
        rounds = [(lines[n] ^ other).bit_length() for other in taken[pool]]
        return sum(
            1 << MOST_ROUNDS * (MOST_ROUNDS + 1 - number) for number in rounds
        ) + (n != pool)

    return cheapest_seats(len(lines), len(taken), cost)
