"""The wall display's slides. The stream is public, so they hold no drafts."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from django.template.loader import render_to_string
from django.utils import timezone

from boardtime.dashboard.event_day.bracket_sections import sections_of
from boardtime.dashboard.event_day.games import GameProgress, unfinished
from boardtime.dashboard.event_day.report import top_teams
from league.rules.words import clock
from tournaments.models import Match, Stage, Tournament
from tournaments.models.entries import read_looks
from tournaments.models.matches import OVER, Status
from tournaments.queries.results.bracket_pictures import GAP, Picture, pictures
from tournaments.queries.results.matches import TeamLine, with_lines
from tournaments.queries.results.standings import groups_of, standings_of
from tournaments.queries.scheduling.outlook import next_to_start
from tournaments.queries.scheduling.under_way import under_way
from tournaments.queries.versions import until_changed
from tournaments.rules.scheduling.problem import FOREVER

T = TypeVar("T")
GAMES = "wall_games"
STANDINGS = "wall_standings"
# As much as can be read across a hall at 1080p.
CARDS = 6
TABLE_ROWS = 10
SHORT_TABLE = 4
# In a bracket's own units, the width at which four rows of games fill a wide screen.
BRACKET_WIDTH = 870
NEEDS_BOARD = "Needs a board"


@dataclass(frozen=True)
class Tile:
    match: Match
    note: str
    lines: Sequence[TeamLine]


def games_part(tournament: Tournament) -> str:
    now = timezone.now()
    published = tournament.matches.filter(published=True).with_teams()
    games = unfinished(published.exclude(status__in=OVER))
    read_looks(entry for game in games for entry in game.match.entries)
    begun = under_way(tournament, now)
    board_order = {
        board.id: index for index, board in enumerate(tournament.boards.all())
    }

    def by_board(match: Match) -> int:
        return board_order.get(match.board_id or "", len(board_order))

    playing = _now_playing(games, begun)
    playing.sort(key=lambda tile: by_board(tile.match))
    coming = next_to_start([game.match for game in games], begun, now)
    coming = coming[: max(len(board_order), CARDS)]
    coming.sort(key=lambda match: (match.starts_at or FOREVER, by_board(match)))
    latest = published.filter(status=Status.FINAL).order_by("-result__sequence")[:CARDS]
    return _render(
        [
            *_tiled("Now playing", playing),
            *_tiled("On deck", _tiles(coming)),
            *_tiled("Latest results", _tiles(latest)),
        ]
    )


def _now_playing(games: Sequence[GameProgress], begun: set[str]) -> list[Tile]:
    taken = {game.match.board_id for game in games if game.match.id in begun} - {None}
    on_sheets = []
    on_paper = []
    for game in games:
        match = game.match
        if match.status == Status.LIVE:
            # A sheet that waits for signatures stays up until its board is needed.
            if match.id in begun or match.board_id not in taken:
                on_sheets.append(_live_tile(game))
        elif match.id in begun:
            on_paper.append(match)
    return on_sheets + _tiles(on_paper)


def standings_part(tournament: Tournament) -> str:
    return until_changed([tournament], STANDINGS, lambda: _standings(tournament))


def _standings(tournament: Tournament) -> str:
    """A stage leaves the wall once a later one has begun."""
    stages = tournament.stages.filter(published=True).prefetch_related("participants")
    begun = (
        tournament.matches.begun()
        .order_by("-stage__number")
        .values_list("stage__number", flat=True)
    )
    slides: list[dict[str, Any]] = []
    if top := top_teams(tournament):
        slides.append({"title": "Final standings", "top": top[:TABLE_ROWS]})
    for stage in stages.filter(number__gte=begun.first() or 0):
        slides += _tables(stage) if stage.has_table else _brackets(stage)
    return _render(slides)


PARTS = {GAMES: games_part, STANDINGS: standings_part}


def _render(slides: list[dict[str, Any]]) -> str:
    return render_to_string("boardtime/event_day/slides.html", {"slides": slides})


def _split(items: Sequence[T], size: int) -> list[Sequence[T]]:
    return [items[start : start + size] for start in range(0, len(items), size)]


def _tiled(title: str, tiles: Sequence[Tile]) -> list[dict[str, Any]]:
    return [{"title": title, "tiles": some} for some in _split(tiles, CARDS)]


def _live_tile(game: GameProgress) -> Tile:
    teams = zip(game.match.entries, game.scores, strict=True)
    lines = [TeamLine(entry, entry.name, score) for entry, score in teams]
    note = NEEDS_BOARD if game.match.interrupted_at else game.period
    return Tile(game.match, note, lines)


def _tiles(matches: Iterable[Match]) -> list[Tile]:
    return [
        Tile(match, _note(match), match.lines)  # type: ignore[attr-defined]
        for match in with_lines(matches)
    ]


def _note(match: Match) -> str:
    if match.interrupted_at:
        return NEEDS_BOARD
    if not (match.to_play and match.starts_at):
        return match.state
    zone = match.tournament.zone
    local = match.starts_at.astimezone(zone)
    days_away = (local.date() - timezone.localdate(timezone=zone)).days
    if days_away == 0:
        return clock(local, zone)
    # A tile has room for the day or the zone, but not both.
    time = clock(local, zone).rpartition(" ")[0]
    if 0 < days_away < 7:
        return f"{local:%a} {time}"
    return f"{local:%b} {local.day}, {time}"


def _tables(stage: Stage) -> Iterator[dict[str, Any]]:
    groups = groups_of(stage, standings_of(stage))
    tables = [
        replace(group, standings=list(rows))
        for group in groups
        for rows in _split(group.standings, TABLE_ROWS)
    ]
    short = all(len(table.standings) <= SHORT_TABLE for table in tables)
    for some in _split(tables, CARDS if short else CARDS // 2):
        yield {"title": stage, "tables": some}


def _brackets(stage: Stage) -> Iterator[dict[str, Any]]:
    games = stage.tournament.matches.filter(stage=stage, published=True).with_teams()
    for whole in pictures(stage, with_lines(games)):
        if stage.reseed or stage.paired_by_round or len(whole.cards) == 1:
            yield from _latest_round(stage, whole)
            continue
        sections = sections_of(whole)
        for number, section in enumerate(sections, 1):
            title = str(whole.title or stage)
            if len(sections) > 1:
                title += f", part {number} of {len(sections)}"
            section.sort(key=lambda match: match.position)
            columns = len({card.x for card in whole.cards if card.match in section})
            card_width = BRACKET_WIDTH // columns - GAP
            yield {"title": title, "picture": pictures(stage, section, card_width)[0]}


def _latest_round(stage: Stage, whole: Picture) -> list[dict[str, Any]]:
    """For a bracket with no fixed paths to draw: the last round with known teams."""
    known = whole.cards
    if len(known) > 1:
        known = [card for card in known if len(card.match.entries) == 2]
    last = max((card.x for card in known), default=0)
    matches = [card.match for card in known if card.x == last]
    return _tiled(f"{stage}: {dict(whole.headings)[last]}", _tiles(matches))
