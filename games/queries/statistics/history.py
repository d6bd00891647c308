"""Champions, the record book and a player's career, ready to be shown."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from games.queries.statistics.totals import team_lines
from games.rules.statistics.records import TITLES, Mark, RecordBook
from games.rules.statistics.tables import Table, player_tables
from games.rules.statistics.totals import Player, PlayerTotals, StatLine
from league.models import League, PastChampion
from tournaments.models import Entry, Match, Tournament
from tournaments.rules.outcomes import Side


@dataclass(frozen=True)
class Title:
    year: int
    event: str
    team: str
    coach: str
    # One of these two is set.
    entry: Entry | None = None
    typed: PastChampion | None = None


def champions(league: League, seasons: Sequence[Tournament]) -> list[Title]:
    """Latest first. `seasons` come oldest first."""
    ids = [season.champion_id for season in seasons]
    winners = Entry.objects.select_related("team", "coach").in_bulk(filter(None, ids))
    titles = []
    for season in reversed(seasons):
        if season.champion_id:
            entry = winners[season.champion_id]
            coach = str(entry.coach or "")
            year = season.first_day.year
            titles.append(Title(year, season.name, entry.name, coach, entry))
    for past in league.past_champions.all():
        titles.append(Title(past.year, past.event, past.team, past.coach, typed=past))
    return sorted(titles, key=lambda title: -title.year)


@dataclass(frozen=True)
class RecordLine:
    mark: Mark
    entry: Entry
    opponent: Entry | None = None
    # The record holder's points first.
    score: str = ""


@dataclass(frozen=True)
class RecordList:
    key: str
    title: str
    lines: list[RecordLine]


def record_lists(book: RecordBook, keys: Sequence[str] = ()) -> list[RecordList]:
    """Those of `keys`, or all, that have any marks."""
    wanted = {key: book[key] for key in keys or TITLES if book[key]}
    ids = set()
    for mark in (mark for marks in wanted.values() for mark in marks):
        ids |= {mark.game.home, mark.game.visitor} if mark.game else {mark.entry}
    entries = Entry.objects.select_related("team", "tournament").in_bulk(ids)

    def line(mark: Mark) -> RecordLine:
        game = mark.game
        if game is None:
            return RecordLine(mark, entries[mark.entry])
        side = Side.HOME if game.home == mark.entry else Side.VISITOR
        score = f"{game.score(side)}–{game.score(side.other)}"
        opponent = entries[game.entry(side.other)]
        return RecordLine(mark, entries[mark.entry], opponent, score)

    return [
        RecordList(key, TITLES[key], [line(mark) for mark in marks])
        for key, marks in wanted.items()
    ]


@dataclass(frozen=True)
class Career:
    """In these tables a row is a season or a game, and its `name` says which."""

    seasons: list[Table]
    games: list[Table]


def career_of(player: Player, entry: Entry, seasons: Sequence[Tournament]) -> Career:
    """The games are those of `entry`."""
    lines = team_lines(seasons, player.team)
    by_entry = defaultdict(list)
    for line in lines:
        if line.player.key == player.key:
            by_entry[line.entry].append(line)
    events = Entry.objects.filter(id__in=by_entry).values_list("tournament", "id")
    entry_in = dict(events)
    played = [season for season in seasons if season.id in entry_in]
    rows = [_summed(season.name, by_entry[entry_in[season.id]]) for season in played]
    if len(rows) > 1:
        rows.append(_summed("Career", [x for own in by_entry.values() for x in own]))

    recent = by_entry.get(entry.id, [])
    matches = Match.objects.with_teams().in_bulk([line.match for line in recent])
    games = [_summed(_against(matches[x.match], entry), [x]) for x in recent]
    return Career(player_tables(rows), player_tables(games, games=False))


def _summed(name: str, lines: Sequence[StatLine]) -> PlayerTotals:
    totals = PlayerTotals(lines[0].player)
    for line in lines:
        totals.count(line)
    totals.player = Player(totals.player.team, "", name=name)
    return totals


def _against(match: Match, entry: Entry) -> str:
    return f"vs. {match.visitor}" if match.home == entry else f"at {match.home}"
