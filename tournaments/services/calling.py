"""Playing with no times: a free board calls the next ready game."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime

from django.db import transaction
from django.utils import timezone

from league.errors import Conflict
from league.models import Actor
from league.services.notices import notify
from tournaments.models import Match, Timetable, Tournament
from tournaments.models.matches import Status
from tournaments.rules.planning.calling import next_game
from tournaments.rules.planning.problem import MINUTE, Booking, Game, Problem
from tournaments.services.drafts import Place, discard_draft, open_schedule, publish_draft, write_draft
from tournaments.services.locks import lock_tournament
from tournaments.services.planning import rest_of_day, snapshot


@transaction.atomic
def set_calling(actor: Actor, tournament: Tournament, calling: bool) -> Timetable:
    """Turning it on takes the board and time from every game that is not pinned, and calls the first."""
    authority, timetable = open_schedule(actor, tournament), Timetable.of(tournament)
    if calling and not tournament.boards.exists():
        raise Conflict("There are no boards to call games to. Add some first.")
    if authority.change(timetable, {"calling": calling}) and calling:
        timetable.save_checked(starts_at=None)
        discard_draft(actor, tournament)
        write_draft(
            tournament, {match.id: Place() for match in tournament.matches.to_play().filter(pinned=False)}
        )
        publish_draft(actor, tournament)
        _call_games(tournament, timezone.now())
    return timetable


def call_due_games(now: datetime) -> None:
    """A part of `tick`, since the end of a rest or a break frees a game as a result does."""
    ready = Match.objects.filter(status=Status.READY, published=True)
    due = Timetable.objects.filter(calling=True, tournament__in=ready.values("tournament"))
    for timetable in due.select_related("tournament"):
        # Looking takes no lock, and nearly always finds nothing.
        if next(_calls(timetable.tournament, now), None):
            _call_games(timetable.tournament, now)


@transaction.atomic
def _call_games(tournament: Tournament, now: datetime) -> None:
    lock_tournament(tournament)
    for match, board in _calls(tournament, now):
        match.put(tournament.boards.get(id=board), now).save()
        people = [*match.parties, *match.duties.values_list("person", flat=True)]
        notify(people, "game_called", f"{match} is called to {match.board} now.", match)


def _calls(tournament: Tournament, now: datetime) -> Iterator[tuple[Match, str]]:
    state = snapshot(tournament, now, draft=False)
    if not state.timetable.calling:
        return
    problem = replace(rest_of_day(state, now), starts_at=now)
    for board in problem.boards:
        if called := next_game(problem, board.key):
            problem = _begun(problem, called, Booking(now, now + called.minutes * MINUTE, board.key))
            yield state.matches[called.key], board.key


def _begun(problem: Problem, game: Game, booking: Booking) -> Problem:
    """A called game holds its board and its coaches, though nobody has kicked off."""
    games = (replace(game, state="begun", fixed=booking) if each is game else each for each in problem.games)
    return replace(problem, games=tuple(games))
