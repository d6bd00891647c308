"""Playing with no times: a free board calls the next ready game."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import datetime

from django.db import transaction
from django.utils import timezone

from league.errors import Conflict
from league.models import Actor
from league.services.notices.notices import notify
from tournaments.models import Duty, Match, Timetable, Tournament
from tournaments.queries.scheduling.planning import rest_of_day, schedule_snapshot
from tournaments.rules.scheduling.calling import next_game
from tournaments.rules.scheduling.problem import MINUTE, Booking, Game, Problem
from tournaments.services.scheduling.drafts import (
    discard_draft,
    open_schedule,
    save_places,
)


@transaction.atomic
def set_mode(actor: Actor, tournament: Tournament, calling: bool) -> Timetable:
    """Turning it on takes the board and time from every game neither pinned nor under way.

    `games.services.calling` makes the calls, since it knows which teams are cleared.
    """
    change, timetable = open_schedule(actor, tournament), Timetable.of(tournament)
    if calling and not tournament.boards.exists():
        raise Conflict("There are no boards to call games to. Add some first.")
    if change.update(timetable, {"calling": calling}) and calling:
        timetable.save_checked(starts_at=None)
        discard_draft(actor, tournament)
        _take_times(tournament, timezone.now())
    return timetable


def _take_times(tournament: Tournament, now: datetime) -> None:
    state = schedule_snapshot(tournament, now)
    games = [
        m
        for key, m in state.matches.items()
        if m.to_play and not m.pinned and key not in state.begun
    ]
    told = [
        match
        for match in games
        if match.published and (match.starts_at or match.board_id)
    ]
    save_places([match.put(None, None) for match in games])
    crews = Duty.objects.filter(match__in=told).values_list("person", flat=True)
    text = (
        f"Change: the games still to come in {tournament} have no set times. "
        "Stay close: you will be called to a board when it is your turn."
    )
    notify(
        {*crews, *(coach for match in told for coach in match.parties)},
        "game_moved",
        text,
        tournament,
    )


def next_calls(
    tournament: Tournament, now: datetime, may_play: Callable[[Match], bool]
) -> Iterator[tuple[Match, str]]:
    """For each free board, by id, the game to call to it of those that `may_play`."""
    state = schedule_snapshot(tournament, now, draft=False)
    if not state.timetable.calling:
        return
    problem = replace(rest_of_day(state), starts_at=now)
    if not any(next_game(problem, board.key) for board in problem.boards):
        return
    for game in problem.games:
        if game.state == "ready" and not may_play(state.matches[game.key]):
            problem = _with(problem, replace(game, state="waiting"))
    for board in problem.boards:
        if called := next_game(problem, board.key):
            # A called game holds its board and its coaches, though nobody has kicked off.
            booking = Booking(now, now + called.minutes * MINUTE, board.key)
            problem = _with(problem, replace(called, state="begun", fixed=booking))
            yield state.matches[called.key], board.key


def _with(problem: Problem, game: Game) -> Problem:
    return replace(
        problem,
        games=tuple(game if each.key == game.key else each for each in problem.games),
    )
