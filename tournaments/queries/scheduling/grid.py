"""One day of the schedule: a column for each board and a row for each kickoff."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from itertools import pairwise
from typing import Any

from league.rules.words import clock
from tournaments.models import Board, Match
from tournaments.queries.results.matches import with_lines
from tournaments.queries.scheduling.snapshots import ScheduleSnapshot
from tournaments.rules.scheduling.checker import Clash
from tournaments.rules.scheduling.problem import MINUTE, Span

MOST_SPARE_ROWS = 8


@dataclass(frozen=True)
class Card:
    match: Match
    until: str
    referee: str
    drafted: bool
    clashes: list[str]


@dataclass(frozen=True)
class Cell:
    board: Board | None
    cards: list[Card]
    out: bool


def grid(
    snapshot: ScheduleSnapshot, clashes: Sequence[Clash], wanted_day: str
) -> dict[str, Any]:
    with_lines(snapshot.matches.values())
    by_day = defaultdict(list)
    unplaced = []
    for card in _cards(snapshot, clashes):
        if card.match.starts_at:
            day = card.match.starts_at.astimezone(snapshot.problem.zone).date()
            by_day[day].append(card)
        elif card.match.to_play:
            unplaced.append(card)
    shown_day = _day_to_show(by_day, wanted_day)
    cards = by_day[shown_day] if shown_day else []

    columns: list[Board | None] = list(snapshot.rows.boards)
    if any(card.match.board_id is None for card in cards):
        columns.insert(0, None)
    return {
        "days": sorted(by_day),
        "day": shown_day,
        "columns": columns,
        "rows": _rows(snapshot, cards, columns),
        "unplaced": unplaced,
    }


def _day_to_show(by_day: Mapping[date, list[Card]], wanted: str) -> date | None:
    """The one asked for, or the first with a game to play, or else the last."""
    for day in by_day:
        if str(day) == wanted:
            return day
    for day in sorted(by_day):
        if any(card.match.to_play for card in by_day[day]):
            return day
    return max(by_day, default=None)


def _rows(
    snapshot: ScheduleSnapshot, cards: Sequence[Card], columns: Sequence[Board | None]
) -> list[tuple[str, str, list[Cell]]]:
    tournament = snapshot.timetable.tournament
    by_place = defaultdict(list)
    for card in cards:
        by_place[card.match.starts_at, card.match.board].append(card)
    used = sorted({start for start, _ in by_place if start})
    rows = []
    for start in _kickoffs(snapshot, used):
        span = Span(start, start + tournament.game_minutes * MINUTE)
        cells = []
        for board in columns:
            is_out = board is not None and snapshot.problem.is_out(board.id, span)
            cells.append(Cell(board, by_place[start, board], is_out))
        rows.append((start.isoformat(), clock(start, tournament.zone), cells))
    return rows


def _cards(snapshot: ScheduleSnapshot, clashes: Sequence[Clash]) -> list[Card]:
    clashes_by_game = defaultdict(list)
    for clash in clashes:
        clashes_by_game[clash.game].append(clash.words)
        if clash.other:
            clashes_by_game[clash.other].append(clash.words)
    return [
        _card(snapshot, game.key, clashes_by_game[game.key])
        for game in snapshot.problem.games
        if game.key in snapshot.matches
    ]


def _card(snapshot: ScheduleSnapshot, key: str, clashes: list[str]) -> Card:
    match = snapshot.matches[key]
    booking = snapshot.bookings.get(key)
    until = referee = ""
    if booking:
        ends_at = booking.ends_at
        # A delay puts back the end of a game that is due, but not of its booking.
        if (
            match.starts_at
            and match.ends_at
            and match.starts_at <= snapshot.rows.read_at
        ):
            ends_at = max(ends_at, match.ends_at)
        until = clock(ends_at, snapshot.problem.zone)
        if booking.referee:
            referee = snapshot.problem.name(booking.referee)
    return Card(match, until, referee, key in snapshot.drafted, clashes)


def _kickoffs(snapshot: ScheduleSnapshot, used: Sequence[datetime]) -> list[datetime]:
    """Those in use, and spare ones to drop a game on: in long gaps, and at the end."""
    if not used:
        return []
    timetable = snapshot.timetable
    step = (timetable.tournament.game_minutes + timetable.rest_minutes) * MINUTE
    spare = [used[-1] + step]
    for start, following in pairwise(used):
        steps = min((following - start) // step, MOST_SPARE_ROWS)
        spare += [start + number * step for number in range(1, steps)]
    return sorted([*used, *spare])
