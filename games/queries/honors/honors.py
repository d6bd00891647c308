"""Titles, awards and contest wins in one shape, for pages and certificates."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from django.db.models import Q, QuerySet

from games.models import AwardWinner, Contest
from games.models.contests import ContestQuerySet
from games.queries.honors.contests import ranking_of
from games.queries.statistics.lines import player_of
from games.rules.statistics.totals import Player
from league.models import Actor, League, Person
from tournaments.models import Entry, Tournament


class HonorKind(StrEnum):
    CHAMPION = "champion"
    AWARD = "award"
    CONTEST = "contest"


@dataclass(frozen=True)
class Honor:
    # That of the champion's entry, the award's winner or the contestant.
    id: str
    kind: HonorKind
    title: str
    tournament: Tournament
    entry: Entry
    # Set if it is the coach's own, or a player's, and not the team's.
    coach: Person | None = None
    player: Player | None = None
    note: str = ""
    award_id: str | None = None
    contest_id: str | None = None

    @property
    def winner(self) -> str:
        if self.player:
            return self.player.name
        return str(self.coach or self.entry)

    @property
    def credited(self) -> Person | None:
        """The coach on whose page it shows."""
        return self.coach or self.entry.coach


def honors_at(tournament: Tournament) -> list[Honor]:
    """The champion first."""
    champion = tournament.champion
    if champion is None:
        return awards_and_wins_at(tournament)
    title = Honor(champion.id, HonorKind.CHAMPION, "Champion", tournament, champion)
    return [title, *awards_and_wins_at(tournament)]


def awards_and_wins_at(tournament: Tournament) -> list[Honor]:
    return _honors(tournament.award_winners.all(), tournament.contests.all())


def league_honors(actor: Actor, league: League) -> list[Honor]:
    winners = AwardWinner.objects.visible_to(actor).filter(award__league=league)
    contests = Contest.objects.visible_to(actor).filter(tournament__league=league)
    return _honors(winners, contests)


def team_honors(actor: Actor, team_id: str) -> list[Honor]:
    """With those of its coaches and players."""
    winners = AwardWinner.objects.visible_to(actor).filter(entry__team=team_id)
    contests = Contest.objects.visible_to(actor).filter(
        contestants__entry__team=team_id
    )
    return [
        each for each in _honors(winners, contests) if each.entry.team_id == team_id
    ]


def coach_honors(actor: Actor, coach: Person) -> list[Honor]:
    """With those of their teams and players."""
    winners = AwardWinner.objects.visible_to(actor).filter(
        Q(coach=coach) | Q(entry__coach=coach)
    )
    contests = Contest.objects.visible_to(actor).filter(contestants__entry__coach=coach)
    return [each for each in _honors(winners, contests) if each.credited == coach]


def player_honors(actor: Actor, player: Player) -> list[Honor]:
    honors = team_honors(actor, player.team)
    return [each for each in honors if each.player and each.player.key == player.key]


def award_honor(winner: AwardWinner) -> Honor:
    return Honor(
        winner.id,
        HonorKind.AWARD,
        winner.award.name,
        winner.tournament,
        winner.entry,
        coach=winner.coach,
        player=player_of(winner.figure) if winner.figure else None,
        note=winner.note,
        award_id=winner.award_id,
    )


def _honors(winners: QuerySet[AwardWinner], contests: ContestQuerySet) -> list[Honor]:
    """The latest event's first."""
    honors = []
    # Often there is none, and this join is slow to build and plan.
    if winners.exists():
        winners = winners.select_related(
            *("award", "tournament", "coach"),
            *("entry__team", "entry__coach", "figure__team_figure"),
        )
        honors = [award_honor(each) for each in winners.order_by("award", "sequence")]
    for contest in contests.over().distinct().with_contestants():
        honors.extend(_contest_wins(contest))
    honors.sort(
        key=lambda honor: (honor.tournament.first_day, honor.tournament.sequence),
        reverse=True,
    )
    return honors


def _contest_wins(contest: Contest) -> Iterator[Honor]:
    for ranked in ranking_of(contest):
        if ranked.place == 1:
            yield Honor(
                ranked.contestant.id,
                HonorKind.CONTEST,
                contest.name,
                contest.tournament,
                ranked.contestant.entry,
                player=ranked.player,
                note=contest.score_in_words(ranked.score),
                contest_id=contest.id,
            )
