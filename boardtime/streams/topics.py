"""What can be followed, how to tell cheaply that it has changed, and how to render it."""

import json
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from django.db.models import Q, Sum
from django.utils import timezone

from boardtime.event_day import wall
from games.models import Sheet
from games.services.live import board_state, game_state
from tournaments.models import Board, Match, Tournament
from tournaments.views.panels import public_panel

Stamp = tuple[int | None, int]


@dataclass(frozen=True)
class Topic:
    kind: str  # matches, boards or tournaments, as in the address
    id: str
    stage: str = ""  # or a part of the wall display


@dataclass(frozen=True)
class Update:
    message: bytes
    public: bool


def stamps(topics: Collection[Topic]) -> dict[Topic, Stamp]:
    """For each topic, its tournament's version and the number of events on its sheets."""
    ids = {topic.id for topic in topics}
    kinds = {topic.kind for topic in topics}
    versions: dict[str, int] = {}
    taps: Counter[str | None] = Counter()
    if "tournaments" in kinds:
        versions.update(Tournament.objects.filter(id__in=ids).values_list("id", "version"))
    if "matches" in kinds:
        versions.update(Match.objects.filter(id__in=ids).values_list("id", "tournament__version"))
    if "boards" in kinds:
        versions.update(Board.objects.filter(id__in=ids).values_list("id", "tournament__version"))
    if kinds - {"tournaments"}:
        sheets = Sheet.objects.filter(match__in=Match.objects.filter(Q(id__in=ids) | Q(board__in=ids)))
        for match, board, version in sheets.values_list("match", "match__board", "version"):
            taps.update({match: version, board: version})
    on_walls = [topic for topic in topics if topic.stage == wall.GAMES]
    walls = _wall_stamps(on_walls) if on_walls else {}
    return {topic: (versions.get(topic.id), walls.get(topic, taps[topic.id])) for topic in topics}


def _wall_stamps(topics: Collection[Topic]) -> dict[Topic, int]:
    """Its games change with a tap on any sheet, and with the minute, as each game falls due."""
    sheets = Sheet.objects.filter(match__tournament__in=[topic.id for topic in topics])
    taps = dict(sheets.values_list("match__tournament").annotate(Sum("version")))
    minute = int(timezone.now().timestamp()) // 60
    return {topic: taps.get(topic.id, 0) + minute for topic in topics}


def render(topic: Topic) -> Update | None:
    """None if it is gone."""
    if topic.kind == "matches":
        matches = Match.objects.with_teams().select_related("tournament", "home__coach", "visitor__coach")
        match = matches.filter(id=topic.id).first()
        if match is None:
            return None
        return _update(game_state(Sheet.of(match)), match.published and match.tournament.public)
    if topic.kind == "boards":
        board = Board.objects.select_related("tournament").filter(id=topic.id).first()
        return _update(board_state(board), board.tournament.public) if board else None
    tournament = Tournament.objects.filter(id=topic.id).first()
    if tournament is None:
        return None
    if part := wall.PARTS.get(topic.stage):
        return _update({"stage": topic.stage, "html": part(tournament)}, tournament.public)
    shown = not topic.stage or tournament.stages.filter(id=topic.stage, published=True).exists()
    html = public_panel(tournament, topic.stage or None) if shown else None
    return _update({"stage": topic.stage, "html": html}, tournament.public)


def _update(content: dict[str, Any], public: bool) -> Update:
    return Update(f"data: {json.dumps(content, separators=(',', ':'))}\n\n".encode(), public)
