"""Statistics over one season or many, for pages, the API and exports."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeVar

from django.db.models import Q, QuerySet, Sum

from games.queries.statistics.lines import stat_lines
from games.rules.statistics.leaders import Leaders, leaders
from games.rules.statistics.records import RecordBook, best_of, season_records
from games.rules.statistics.tables import Table, ordered_by, player_tables, team_table
from games.rules.statistics.totals import StatLine, Totals, add_up
from inspections.models import TeamFigure
from tournaments.models import Entry, Match, Tournament
from tournaments.queries.entries.teams import latest_entries
from tournaments.queries.results.played import played_games
from tournaments.queries.versions import cached, store
from tournaments.rules.outcomes import Kind
from tournaments.rules.tallies import Played

# These answers never change by the clock alone.
KEPT_SECONDS = 7 * 24 * 60 * 60
T = TypeVar("T")


@dataclass
class Statistics:
    """Of these tournaments, which are of one league and come oldest first."""

    tournaments: Sequence[Tournament]

    def __post_init__(self) -> None:
        parts = in_parts(self.tournaments, "totals", _add_up_seasons)
        self.totals = Totals()
        for totals, _ in parts:
            self.totals.absorb(totals)
        self.records = best_of(records for _, records in parts)

    @cached_property
    def teams(self) -> dict[str, Entry]:
        """Each lasting team's latest entry, which gives its name and its page."""
        return latest_entries(self.tournaments)

    @cached_property
    def tables(self) -> list[Table]:
        if not self.totals.teams:
            return []
        players = player_tables(self.totals.players.values())
        return [team_table(self.totals), *map(ordered_by, players)]

    def table(self, key: str, order: str = "") -> Table | None:
        found = (table for table in self.tables if table.key == key)
        return next((ordered_by(table, order) for table in found), None)

    def headlines(self) -> list[Table]:
        """The players' tables, then the teams' by offense and by defense."""
        if not self.tables:
            return []
        teams, *players = self.tables
        shown = {column.key for column in teams.columns}
        ends = [
            replace(ordered_by(teams, key), title=f"Best {key}")
            for key in ("offense", "defense")
            if key in shown
        ]
        return [*players, *ends]

    def leaders(self) -> list[Leaders]:
        names = {team: entry.name for team, entry in self.teams.items()}
        return leaders(self.totals, names)


def in_parts(
    tournaments: Sequence[Tournament],
    question: object,
    work_out: Callable[[Sequence[Tournament]], T],
) -> list[T]:
    """One answer for all that are over, and one for each of the rest.

    So a new score adds up only its own season again, however long the history.
    """
    if not tournaments:
        return []
    over = [each for each in tournaments if each.is_over]
    running = [[each] for each in tournaments if not each.is_over]
    # A figure's name is not part of any one tournament's version.
    figures = TeamFigure.objects.filter(team__league=tournaments[0].league_id)
    edits = figures.aggregate(Sum("edits"))
    answers = []
    for part in filter(None, [over, *running]):
        version = (edits, [(each.id, each.version) for each in part])
        answer = cached(question, version)
        if answer is None:
            answer = work_out(part)
            store(question, version, answer, KEPT_SECONDS)
        answers.append(answer)
    return answers


def _add_up_seasons(tournaments: Sequence[Tournament]) -> tuple[Totals, RecordBook]:
    matches = Match.objects.filter(tournament__in=tournaments)
    totals, books = Totals(), []
    for games, lines in by_season(tournaments, matches).values():
        season = add_up(games, lines)
        books.append(season_records(games, lines, season))
        totals.absorb(season)
    return totals, best_of(books)


def by_season(
    tournaments: Iterable[Tournament], matches: QuerySet[Match]
) -> dict[str, tuple[list[Played], list[StatLine]]]:
    """Each tournament's final games, and the lines of those that were played out."""
    lines_of = defaultdict(list)
    for line in stat_lines(matches.filter(result__kind=Kind.PLAYED)):
        lines_of[line.match].append(line)
    seasons: dict[str, tuple[list[Played], list[StatLine]]] = {
        tournament.id: ([], []) for tournament in tournaments
    }
    for game in played_games(matches):
        games, lines = seasons[game.tournament]
        games.append(game)
        lines += lines_of[game.id]
    return seasons


def team_lines(tournaments: Sequence[Tournament], team: str) -> list[StatLine]:
    """All that one lasting team's players did in them."""

    def work_out(part: Sequence[Tournament]) -> list[StatLine]:
        own = list(Entry.objects.filter(team=team, tournament__in=part))
        matches = Match.objects.filter(Q(home__in=own) | Q(visitor__in=own))
        seasons = by_season(part, matches).values()
        return [
            line for _, lines in seasons for line in lines if line.player.team == team
        ]

    parts = in_parts(tournaments, ("lines", team), work_out)
    return [line for part in parts for line in part]
