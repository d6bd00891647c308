"""Playing with no times: a free board calls the next ready game."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import datetime

from django.utils import timezone

from league.errors import Conflict
from league.rules.phrases import say
from league.services.changes import Change
from league.services.notices.notices import notify
from tournaments.models import Duty, Match, Timetable, Tournament
from tournaments.queries.scheduling.snapshots import rest_of_day, schedule_snapshot
from tournaments.queries.scheduling.under_way import at_boards
from tournaments.rules.scheduling.calling import next_game
from tournaments.rules.scheduling.problem import MINUTE, Booking, Game, Problem
from tournaments.services.scheduling.drafts import delete_draft


def switch_calling(change: Change, tournament: Tournament, calling: bool) -> Timetable:
    """Turning it on clears the place of every game that is not pinned or under way.

    `games.services.calling` makes the calls, since it knows which teams are cleared.
    """
    if calling and not tournament.boards.exists():
        raise Conflict("There are no boards to call games to. Add some first.")
    timetable = Timetable.of(tournament)
    switched = change.update(timetable, {"calling": calling})
    if switched and calling:
        timetable.save_checked(starts_at=None)
        delete_draft(change, tournament)
        _clear_places(tournament)
    return timetable


def _clear_places(tournament: Tournament) -> None:
    playing = list(at_boards(tournament, timezone.now()))
    games = tournament.matches.to_play().filter(pinned=False).exclude(id__in=playing)
    announced = games.filter(published=True).exclude(starts_at=None, board=None)
    people = set(
        Duty.objects.filter(match__in=announced).values_list("person", flat=True)
    )
    for coaches in announced.values_list("home__coach", "visitor__coach"):
        people.update(coaches)
    games.update(
        board=None, starts_at=None, ends_at=None, venue="", interrupted_at=None
    )
    phrase = say("schedule.times_cleared", tournament=tournament)
    notify(people, "game_moved", phrase, tournament)


def next_calls(
    tournament: Tournament, now: datetime, may_play: Callable[[Match], bool]
) -> Iterator[tuple[Match, str]]:
    """Each game to call now, of those that `may_play`, with its board's id."""
    snapshot = schedule_snapshot(tournament, now, draft=False)
    if not snapshot.timetable.calling:
        return
    problem = replace(rest_of_day(snapshot), starts_at=now)
    if not any(next_game(problem, board.key) for board in problem.boards):
        return
    games = []
    for game in problem.games:
        if game.state == "ready" and not may_play(snapshot.matches[game.key]):
            games.append(replace(game, state="waiting"))
        else:
            games.append(game)
    problem = replace(problem, games=tuple(games))

    for board in problem.boards:
        called = next_game(problem, board.key)
        if called:
            # It holds its board and its coaches, though nobody has kicked off.
            booking = Booking(now, now + called.minutes * MINUTE, board.key)
            problem = _with_game(problem, replace(called, state="begun", fixed=booking))
            yield snapshot.matches[called.key], board.key


def _with_game(problem: Problem, game: Game) -> Problem:
    games = [game if old.key == game.key else old for old in problem.games]
    return replace(problem, games=tuple(games))
