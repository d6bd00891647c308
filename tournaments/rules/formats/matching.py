"""Pairing things off at the least total cost."""

from collections.abc import Callable, Mapping

import rustworkx

Pair = tuple[int, int]


def cheapest_pairs(size: int, costs: Mapping[Pair, int]) -> list[Pair]:
    """Pairs as many of 0 to `size` - 1 as `costs` allows, lower number first."""
    ceiling = max(costs.values(), default=0) + 1
    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(range(size))
    graph.add_edges_from([(a, b, ceiling - cost) for (a, b), cost in costs.items()])
    matching = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return sorted((min(pair), max(pair)) for pair in matching)


def cheapest_seats(
    people: int, seats: int, cost: Callable[[int, int], int]
) -> list[int]:
    """A different seat for each person, given `cost(person, seat)`."""
    costs = {
        (person, people + seat): cost(person, seat)
        for person in range(people)
        for seat in range(seats)
    }
    return [seat - people for _, seat in cheapest_pairs(people + seats, costs)]
