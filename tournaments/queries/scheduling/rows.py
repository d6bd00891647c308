"""Reads every row that a tournament's schedule depends on."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any, Self

from django.db.models import F, Min, QuerySet
from django.utils import timezone

from league.models import Person
from tournaments.models import (
    Board,
    Duty,
    Entry,
    Match,
    Move,
    Result,
    Stage,
    Timetable,
    Tournament,
    Window,
)
from tournaments.models.matches import TO_PLAY
from tournaments.queries.scheduling.under_way import at_boards, at_boards_among
from tournaments.rules.scheduling.stages import game_key


@dataclass(frozen=True)
class ScheduleRows:
    read_at: datetime
    timetable: Timetable
    stages: list[Stage]
    entries: list[Entry]
    boards: list[Board]
    windows: list[Window]
    kept_apart: list[tuple[str, str]]
    # By game key, as they are stored: without the draft's places.
    matches: Mapping[str, Match]
    # The draft, by match id.
    moves: Mapping[str, Move]
    duties: list[Duty]
    officials: Mapping[str, Person]
    # The ids of the games that have taken their boards.
    at_boards: frozenset[str]
    # When each game's first result was entered, by match id.
    ended_at: Mapping[str, datetime]

    def pending_moves(self) -> dict[str, Move]:
        """By game key. A game that has begun since it was moved stays where it is."""
        pending = {}
        for key, match in self.matches.items():
            move = self.moves.get(match.id)
            if (
                move
                and match.to_play
                and (move.not_begun or match.id not in self.at_boards)
            ):
                pending[key] = move
        return pending

    def after_saving(self, games: Collection[Match]) -> Self:
        """As they would be with these games in their new places, and no draft."""
        matches = {**self.matches, **{key_of(game): game for game in games}}
        playing = self.at_boards - {game.id for game in games}
        return replace(self, matches=matches, moves={}, at_boards=playing)


def key_of(match: Match) -> str:
    """What the scheduling rules call a game."""
    return game_key(match.stage_id, match.id)


def read_schedule_rows(tournament: Tournament, now: datetime) -> ScheduleRows:
    matches = list(tournament.matches.select_related("result"))
    stages = list(tournament.stages.all())
    entries = list(tournament.entries.select_related("coach"))
    boards = list(tournament.boards.all())
    moves = list(Move.objects.filter(match__tournament=tournament).order_by())
    duties = list(Duty.objects.filter(match__tournament=tournament))

    related = {record.id: record for record in (*stages, *entries, *boards)}
    _attach(matches, ("stage", "home", "visitor", "board"), related)
    _attach(moves, ("board",), related)
    return ScheduleRows(
        read_at=now,
        timetable=Timetable.of(tournament),
        stages=stages,
        entries=entries,
        boards=boards,
        windows=list(tournament.windows.all()),
        kept_apart=tournament.kept_apart.pairs(),
        matches={key_of(match): match for match in matches},
        moves={move.match_id: move for move in moves},
        duties=duties,
        officials=Person.objects.in_bulk({duty.person_id for duty in duties}),
        at_boards=frozenset(at_boards_among(matches, tournament, now)),
        ended_at=_first_results(tournament),
    )


def _attach(
    rows: Collection[Any], fields: Collection[str], related: Mapping[str, Any]
) -> None:
    """A join would build each team and board again for every one of its games."""
    for row in rows:
        for field in fields:
            record = related.get(getattr(row, f"{field}_id"))
            if record:
                setattr(row, field, record)


def _first_results(tournament: Tournament) -> dict[str, datetime]:
    """A game's first result tells when play ended. A correction does not."""
    results = Result.objects.filter(
        match__tournament=tournament, attempt=F("match__attempt"), automatic=False
    ).order_by()
    return dict(results.values_list("match").annotate(Min("created_at")))


def pending_moves(tournament: Tournament) -> QuerySet[Move]:
    """As `ScheduleRows.pending_moves`, for a caller that needs no other rows."""
    moves = Move.objects.filter(match__tournament=tournament)
    if not moves.exists():
        return moves.none()
    playing = list(at_boards(tournament, timezone.now()))
    moves = moves.filter(match__status__in=TO_PLAY)
    return moves.exclude(match__in=playing, not_begun=False)
