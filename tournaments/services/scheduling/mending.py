"""Moves published games out of the way of one that had to change boards."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from django.db.models import Q

from league.queries.access import deciders
from league.rules.access import Action
from league.rules.phrases import say
from league.rules.words import count
from league.services.changes import locked, publish
from league.services.notices.notices import Message
from tournaments.models import Board, Match, Timetable, Tournament, Window
from tournaments.models.matches import Status
from tournaments.queries.scheduling.places import place_of
from tournaments.queries.scheduling.rows import pending_moves
from tournaments.queries.scheduling.snapshots import (
    ScheduleSnapshot,
    rest_of_day,
    schedule_snapshot,
)
from tournaments.queries.scheduling.under_way import at_boards
from tournaments.rules.scheduling.problem import Problem
from tournaments.rules.scheduling.replanning import replan
from tournaments.rules.under_way import lapsed
from tournaments.services.bulk import prepare_update
from tournaments.services.scheduling.changes import ATTEMPTS, Basis
from tournaments.services.scheduling.notices import move_messages
from tournaments.services.scheduling.outages import move_games_under_way
from tournaments.services.scheduling.places import PLACE_FIELDS
from tournaments.services.scheduling.updates import ScheduleUpdate, places_in


def games_making_way(tournament: Tournament, now: datetime) -> list[Match]:
    """The games that must move, in their new places. Nothing is saved."""
    # A director who has a draft is deciding what comes next.
    if Timetable.of(tournament).calling or pending_moves(tournament).exists():
        return []
    snapshot = schedule_snapshot(tournament, now, draft=False)
    plan = replan(_still_expected(snapshot, now), snapshot.bookings)
    moved = []
    for key, place in places_in(snapshot, plan.bookings).items():
        match = snapshot.matches[key]
        if place.board and place != place_of(match):
            moved.append(match.put(*place))
    return moved


def _still_expected(snapshot: ScheduleSnapshot, now: datetime) -> Problem:
    """Only a director places a game that has no place, or whose time is long past."""
    problem = rest_of_day(snapshot)
    games = []
    for game in problem.games:
        booking = snapshot.bookings.get(game.key)
        expected = booking and booking.board and not lapsed(booking.ends_at, now)
        if expected or not game.movable or game.key not in snapshot.matches:
            games.append(game)
    return replace(problem, games=tuple(games))


def watch_boards(now: datetime) -> None:
    """A part of `tick`: outages begin by the clock, and boards come free."""
    outages = Window.objects.outages_at(now)
    boards = Board.objects.filter(
        Q(id__in=outages.values("board")) | ~Q(fault=""), tournament__closed_at=None
    )
    # Read first: with a subquery beside an OR, PostgreSQL scans every league's games.
    out = list(boards.values_list("id", flat=True))
    unfinished = Match.objects.filter(status__in=(Status.LIVE, Status.READY))
    stranded = unfinished.filter(Q(board__in=out) | Q(interrupted_at__isnull=False))
    tournaments = Tournament.objects.filter(id__in=stranded.values("tournament"))
    for tournament in tournaments.current():
        if stranded.filter(id__in=at_boards(tournament, now)).exists():
            _move_stranded_games(tournament, now)


def _move_stranded_games(tournament: Tournament, now: datetime) -> None:
    with locked(tournament) as tournament:
        changed = move_games_under_way(tournament, now, at_boards(tournament, now))
        # A game may wait many ticks for a board, and until then no page changes.
        if not changed:
            return
        publish(tournament)
    _make_room_for(changed, tournament, now)


def _make_room_for(
    games: Sequence[Match], tournament: Tournament, now: datetime
) -> None:
    """If every attempt is overtaken, the console shows the director the clash."""
    for _ in range(ATTEMPTS):
        basis = Basis.read(tournament)
        moved = games_making_way(basis.tournament, now)
        if not moved:
            return
        update = ScheduleUpdate([prepare_update(Match, moved, PLACE_FIELDS)])
        messages = move_messages(moved)
        directors = deciders(tournament, Action.SCHEDULE, ())
        how_many = count(len(moved), "game has", "games have")
        phrase = say("schedule.made_room", games_have=how_many, games=list(games))
        messages.append(
            Message(directors, "game_moved", phrase, Timetable.of(tournament))
        )
        update.add_notices(messages)
        with locked(tournament) as tournament:
            if basis.still_stands(tournament):
                update.write()
                publish(tournament)
                return
