"""A season's weekly dates and venues."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, tzinfo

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
    rounds_a_day: int = 1,
    weeks_apart: int = 1,
) -> dict[str, Fixture]:
    """By game key. Each meet is on `weekday` (Monday is 0), and has its rounds in turn.

    The first is on or after `first_day`, and the local time holds across daylight
    saving. A game is always in a later round than its feeders, which must be listed
    before it, so playoffs follow the season. A meet's games are spread evenly over the
    venues, and each coach is sent where they have been least. A meet of several rounds
    is all at one venue, since nobody can travel between games.
    """
    day = first_day + timedelta(days=(weekday - first_day.weekday()) % 7)
    rounds = _rounds(games)
    halls = _Venues(venues)
    fixtures = {}
    for first in range(0, len(rounds), rounds_a_day):
        while day in blackouts:
            day += timedelta(weeks=1)
        meet = rounds[first : first + rounds_a_day]
        starts_at = datetime.combine(day, at, zone).astimezone(UTC)
        if rounds_a_day == 1:
            places = halls.spread(meet[0])
        else:
            host = venues[first // rounds_a_day % len(venues)] if venues else None
            places = {game.key: host for round in meet for game in round}
        for key, kickoff in _in_turn(meet, starts_at).items():
            fixtures[key] = Fixture(kickoff, places[key])
        day += timedelta(weeks=weeks_apart)
    return fixtures


def make_up_times(
    games: Sequence[Game],
    starts_at: datetime,
    others: Sequence[tuple[Game, datetime]] = (),
) -> dict[str, datetime]:
    """Each game kicks off as soon as both of its coaches are free.

    `others` are the games that keep their kickoffs.
    """
    placed = list(others)
    kickoffs = {}
    for game in games:
        kickoff = starts_at
        for other, begins in sorted(placed, key=lambda each: each[1]):
            ends = begins + timedelta(minutes=other.minutes)
            too_late = kickoff + timedelta(minutes=game.minutes) > begins
            if game.players & other.players and too_late:
                kickoff = max(kickoff, ends)
        placed.append((game, kickoff))
        kickoffs[game.key] = kickoff
    return kickoffs


def _in_turn(
    rounds: Sequence[Sequence[Game]], starts_at: datetime
) -> dict[str, datetime]:
    kickoffs: dict[str, datetime] = {}
    for round in rounds:
        kickoffs |= {game.key: starts_at for game in round}
        starts_at += timedelta(minutes=max(game.minutes for game in round))
    return kickoffs


class _Venues:
    def __init__(self, names: Sequence[str]) -> None:
        self.names = names
        self.visits: Counter[tuple[str, str]] = Counter()
        self.used: Counter[str] = Counter()

    def spread(self, games: Sequence[Game]) -> dict[str, str | None]:
        tonight: Counter[str] = Counter()
        places = {}
        for game in games:
            costs = {
                name: (tonight[name], self.been_to(name, game), self.used[name])
                for name in self.names
            }
            venue = min(costs, key=costs.__getitem__, default=None)
            if venue is not None:
                tonight[venue] += 1
                self.used[venue] += 1
                self.visits.update((person, venue) for person in game.players)
            places[game.key] = venue
        return places

    def been_to(self, venue: str, game: Game) -> int:
        return sum(self.visits[person, venue] for person in game.players)


def _rounds(games: Sequence[Game]) -> list[list[Game]]:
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
