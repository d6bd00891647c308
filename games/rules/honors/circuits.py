"""A circuit's standings, and who has a place in its final."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import inf
from typing import NamedTuple

from games.rules.honors.places import shared_places


class Finish(NamedTuple):
    """Where one of a coach's teams placed at a stop."""

    stop: str
    coach: str
    place: int


@dataclass(frozen=True)
class Earned:
    stop: str
    place: int
    points: int
    # False if it is not among the coach's best stops.
    counts: bool


@dataclass(frozen=True)
class Row:
    coach: str
    rank: int
    points: int
    # Best first.
    stops: list[Earned]


def standings(
    finishes: Iterable[Finish], points: Sequence[int], stops_counted: int | None
) -> list[Row]:
    """Coaches level on points are separated by their best finish, then their next."""
    places: dict[str, dict[str, int]] = defaultdict(dict)
    for stop, coach, place in finishes:
        # Of a coach's two teams at one stop, the better one counts.
        places[coach][stop] = min(place, places[coach].get(stop, place))

    earned = {}
    totals = {}
    sort_keys = {}
    for coach, own in places.items():
        earned[coach] = _earnings(own, points, stops_counted)
        totals[coach] = sum(each.points for each in earned[coach] if each.counts)
        # The last value makes any finish better than having stayed at home.
        sort_keys[coach] = (-totals[coach], *sorted(own.values()), inf)
    return [
        Row(coach, rank, totals[coach], earned[coach])
        for coach, rank in shared_places(sort_keys).items()
    ]


def _earnings(
    places: Mapping[str, int], points: Sequence[int], stops_counted: int | None
) -> list[Earned]:
    points_for = dict(enumerate(points, 1))
    best_first = sorted(places, key=lambda stop: places[stop])
    counted = best_first[:stops_counted]
    return [
        Earned(stop, places[stop], points_for.get(places[stop], 0), stop in counted)
        for stop in best_first
    ]


def qualifiers(
    rows: Sequence[Row],
    winners: Mapping[str, str | None],
    places_by_points: int,
    unavailable: Collection[str],
) -> dict[str, str | None]:
    """Each coach with a place in the final, and the stop that they won, if any.

    `winners` are those of the stops that carry a place, earliest first. A place that
    its winner has already, or cannot use, goes by points instead.
    """
    qualified: dict[str, str | None] = {}
    for stop, coach in winners.items():
        if coach and coach not in unavailable:
            qualified.setdefault(coach, stop)

    open_places = places_by_points + len(winners) - len(qualified)
    others = [
        row
        for row in rows
        if row.coach not in qualified and row.coach not in unavailable
    ]
    # Everyone who is level for the last place gets one.
    ranks = {row.rank for row in others[:open_places]}
    return qualified | {row.coach: None for row in others if row.rank in ranks}
