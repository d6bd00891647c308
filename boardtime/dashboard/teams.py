"""What a team's page says of its season and its past."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from django.db.models import Q

from games.queries.statistics.box_scores import players_on
from games.queries.statistics.totals import Statistics, in_parts
from games.rules.statistics.tables import ordered_by, player_tables
from league.models import Actor
from league.queries.photos import read_galleries
from tournaments.models import Entry, Match, Tournament
from tournaments.models.matches import OVER
from tournaments.queries.entries.teams import seasons_of
from tournaments.queries.results.match_lists import matches_shown
from tournaments.queries.results.matches import in_playing_order, with_lines
from tournaments.queries.results.played import played_games
from tournaments.queries.results.tables import table_of
from tournaments.queries.snapshot import Snapshot
from tournaments.queries.versions import until_changed
from tournaments.rules.outcomes import Side
from tournaments.rules.tallies import Played, Tally, tallies


@dataclass(frozen=True)
class TeamGame:
    """A game as one of its teams sees it."""

    match: Match
    side: Side
    played: Played | None

    @property
    def opponent(self) -> Any:
        return self.match.lines[int(self.side is Side.HOME)]  # type: ignore[attr-defined]

    @property
    def letter(self) -> str:
        return self.played.letter(self.side) if self.played else ""

    @property
    def score(self) -> str:
        if self.played is None:
            return ""
        return f"{self.played.score(self.side)}–{self.played.score(self.side.other)}"


def team_page(actor: Actor, entry: Entry) -> dict[str, Any]:
    tournament = entry.tournament
    seasons = seasons_of(actor, tournament.league)
    entries = {
        each.tournament_id: each
        for each in entry.team.entries.filter(tournament__in=seasons)
    }
    played = played_games(Match.objects.of(entry))
    others = [each for each in seasons if each.id in entries and each != tournament]
    records = tallies(played) | _records_in(others, entries)
    history = [
        (season, entries[season.id], records.get(entries[season.id].id, Tally()))
        for season in reversed(seasons)
        if season.id in entries
    ]
    games = _games(actor, entry, played)
    everyone = Statistics([tournament]).totals.players.values()
    players = [each for each in everyone if each.player.team == entry.team_id]
    read_galleries([entry.team])
    return {
        "tally": records.get(entry.id, Tally()),
        "rank": until_changed([tournament], "ranks", lambda: _ranks(tournament)).get(
            entry.id
        ),
        "games": games,
        "next_game": next((g.match for g in games if g.match.status not in OVER), None),
        "history": history,
        "all_time": sum((tally for _, _, tally in history), Tally()),
        "tables": [ordered_by(table) for table in player_tables(players)],
        "players": players_on(entry).items(),
    }


def _records_in(
    seasons: Sequence[Tournament], entries: Mapping[str, Entry]
) -> dict[str, Tally]:
    """By the entry's id. `entries` has the team's own, by the season's id."""

    def work_out(part: Sequence[Tournament]) -> dict[str, Tally]:
        own = [entries[season.id].id for season in part]
        games = Match.objects.filter(Q(home__in=own) | Q(visitor__in=own))
        records = tallies(played_games(games))
        return {id: records[id] for id in own if id in records}

    question = ("records", [entries[season.id].id for season in seasons])
    parts = in_parts(seasons, question, work_out)
    return {id: record for part in parts for id, record in part.items()}


def _games(actor: Actor, entry: Entry, played: list[Played]) -> list[TeamGame]:
    """Finished games in the order played, and then those to come."""
    shown = matches_shown(actor, entry.tournament)
    visible = shown.with_teams().of(entry).exclude(number=None)
    final = {game.id: game for game in played}
    place = {id: number for number, id in enumerate(final)}
    matches = with_lines(in_playing_order(visible))
    matches.sort(key=lambda match: place.get(match.id, len(place)))
    return [
        TeamGame(
            match,
            Side.HOME if match.home_id == entry.id else Side.VISITOR,
            final.get(match.id),
        )
        for match in matches
    ]


def _ranks(tournament: Tournament) -> dict[str, tuple[int, str]]:
    """Each team's place and group in the last standings in which it has played."""
    ranks = {}
    snapshot = Snapshot(tournament)
    for stage in snapshot.stages:
        if not (stage.published and stage.has_table):
            continue
        for row in table_of(stage, snapshot):
            if row.played:
                ranks[row.entry] = (row.rank, stage.group_name(row.group))
    return ranks
