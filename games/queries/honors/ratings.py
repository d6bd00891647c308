"""Each coach's rating, from the games of the events that are given."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from games.rules.honors.places import shared_places
from games.rules.honors.rating_chart import Chart, rating_chart
from games.rules.honors.ratings import RatedGame, Step, rate
from league.models import Person
from tournaments.models import Entry, Match, Tournament
from tournaments.queries.results.played import played_games
from tournaments.queries.versions import until_changed
from tournaments.rules.outcomes import PLAYED_KINDS


@dataclass(frozen=True)
class Rating:
    rank: int
    coach: Person
    # Their latest team, which leads to their page.
    entry: Entry
    steps: list[Step]

    @property
    def rating(self) -> int:
        return round(self.steps[-1].rating)

    @property
    def highest(self) -> int:
        return round(max(step.rating for step in self.steps))

    @property
    def games(self) -> int:
        return len(self.steps)

    @property
    def chart(self) -> Chart:
        return rating_chart([step.rating for step in self.steps])


def ratings_in(seasons: Sequence[Tournament]) -> list[Rating]:
    """Highest first. `seasons` come oldest first, and no other event has any effect."""
    return until_changed(seasons, "ratings", lambda: _ratings(seasons))


def rating_of(coach_id: str, seasons: Sequence[Tournament]) -> Rating | None:
    own = (each for each in ratings_in(seasons) if each.coach.id == coach_id)
    return next(own, None)


def _ratings(seasons: Sequence[Tournament]) -> list[Rating]:
    order = {season.id: number for number, season in enumerate(seasons)}
    coached = Entry.objects.filter(tournament__in=seasons).exclude(coach=None)
    rows = coached.values_list("tournament", "id", "coach")
    oldest_first = sorted(rows, key=lambda row: order[row[0]])
    coach_of = {entry: coach for _, entry, coach in oldest_first}
    steps = rate(_rated_games(seasons, coach_of))

    latest = {coach: entry for entry, coach in coach_of.items() if coach in steps}
    entries = Entry.objects.select_related("team").in_bulk(latest.values())
    coaches = Person.objects.in_bulk(steps)
    ranks = shared_places({id: -round(own[-1].rating) for id, own in steps.items()})
    return [
        Rating(rank, coaches[id], entries[latest[id]], steps[id])
        for id, rank in ranks.items()
    ]


def _rated_games(
    seasons: Sequence[Tournament], coach_of: dict[str, str]
) -> list[RatedGame]:
    """By day, by event, and then as first entered, which no correction changes."""
    matches = Match.objects.filter(tournament__in=seasons)
    days = _days(seasons)
    latest_day = {season.id: season.first_day for season in seasons}
    games: dict[str, list[RatedGame]] = {season.id: [] for season in seasons}
    for game in played_games(matches):
        # A game with no date follows the earlier games of its event.
        day = days.get(game.id, latest_day[game.tournament])
        latest_day[game.tournament] = max(day, latest_day[game.tournament])
        home, visitor = coach_of.get(game.home), coach_of.get(game.visitor)
        if game.kind in PLAYED_KINDS and home and visitor and home != visitor:
            rated = RatedGame(game.id, day, home, visitor, game.winner)
            games[game.tournament].append(rated)
    by_event = [game for own in games.values() for game in own]
    return sorted(by_event, key=lambda game: game.day)


def _days(seasons: Sequence[Tournament]) -> dict[str, date]:
    """`Match.local_day` of each game that has one, without building every game."""
    zones = {season.id: season.zone for season in seasons}
    dated = Match.objects.filter(tournament__in=seasons).order_by()
    days = {}
    for id, season, day, starts_at in dated.values_list(
        "id", "tournament", "day", "starts_at"
    ):
        if starts_at:
            days[id] = starts_at.astimezone(zones[season]).date()
        elif day:
            days[id] = day
    return days
