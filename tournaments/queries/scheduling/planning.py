"""Reads a tournament into the terms of `rules.planning`. Nothing here writes or locks."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from django.db.models import F, Min, QuerySet
from django.utils import timezone

from league.rules.words import count, day
from tournaments import models
from tournaments.models import (
    Duty,
    Match,
    Move,
    Result,
    Stage,
    Timetable,
    Tournament,
    Window,
)
from tournaments.models.matches import OVER, TO_PLAY, Status
from tournaments.queries.scheduling.under_way import at_boards
from tournaments.rules.brackets.resolver import Filled, Vacancy
from tournaments.rules.scheduling import stages as graph
from tournaments.rules.scheduling.checker import Clash, Kind, check
from tournaments.rules.scheduling.hours import ALWAYS, stretches
from tournaments.rules.scheduling.problem import (
    MINUTE,
    Board,
    Booking,
    Problem,
    Schedule,
    Span,
)


@dataclass(frozen=True)
class ScheduleSnapshot:
    timetable: Timetable
    problem: Problem
    # Both by game key. A Swiss round not yet paired has games in the problem, and no matches.
    matches: Mapping[str, Match]
    bookings: Schedule
    # The games whose place differs from the published one.
    drafted: frozenset[str]
    # The games that have taken their boards, so that no replan moves them.
    begun: frozenset[str]

    def clashes(self) -> list[Clash]:
        """Having no time yet is no clash, and nor is a game that is under way."""
        found = check(rest_of_day(self), self.bookings)
        return [
            *self.before_first_day(),
            *(clash for clash in found if clash.kind is not Kind.UNPLACED),
        ]

    def before_first_day(self) -> list[Clash]:
        """One clash for them all, since it comes of moving the event without its games."""
        first_day = self.timetable.tournament.starts_on
        early = [
            (key, match)
            for key, match in self.matches.items()
            if match.to_play
            and first_day
            and (match.local_day or first_day) < first_day
        ]
        if not (early and first_day):
            return []
        words = f"{count(len(early), 'game is', 'games are')} set before the first day, {day(first_day)}."
        return [Clash(Kind.EARLY, early[0][0], words)]

    def left_out(self) -> list[Match]:
        """The games of a day on boards that wait for a board or a time."""
        if self.timetable.calling:
            return []
        to_come = [
            match
            for key, match in self.matches.items()
            if match.published
            and match.status in (Status.READY, Status.WAITING)
            and key not in self.begun
        ]
        if self.timetable.starts_at:
            return [
                match for match in to_come if not (match.board_id and match.starts_at)
            ]
        # Where games are placed by hand, one with no time may be meant so. A season's need no boards.
        if not self.problem.boards or any(
            match.stage.weekly for match in self.matches.values()
        ):
            return []
        return [
            match
            for match in to_come
            if match.starts_at and not (match.board_id or match.venue)
        ]


def key_of(match: Match) -> str:
    return graph.game_key(match.stage_id, match.id)


def schedule_snapshot(
    tournament: Tournament,
    now: datetime | None = None,
    *,
    draft: bool = True,
    paper: bool = True,
) -> ScheduleSnapshot:
    """With `now`, games take the time that they really took or should take. Without, the time booked.

    With `draft`, the matches carry their draft places, so they must not be saved.
    Without `paper`, a game has begun only if its score sheet says so.
    """
    timetable, stages = (
        Timetable.of(tournament),
        {stage.id: stage for stage in tournament.stages.all()},
    )
    entries, boards = (
        list(tournament.entries.select_related("coach")),
        list(tournament.boards.all()),
    )
    # Joining these would build each team and board again for every one of its games.
    known: dict[str | None, Any] = {record.id: record for record in (*entries, *boards)}
    matches = {
        key_of(match): match for match in tournament.matches.select_related("result")
    }
    for match in matches.values():
        match.stage = stages[match.stage_id]
        for name in ("home", "visitor", "board"):
            if record := known.get(getattr(match, f"{name}_id")):
                setattr(match, name, record)
    playing = at_boards(tournament, now or timezone.now())
    drafted = _overlay(tournament, matches.values(), playing) if draft else frozenset()
    begun = frozenset(
        key
        for key, match in matches.items()
        if match.id in playing and key not in drafted and (paper or not match.to_play)
    )
    bookings = _bookings(tournament, matches, begun, now)
    bookings |= _next_free_boards(
        matches, begun, bookings, boards, now or timezone.now()
    )
    fixed = {
        key: at
        for key, at in bookings.items()
        if key in begun or matches[key].pinned or not matches[key].to_play
    }
    who = {entry.id: entry.coach_id or entry.id for entry in entries}
    games = graph.games_of(
        [_graph(stage, matches.values(), begun) for stage in stages.values()],
        {entry: [person] for entry, person in who.items()},
        fixed,
    )

    spans: defaultdict[str, list[Span]] = defaultdict(list)
    for window in tournament.windows.all():
        spans[window.board_id or who.get(window.entry_id or "", window.kind)].append(
            window.span
        )
    officials = tournament.league.people.filter(
        duties__match__tournament=tournament
    ).distinct()
    names = {key: match.label for key, match in matches.items()}
    names |= {who[entry.id]: str(entry.coach or entry) for entry in entries}
    names |= {record.id: str(record) for record in (*boards, *officials)}
    for key in {person for game in games for person in game.players} - names.keys():
        names[key] = f"Whoever is {key.rpartition(' (')[0]}"
    opens = min(
        filter(
            None,
            [
                timetable.starts_at,
                *(at.starts_at for key, at in bookings.items() if key not in fixed),
            ],
        ),
        default=now or ALWAYS.starts_at,
    )
    problem = Problem(
        games,
        tuple(
            Board(board.id, (ALWAYS,) if board.fault else tuple(spans[board.id]))
            for board in boards
        ),
        max(opens, now or opens),
        timetable.rest_minutes,
        stretches(spans[Window.Kind.HOURS], spans[Window.Kind.BREAK]),
        {person: tuple(spans[person]) for person in who.values() if person in spans},
        tuple((who[one], who[other]) for one, other in tournament.kept_apart.pairs()),
        tournament.zone,
        names,
    )
    return ScheduleSnapshot(timetable, problem, matches, bookings, drafted, begun)


def rest_of_day(state: ScheduleSnapshot) -> Problem:
    """What a replan may move: not a postponed game, which waits for a person."""
    held = {
        key for key, match in state.matches.items() if match.status == Status.POSTPONED
    }
    games = (
        game
        for game in state.problem.games
        if game.key not in held or game.key in state.bookings
    )
    return replace(state.problem, games=tuple(games))


def _overlay(
    tournament: Tournament, matches: Iterable[Match], playing: Collection[str]
) -> frozenset[str]:
    moves = {m.match_id: m for m in _moves(tournament, playing).select_related("board")}
    moved = [match for match in matches if match.id in moves]
    for match in moved:
        move = moves[match.id]
        match.put(move.board, move.starts_at, move.venue)
    return frozenset(map(key_of, moved))


def pending_moves(tournament: Tournament) -> QuerySet[Move]:
    drafted = Move.objects.filter(match__tournament=tournament)
    if not drafted.exists():
        return drafted.none()
    return _moves(tournament, at_boards(tournament, timezone.now()))


def _moves(tournament: Tournament, playing: Collection[str]) -> QuerySet[Move]:
    """A game that has begun since it was moved in the draft stays where it is."""
    moves = Move.objects.filter(match__tournament=tournament, match__status__in=TO_PLAY)
    return moves.exclude(match__in=list(playing), not_begun=False)


def _graph(
    stage: Stage, matches: Iterable[Match], begun: Collection[str]
) -> graph.Stage:
    own = [match for match in matches if match.stage_id == stage.id]
    swiss = stage.format == Stage.Format.SWISS and not stage.ended
    filled = {match.id: _filled(match, key_of(match) in begun) for match in own}
    slots, rounds = [match.slot for match in own], swiss * (stage.rounds or 0)
    return graph.Stage(
        stage.id, slots, stage.minutes, filled, rounds, stage.groups_stand_alone
    )


def _filled(match: Match, begun: bool) -> Filled:
    teams = match.home_id or Vacancy.UNKNOWN, match.visitor_id or Vacancy.UNKNOWN
    if match.status == Status.SKIPPED or (match.result and match.result.automatic):
        return Filled(*teams, "skipped")
    if begun:
        return Filled(*teams, "begun")
    if match.to_play:
        return Filled(
            *teams,
            "ready"
            if match.published and match.status != Status.WAITING
            else "waiting",
        )
    # A game that is reported, suspended or being signed has left its board.
    return Filled(*teams, "finished")


def _bookings(
    tournament: Tournament,
    matches: Mapping[str, Match],
    begun: Collection[str],
    now: datetime | None,
) -> dict[str, Booking]:
    duties = Duty.objects.filter(match__tournament=tournament).values_list(
        "match", "post", "person"
    )
    crew = {(match, post): person for match, post, person in duties}
    # The first result tells when play ended. A correction does not.
    results = Result.objects.filter(
        match__tournament=tournament, attempt=F("match__attempt"), automatic=False
    )
    by_match = results.order_by().values_list("match")
    ended = dict(by_match.annotate(Min("created_at"))) if now else {}
    bookings = {}
    for key, match in matches.items():
        officials = (
            crew.get((match.id, post))
            for post in (Duty.Post.REFEREE, Duty.Post.TIMEKEEPER)
        )
        if match.status in OVER and match.id in ended:
            bookings[key] = Booking(
                ended[match.id] - MINUTE, ended[match.id], None, *officials
            )
        elif span := _span(match, key in begun, now):
            bookings[key] = Booking(
                span.starts_at, span.ends_at, match.board_id, *officials
            )
    return bookings


def _span(match: Match, begun: bool, now: datetime | None) -> Span | None:
    length, start = match.stage.minutes * MINUTE, match.starts_at
    if not begun:
        return Span(start, start + length) if start and match.to_play else None
    began = (match.began_at if match.status == Status.LIVE else None) or start
    if not began:
        return None
    first = min(began, start or began)
    # A delay may have put its end back.
    booked = match.ends_at - start if start and match.ends_at else length
    end = first + booked
    return Span(first, max(end, began + length, now + MINUTE) if now else end)


def _next_free_boards(
    matches: Mapping[str, Match],
    begun: Collection[str],
    bookings: Schedule,
    boards: Iterable[models.Board],
    now: datetime,
) -> dict[str, Booking]:
    """Room for the rest of each game that lost its board, on the one that should come free first."""
    waiting = [key for key in begun if matches[key].interrupted_at and key in bookings]
    if not waiting:
        return {}
    free_at = {board.id: now for board in boards if not board.trouble(now)}
    for key in begun:
        if (at := bookings.get(key)) and at.board in free_at:
            free_at[at.board] = max(now, at.ends_at)
    room = {}
    for key in (
        sorted(waiting, key=lambda key: matches[key].position) if free_at else ()
    ):
        match, board = matches[key], min(free_at, key=free_at.__getitem__)
        assert match.interrupted_at
        left = max(
            (match.ends_at or bookings[key].ends_at) - match.interrupted_at, MINUTE
        )
        room[key] = replace(
            bookings[key],
            board=board,
            starts_at=free_at[board],
            ends_at=free_at[board] + left,
        )
        free_at[board] += left
    return room
