"""One day of the schedule as a table: a column for each board and a row for each kickoff."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime
from itertools import pairwise
from typing import Any

from django.utils import timezone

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
    state: ScheduleSnapshot, clashes: Sequence[Clash], wanted_day: str
) -> dict[str, Any]:
    tournament, problem = state.timetable.tournament, state.problem
    cards = _cards(state, clashes)
    timed = [(card.match.starts_at, card) for card in cards if card.match.starts_at]
    by_day: defaultdict[date, list[tuple[datetime, Card]]] = defaultdict(list)
    for start, card in sorted(timed, key=lambda pair: pair[0]):
        by_day[start.astimezone(tournament.zone).date()].append((start, card))
    unfinished = (
        day
        for day, games in by_day.items()
        if any(card.match.to_play for _, card in games)
    )
    day = next(
        (d for d in by_day if str(d) == wanted_day),
        next(unfinished, max(by_day, default=None)),
    )
    seats = defaultdict(list)
    for start, card in by_day[day] if day else ():
        seats[start, card.match.board_id].append(card)
    boards: list[Board | None] = [None] * any(board is None for _, board in seats)
    boards += tournament.boards.all()
    length = tournament.game_minutes * MINUTE
    rows = [
        (
            start.isoformat(),
            clock(start, tournament.zone),
            [
                Cell(
                    board,
                    seats[start, board.id if board else None],
                    bool(
                        board and problem.is_out(board.id, Span(start, start + length))
                    ),
                )
                for board in boards
            ],
        )
        for start in _kickoffs(state, sorted({start for start, _ in seats}))
    ]
    unplaced = [
        card for card in cards if card.match.to_play and not card.match.starts_at
    ]
    return {
        "days": list(by_day),
        "day": day,
        "columns": boards,
        "rows": rows,
        "unplaced": unplaced,
    }


def _cards(state: ScheduleSnapshot, clashes: Sequence[Clash]) -> list[Card]:
    faults = defaultdict(list)
    for clash in clashes:
        for key in (clash.game, clash.other):
            faults[key].append(clash.words)
    with_lines(state.matches.values())
    zone, now, cards = state.problem.zone, timezone.now(), []
    for game in state.problem.games:
        if match := state.matches.get(game.key):
            at = state.bookings.get(game.key)
            referee = state.problem.name(at.referee) if at and at.referee else ""
            # A delay puts back the end of a game that is due, though its booking keeps the usual length.
            delayed = match.starts_at and match.starts_at <= now and match.ends_at
            until = clock(max(at.ends_at, delayed or at.ends_at), zone) if at else ""
            cards.append(
                Card(match, until, referee, game.key in state.drafted, faults[game.key])
            )
    return cards


def _kickoffs(state: ScheduleSnapshot, used: Sequence[datetime]) -> list[datetime]:
    """Those in use, and spare ones to drop a game on: in each long gap, and after the last."""
    step = (
        state.timetable.tournament.game_minutes + state.problem.rest_minutes
    ) * MINUTE
    spare = [
        start + n * step
        for start, following in pairwise(used)
        for n in range(1, min((following - start) // step, MOST_SPARE_ROWS))
    ]
    return sorted([*used, *spare, *(last + step for last in used[-1:])])
