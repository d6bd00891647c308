"""The wall display's slides. They go out on a public stream, so they hold only what is published."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from django.template.loader import render_to_string
from django.utils import timezone

from boardtime.dashboard.event_day.closing import top_teams
from boardtime.dashboard.event_day.games import Play, unfinished
from league.rules.words import clock
from tournaments.models import Match, Stage, Tournament
from tournaments.models.matches import OVER, Status
from tournaments.queries.results.bracket_pictures import GAP, Picture, pictures
from tournaments.queries.results.matches import TeamLine, with_lines
from tournaments.queries.results.standings import groups_of, standings_of
from tournaments.queries.scheduling.delays import on_deck
from tournaments.queries.scheduling.under_way import under_way
from tournaments.queries.versions import until_changed
from tournaments.rules.brackets.slots import WinnerOf
from tournaments.rules.scheduling.problem import FOREVER

T = TypeVar("T")
GAMES, STANDINGS = "wall_games", "wall_standings"
# As much as can be read across a hall at 1080p.
CARDS, TABLE_ROWS, SHORT_TABLE, BRACKET_COLUMNS, BRACKET_ROWS = 6, 10, 4, 3, 4
# In a bracket's own units, the width at which four rows of games fill a wide screen.
BRACKET_WIDTH = 870
NEEDS_BOARD = "Needs a board"


@dataclass(frozen=True)
class Tile:
    match: Match
    note: str
    lines: Sequence[TeamLine]


def games_part(tournament: Tournament) -> str:
    now, plays, boards = (
        timezone.now(),
        unfinished(tournament),
        list(tournament.boards.all()),
    )
    places = {board.id: place for place, board in enumerate(boards)}

    def place(match: Match) -> int:
        return places.get(match.board_id or "", len(places))

    begun = under_way(tournament, now)
    taken = {play.match.board_id for play in plays if play.match.id in begun} - {None}
    # A sheet that waits for signatures stays up until its board has another game.
    signing = [
        play
        for play in plays
        if play.match.status == Status.LIVE and play.match.id not in begun
    ]
    shown = [play for play in plays if play.match.id in begun]
    shown += [play for play in signing if play.match.board_id not in taken]
    playing = [_live_tile(play) for play in shown if play.match.status == Status.LIVE]
    playing += _tiles(play.match for play in shown if play.match.to_play)
    coming = on_deck(tournament, now, max(len(boards), CARDS))
    latest = tournament.matches.filter(published=True, status=Status.FINAL).with_teams()
    parts = {
        "Now playing": sorted(playing, key=lambda tile: place(tile.match)),
        "On deck": _tiles(
            sorted(coming, key=lambda match: (match.starts_at or FOREVER, place(match)))
        ),
        "Latest results": _tiles(latest.order_by("-result__sequence")[:CARDS]),
    }
    return _render(
        [slide for title, tiles in parts.items() for slide in _tiled(title, tiles)]
    )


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
        slides.append({"title": "Final placings", "top": top[:TABLE_ROWS]})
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


def _live_tile(play: Play) -> Tile:
    teams = zip(play.match.entries, play.scores, strict=True)
    note = NEEDS_BOARD if play.match.interrupted_at else play.period
    return Tile(
        play.match, note, [TeamLine(entry, entry.name, score) for entry, score in teams]
    )


def _tiles(matches: Iterable[Match]) -> list[Tile]:
    return [Tile(match, _note(match), match.lines) for match in with_lines(matches)]  # type: ignore[attr-defined]


def _note(match: Match) -> str:
    if match.interrupted_at:
        return NEEDS_BOARD
    if not (match.to_play and match.starts_at):
        return match.state
    zone = match.tournament.zone
    local = match.starts_at.astimezone(zone)
    days = (local.date() - timezone.localdate(timezone=zone)).days
    day = (
        ""
        if not days
        else f"{local:%a} "
        if 0 < days < 7
        else f"{local:%b} {local.day}, "
    )
    time = clock(local, zone)
    # A tile has room for the day or the zone, but not both.
    return day + time.rpartition(" ")[0] if day else time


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
    games = with_lines(
        stage.tournament.matches.filter(stage=stage, published=True).with_teams()
    )
    for whole in pictures(stage, games):
        if stage.reseed or len(whole.cards) == 1:
            # There are no fixed paths to draw, so it is the latest round whose teams are known.
            known = [
                card
                for card in whole.cards
                if len(card.match.entries) == 2 or not whole.cards[1:]
            ]
            last = max((card.x for card in known), default=0)
            matches = [card.match for card in known if card.x == last]
            yield from _tiled(f"{stage}: {dict(whole.headings)[last]}", _tiles(matches))
            continue
        sections = _sections(whole)
        for number, section in enumerate(sections, 1):
            title = f"{whole.title or stage}{f', part {number} of {len(sections)}' if len(sections) > 1 else ''}"
            section.sort(key=lambda match: match.position)
            columns = len({card.x for card in whole.cards if card.match in section})
            yield {
                "title": title,
                "picture": pictures(stage, section, BRACKET_WIDTH // columns - GAP)[0],
            }


def _sections(whole: Picture) -> list[list[Match]]:
    """From the round being played to the final, a few rounds at a time."""
    columns = sorted({card.x for card in whole.cards})
    playing = min(
        (card.x for card in whole.cards if card.match.status not in OVER),
        default=columns[-1],
    )
    first = max(0, min(columns.index(playing), len(columns) - BRACKET_COLUMNS))
    last = max(0, len(columns) - BRACKET_COLUMNS)
    cards = sorted(whole.cards, key=lambda card: card.y)
    spans = (
        columns[start : start + BRACKET_COLUMNS]
        for start in (*range(first, last, BRACKET_COLUMNS), last)
    )
    return [
        some
        for span in spans
        for some in _branches({c.match.id: c.match for c in cards if c.x in span})
    ]


def _branches(shown: dict[str, Match]) -> list[list[Match]]:
    """Cut between branches, into pieces that fill a screen."""
    feeders = {
        id: [
            s.match
            for s in (match.slot.home, match.slot.visitor)
            if isinstance(s, WinnerOf) and s.match in shown
        ]
        for id, match in shown.items()
    }

    def branch(id: str) -> list[Match]:
        return [
            shown[id],
            *(match for feeder in feeders[id] for match in branch(feeder)),
        ]

    fed = {feeder for some in feeders.values() for feeder in some}
    sections: list[list[Match]] = []
    for games in (branch(id) for id in shown if id not in fed):
        if (
            sections
            and sum(not feeders[match.id] for match in sections[-1] + games)
            <= BRACKET_ROWS
        ):
            sections[-1] += games
        else:
            sections.append(games)
    return sections
