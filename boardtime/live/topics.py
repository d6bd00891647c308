"""What can be followed, how to tell that it has changed, and how to render it."""

import json
import zlib
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.db.models import F, Sum, Value
from django.db.models.functions import Coalesce
from django.utils import timezone

from boardtime.dashboard.event_day import wall
from games.models import ScoreSheet
from games.queries.online.online import is_strategy
from games.queries.sheets.live import board_state, game_state, live_scores
from games.queries.strategy.tables import table_of
from games.queries.strategy.turns import public_turn
from tournaments.models import Board, Match, Tournament
from tournaments.queries.results.panels import public_panel

# In place of a stage: the score of every game under way.
SCORES = "scores"
Stamp = tuple[int | None, int]
COUNTS: dict[str, Any] = {
    "tournaments": Tournament.objects.values_list("id", "version").annotate(
        taps=Value(0)
    ),
    "matches": Match.objects.values_list("id", "tournament__version").annotate(
        taps=Sum("sheets__version", default=0)
    ),
    "turns": Match.objects.values_list("id", "tournament__version").annotate(
        taps=Sum(
            F("sheets__version") + Coalesce("sheets__strategy_game__version", 0),
            default=0,
        )
    ),
    "boards": Board.objects.values_list("id", "tournament__version").annotate(
        taps=Sum("matches__sheets__version", default=0)
    ),
}


@dataclass(frozen=True)
class Topic:
    kind: str  # matches, turns, boards or tournaments
    id: str
    stage: str = ""  # or a part of the wall display


@dataclass(frozen=True)
class Update:
    message: bytes
    public: bool

    @cached_property
    def deflated(self) -> bytes:
        return deflate(self.message)


def deflate(message: bytes) -> bytes:
    """It refers to nothing before it, so every viewer's gzip stream can carry it."""
    compressor = zlib.compressobj(wbits=-zlib.MAX_WBITS)
    return compressor.compress(message) + compressor.flush(zlib.Z_SYNC_FLUSH)


def stamps(topics: Collection[Topic]) -> dict[Topic, Stamp]:
    """Each topic's tournament version, and the number of events on its sheets."""
    found: dict[tuple[str, str], Stamp] = {}
    for kind in {topic.kind for topic in topics}:
        rows = (
            COUNTS[kind]
            .filter(id__in={topic.id for topic in topics if topic.kind == kind})
            .order_by()
        )
        found |= {(kind, id): (version, taps) for id, version, taps in rows}
    stamped = {topic: found.get((topic.kind, topic.id), (None, 0)) for topic in topics}
    if on_walls := [topic for topic in topics if topic.stage in (wall.GAMES, SCORES)]:
        stamped |= {
            topic: (stamped[topic][0], taps)
            for topic, taps in _wall_stamps(on_walls).items()
        }
    return stamped


def _wall_stamps(topics: Collection[Topic]) -> dict[Topic, int]:
    """These change with any tap, and the wall also each minute as games fall due."""
    sheets = ScoreSheet.objects.filter(
        match__tournament__in=[topic.id for topic in topics]
    )
    taps = dict(sheets.values_list("match__tournament").annotate(Sum("version")))
    minute = int(timezone.now().timestamp()) // 60
    return {topic: taps.get(topic.id, 0) + minute for topic in topics}


def render(topic: Topic) -> Update | None:
    """None if it is gone."""
    if topic.kind == "matches":
        games = Match.objects.with_teams().select_related(
            "tournament", "home__coach", "visitor__coach"
        )
        match = games.filter(id=topic.id).first()
        if match is None:
            return None
        return _update(
            game_state(ScoreSheet.of(match)),
            match.published and match.tournament.public,
        )
    if topic.kind == "turns":
        games = Match.objects.select_related("home", "visitor", "tournament__edition")
        match = games.filter(id=topic.id).first()
        if match is None or not is_strategy(match.tournament):
            return None
        public = match.published and match.tournament.public
        return _update(public_turn(table_of(match)), public)
    if topic.kind == "boards":
        board = Board.objects.select_related("tournament").filter(id=topic.id).first()
        return _update(board_state(board), board.tournament.public) if board else None
    tournament = Tournament.objects.filter(id=topic.id).first()
    if tournament is None:
        return None
    if topic.stage == SCORES:
        scores = live_scores(tournament.matches.all())
        return _update({"stage": SCORES, "scores": scores}, tournament.public)
    if part := wall.PARTS.get(topic.stage):
        return _update(
            {"stage": topic.stage, "html": part(tournament)}, tournament.public
        )
    shown = (
        not topic.stage
        or tournament.stages.filter(id=topic.stage, published=True).exists()
    )
    html = public_panel(tournament, topic.stage or None) if shown else None
    return _update({"stage": topic.stage, "html": html}, tournament.public)


def _update(content: dict[str, Any], public: bool) -> Update:
    return Update(
        f"data: {json.dumps(content, separators=(',', ':'))}\n\n".encode(), public
    )
