"""Puts a tournament into the terms of `rules.scheduling`. It takes no lock."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, replace
from datetime import datetime

from django.utils import timezone

from league.rules.words import count, day
from tournaments.models import Match, Stage, Timetable, Tournament, Window
from tournaments.models.matches import Status
from tournaments.queries.draws.by_round import rounds_to_pair
from tournaments.queries.scheduling.bookings import bookings_of
from tournaments.queries.scheduling.rows import ScheduleRows, read_schedule_rows
from tournaments.rules.brackets.resolver import Filled, Vacancy
from tournaments.rules.scheduling import stages as stage_rules
from tournaments.rules.scheduling.checker import Clash, Kind, check
from tournaments.rules.scheduling.hours import ALWAYS, stretches
from tournaments.rules.scheduling.problem import Board, Game, Problem, Schedule, Span


@dataclass(frozen=True)
class ScheduleSnapshot:
    rows: ScheduleRows
    problem: Problem
    # Both are by game key. A Swiss round that is not yet paired has games in the
    # problem, but no matches.
    matches: Mapping[str, Match]
    bookings: Schedule
    # The games whose place differs from the published one.
    drafted: frozenset[str]
    # The games that have taken their boards, so that no replan moves them.
    begun: frozenset[str]

    @property
    def timetable(self) -> Timetable:
        return self.rows.timetable

    def to_come(self) -> dict[str, Match]:
        """The games that can still be moved, by key."""
        return {
            key: match
            for key, match in self.matches.items()
            if match.to_play and key not in self.begun
        }

    def clashes(self) -> list[Clash]:
        """Having no time yet is no clash, and nor is a game that is under way."""
        found = check(rest_of_day(self), self.bookings)
        placed = [clash for clash in found if clash.kind is not Kind.UNPLACED]
        return self.before_first_day() + placed

    def before_first_day(self) -> list[Clash]:
        """One clash for them all: it comes of moving the event without its games."""
        first_day = self.timetable.tournament.starts_on
        if not first_day:
            return []
        early = [
            key
            for key, match in self.matches.items()
            if match.to_play and (match.local_day or first_day) < first_day
        ]
        if not early:
            return []
        games = count(len(early), "game is", "games are")
        words = f"{games} set before the first day, {day(first_day)}."
        return [Clash(Kind.EARLY, early[0], words)]

    def left_out(self) -> list[Match]:
        """In an event played on boards, the games that lack a board or a time."""
        if self.timetable.calling:
            return []
        games = [
            match
            for match in self.to_come().values()
            if match.published and match.status != Status.POSTPONED
        ]
        if self.timetable.starts_at:
            return [game for game in games if not (game.board_id and game.starts_at)]
        # A season's games need no boards.
        is_season = any(match.stage.weekly for match in self.matches.values())
        if is_season or not self.problem.boards:
            return []
        # These were placed by hand, so one with no time may be meant to have none.
        return [
            game
            for game in games
            if game.starts_at and not (game.board_id or game.venue)
        ]


def schedule_snapshot(
    tournament: Tournament,
    now: datetime | None = None,
    *,
    draft: bool = True,
    paper: bool = True,
) -> ScheduleSnapshot:
    rows = read_schedule_rows(tournament, now or timezone.now())
    return snapshot_of(rows, now, draft=draft, paper=paper)


def snapshot_of(
    rows: ScheduleRows,
    now: datetime | None = None,
    *,
    draft: bool = True,
    paper: bool = True,
) -> ScheduleSnapshot:
    """With `now`, games take the time they really took, and not the time booked.

    With `draft`, the matches carry their draft places, so they must not be saved.
    Without `paper`, a game has begun only if its score sheet says so.
    """
    drafted = _in_draft_places(rows) if draft else {}
    matches = {**rows.matches, **drafted}
    begun = frozenset(
        key
        for key, match in matches.items()
        if match.id in rows.at_boards
        and key not in drafted
        and (paper or not match.to_play)
    )
    bookings = bookings_of(rows, matches, begun, now)
    problem = _problem(rows, matches, begun, bookings, now)
    return ScheduleSnapshot(rows, problem, matches, bookings, frozenset(drafted), begun)


def rest_of_day(snapshot: ScheduleSnapshot) -> Problem:
    """What a replan may move. A postponed game is left for a person to place."""
    postponed = {
        key
        for key, match in snapshot.matches.items()
        if match.status == Status.POSTPONED and key not in snapshot.bookings
    }
    games = [game for game in snapshot.problem.games if game.key not in postponed]
    return replace(snapshot.problem, games=tuple(games))


def _in_draft_places(rows: ScheduleRows) -> dict[str, Match]:
    return {
        key: copy(rows.matches[key]).put(move.board, move.starts_at, move.venue)
        for key, move in rows.pending_moves().items()
    }


def _problem(
    rows: ScheduleRows,
    matches: Mapping[str, Match],
    begun: Collection[str],
    bookings: Schedule,
    now: datetime | None,
) -> Problem:
    fixed = {
        key: booking
        for key, booking in bookings.items()
        if key in begun or matches[key].pinned or not matches[key].to_play
    }
    # A team with no coach stands for itself.
    players = {entry.id: entry.coach_id or entry.id for entry in rows.entries}
    games = stage_rules.games_of(
        [_stage(stage, matches, begun) for stage in rows.stages],
        {entry: [player] for entry, player in players.items()},
        fixed,
    )

    # By the board or player that they are about, or else by their kind.
    spans: defaultdict[str, list[Span]] = defaultdict(list)
    for window in rows.windows:
        player = players.get(window.entry_id or "")
        spans[window.board_id or player or window.kind].append(window.span)
    boards = [
        Board(board.id, (ALWAYS,) if board.fault else tuple(spans[board.id]))
        for board in rows.boards
    ]

    starts = [
        booking.starts_at for key, booking in bookings.items() if key not in fixed
    ]
    if rows.timetable.starts_at:
        starts.append(rows.timetable.starts_at)
    starts_at = min(starts, default=ALWAYS.starts_at)
    if now:
        starts_at = max(starts_at, now)
    return Problem(
        games=games,
        boards=tuple(boards),
        starts_at=starts_at,
        rest_minutes=rows.timetable.rest_minutes,
        hours=stretches(spans[Window.Kind.HOURS], spans[Window.Kind.BREAK]),
        unavailable={
            player: tuple(spans[player])
            for player in players.values()
            if player in spans
        },
        apart=tuple(
            (players[one], players[other])
            for one, other in rows.kept_apart
            if {one, other} <= players.keys()
        ),
        zone=rows.timetable.tournament.zone,
        names=_names(rows, games),
    )


def _names(rows: ScheduleRows, games: Sequence[Game]) -> dict[str, str]:
    names = {key: match.label for key, match in rows.matches.items()}
    for entry in rows.entries:
        names[entry.coach_id or entry.id] = str(entry.coach or entry)
    for record in (*rows.boards, *rows.officials.values()):
        names[record.id] = str(record)
    for game in games:
        for stand_in in game.players:
            if stand_in not in names:
                # Its key is a place and a stage, as in "1st in Pool A (stage id)".
                names[stand_in] = f"Whoever is {stand_in.rpartition(' (')[0]}"
    return names


def _stage(
    stage: Stage, matches: Mapping[str, Match], begun: Collection[str]
) -> stage_rules.Stage:
    own = {key: match for key, match in matches.items() if match.stage_id == stage.id}
    swiss_rounds = 0
    if own and stage.format == Stage.Format.SWISS and not stage.ended:
        swiss_rounds = stage.rounds or 0
    later_rounds = []
    for left, pairings in enumerate(reversed(rounds_to_pair(stage, own.values()))):
        later_rounds += [pairings] * stage.series_length(left)
    return stage_rules.Stage(
        key=stage.id,
        slots=[match.slot for match in own.values()],
        minutes=stage.minutes,
        filled={match.id: _filled(match, key in begun) for key, match in own.items()},
        swiss_rounds=swiss_rounds,
        later_rounds=later_rounds[::-1],
        groups_stand_alone=stage.groups_stand_alone,
    )


def _filled(match: Match, begun: bool) -> Filled:
    home = match.home_id or Vacancy.UNKNOWN
    visitor = match.visitor_id or Vacancy.UNKNOWN
    if match.status == Status.SKIPPED or (match.result and match.result.automatic):
        return Filled(home, visitor, "skipped")
    if begun:
        return Filled(home, visitor, "begun")
    if not match.to_play:
        # A game that is reported, suspended or being signed has left its board.
        return Filled(home, visitor, "finished")
    if match.published and match.status != Status.WAITING:
        return Filled(home, visitor, "ready")
    return Filled(home, visitor, "waiting")
