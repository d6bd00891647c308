"""The record book: the best single games and seasons."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from games.rules.statistics.totals import Player, StatLine, Totals
from tournaments.rules.outcomes import Kind, Side
from tournaments.rules.tallies import Played

PLACES = 5
PLAYER_STATS = {
    "passing_yards": "passing yards",
    "rushing_yards": "rushing yards",
    "receiving_yards": "receiving yards",
    "touchdowns": "touchdowns",
    "tackles": "tackles",
}
TITLES = {
    "margin": "Biggest wins",
    "points": "Most points in a game",
    "streak": "Longest winning streaks",
    "season_wins": "Most wins in a season",
    "season_points": "Most points in a season",
    **{stat: f"Most {words} in a game" for stat, words in PLAYER_STATS.items()},
    **{
        f"season_{stat}": f"Most {words} in a season"
        for stat, words in PLAYER_STATS.items()
    },
}


class Mark(NamedTuple):
    value: int
    entry: str
    player: Player | None = None
    # None for a whole season's.
    game: Played | None = None


# The best marks under each key of `TITLES`.
RecordBook = dict[str, list[Mark]]


def season_records(
    games: Sequence[Played], lines: Sequence[StatLine], totals: Totals
) -> RecordBook:
    """`totals` are those of these games, which are all of one event."""
    marks: RecordBook = {key: [] for key in TITLES}
    for key, mark in (*_game_marks(games, lines), *_season_marks(games, totals)):
        marks[key].append(mark)
    return best_of([marks])


def best_of(books: Iterable[Mapping[str, list[Mark]]]) -> RecordBook:
    """Give the oldest first, since a record belongs to whoever set it first."""
    marks: RecordBook = {key: [] for key in TITLES}
    for book in books:
        for key, more in book.items():
            marks[key] += [mark for mark in more if mark.value > 0]
    return {
        key: sorted(all_marks, key=lambda mark: -mark.value)[:PLACES]
        for key, all_marks in marks.items()
    }


def _game_marks(
    games: Sequence[Played], lines: Sequence[StatLine]
) -> Iterator[tuple[str, Mark]]:
    played = {game.id: game for game in games if game.kind == Kind.PLAYED}
    for game in played.values():
        for side in Side:
            margin = game.score(side) - game.score(side.other)
            yield "margin", Mark(margin, game.entry(side), game=game)
            yield "points", Mark(game.score(side), game.entry(side), game=game)
    for line in lines:
        for stat in PLAYER_STATS.keys() & line.numbers.keys():
            value = line.numbers[stat]
            yield stat, Mark(value, line.entry, line.player, played[line.match])


def _season_marks(
    games: Sequence[Played], totals: Totals
) -> Iterator[tuple[str, Mark]]:
    entry_of = {game.team(side): game.entry(side) for game in games for side in Side}
    for team, tally in totals.teams.items():
        yield "streak", Mark(tally.longest_win_streak, entry_of[team])
        yield "season_wins", Mark(tally.results.count("W"), entry_of[team])
        yield "season_points", Mark(tally.points_for, entry_of[team])
    for each in totals.players.values():
        for stat in PLAYER_STATS.keys() & each.numbers.keys():
            entry = entry_of[each.player.team]
            yield f"season_{stat}", Mark(each.numbers[stat], entry, each.player)
