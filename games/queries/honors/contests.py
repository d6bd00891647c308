"""A contest's ranking, and the teams that have yet to take their turn."""

from dataclasses import dataclass

from django.db.models import QuerySet

from games.models import Contest, Contestant
from games.queries.statistics.lines import player_of
from games.rules.honors.contests import Measure, Scoring, ranking
from games.rules.statistics.totals import Player
from tournaments.models import Entry


@dataclass(frozen=True)
class Ranked:
    contestant: Contestant
    # None if every attempt was a miss.
    place: int | None
    score: str
    why: str

    @property
    def player(self) -> Player | None:
        figure = self.contestant.figure
        return player_of(figure) if figure else None


def read_ranking(contest: Contest) -> list[Ranked]:
    return ranking_of(Contest.objects.with_contestants().get(id=contest.id))


def ranking_of(contest: Contest) -> list[Ranked]:
    """Best first, for a contest that was read `with_contestants`."""
    contestants = {each.id: each for each in contest.contestants.all()}
    cards = [each.card for each in contestants.values()]
    return [
        Ranked(contestants[row.id], row.place, contest.mark_text(row.score), row.why)
        for row in ranking(cards, Measure(contest.measure), Scoring(contest.scoring))
    ]


def still_to_go(contest: Contest) -> QuerySet[Entry]:
    """By name, as on the paper sheet."""
    playing = contest.tournament.entries.playing().select_related("coach", "team")
    return playing.exclude(contestants__contest=contest).order_by("name")


def next_to_go(contest: Contest, after: Entry) -> Entry | None:
    """The next team down the sheet that has no attempts, or else the first."""
    others = still_to_go(contest).exclude(id=after.id)
    return others.filter(name__gt=after.name).first() or others.first()
