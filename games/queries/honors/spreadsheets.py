"""Honors, contests, circuits and ratings as rows under headings."""

from collections.abc import Iterator, Sequence
from decimal import Decimal

from games.queries.honors.circuits import CircuitTable
from games.queries.honors.contests import ranking_of
from games.queries.honors.honors import honors_at
from games.queries.honors.ratings import Rating
from tournaments.models import Tournament

Rows = Iterator[Sequence[object]]


def honor_rows(tournament: Tournament) -> Rows:
    yield "Award", "Winner", "Team", "Coach", "For"
    for honor in honors_at(tournament):
        coach = str(honor.credited or "")
        yield honor.title, honor.winner, honor.entry.name, coach, honor.note


def contest_rows(tournament: Tournament) -> Rows:
    contests = list(tournament.contests.with_contestants())
    most = max((contest.attempts for contest in contests), default=0)
    yield (
        *("Contest", "Place", "Team", "Player", "Score", "Measured in"),
        *("Tie", "Tiebreaker"),
        *(f"Attempt {number}" for number in range(1, most + 1)),
    )
    for contest in contests:
        for ranked in ranking_of(contest):
            contestant = ranked.contestant
            marks = [contestant.tiebreaker_attempt, *contestant.attempts]
            yield (
                contest.name,
                ranked.place,
                contestant.entry.name,
                ranked.player and ranked.player.name,
                Decimal(ranked.score),
                contest.measure,
                ranked.why,
                *(Decimal(mark) if mark else None for mark in marks),
            )


def circuit_rows(table: CircuitTable) -> Rows:
    yield "Rank", "Coach", "Points", *map(str, table.stops)
    for standing in table.standings:
        points = [earned and earned.points for earned in standing.by_stop]
        yield standing.row.rank, str(standing.coach), standing.row.points, *points


def rating_rows(ratings: Sequence[Rating]) -> Rows:
    yield "Rank", "Coach", "Rating", "Highest", "Games"
    for each in ratings:
        yield each.rank, str(each.coach), each.rating, each.highest, each.games
