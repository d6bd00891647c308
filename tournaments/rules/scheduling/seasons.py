"""A season's weekly dates and venues."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from itertools import count

from tournaments.rules.scheduling.problem import Game


@dataclass(frozen=True)
class Fixture:
    starts_at: datetime  # In UTC.
    venue: str | None


def season_dates(
    games: Sequence[Game],
    *,
    first_day: date,
    weekday: int,
    at: time,
    zone: tzinfo,
    blackouts: Collection[date] = (),
    venues: Sequence[str] = (),
) -> dict[str, Fixture]:
    """One round a week, by game key, on `weekday` (Monday is 0).

    The first is on or after `first_day`, and the local time holds across daylight
    saving. A game is always in a later week than its feeders, which must be listed
    before it, so playoffs follow the season. Each week's games are spread evenly over
    the venues, and each coach is sent where they have been least.
    """
    start = first_day + timedelta(days=(weekday - first_day.weekday()) % 7)
    weeks = (start + timedelta(weeks=n) for n in count())
    days = (day for day in weeks if day not in blackouts)
    visits: Counter[tuple[str, str]] = Counter()
    used: Counter[str] = Counter()
    fixtures = {}
    for week, day in zip(_weeks(games), days, strict=False):
        tonight: Counter[str] = Counter()
        for game in week:
            costs = {
                v: (tonight[v], sum(visits[p, v] for p in game.players), used[v])
                for v in venues
            }
            venue = min(costs, key=costs.__getitem__, default=None)
            if venue is not None:
                tonight[venue] += 1
                used[venue] += 1
                visits.update((person, venue) for person in game.players)
            fixtures[game.key] = Fixture(
                datetime.combine(day, at, zone).astimezone(UTC), venue
            )
    return fixtures


def _weeks(games: Sequence[Game]) -> list[list[Game]]:
    week: dict[str, int] = {}
    by_week: dict[int, list[Game]] = {}
    for game in games:
        after = max((week[key] for key in game.fed_by if key in week), default=0)
        number = max(game.round, after + 1)
        while any(game.players & other.players for other in by_week.get(number, ())):
            number += 1
        week[game.key] = number
        by_week.setdefault(number, []).append(game)
    return [by_week[number] for number in sorted(by_week)]
