"""Playing with no times: a free board calls the next ready game."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime

from django.db import transaction
from django.utils import timezone

from league.errors import Conflict
from league.models import Actor
from league.rules.words import when
from league.services.notices import notify
from tournaments.models import Duty, Match, Timetable, Tournament
from tournaments.models.matches import Status
from tournaments.rules.planning.calling import next_game
from tournaments.rules.planning.problem import MINUTE, Booking, Game, Problem, Span
from tournaments.services.drafts import discard_draft, open_schedule, save_places
from tournaments.services.locks import lock_tournament
from tournaments.services.planning import on_paper, rest_of_day, snapshot


@transaction.atomic
def set_calling(actor: Actor, tournament: Tournament, calling: bool) -> Timetable:
    """Turning it on takes the board and time from every game neither pinned nor under way."""
    authority, timetable = open_schedule(actor, tournament), Timetable.of(tournament)
    if calling and not tournament.boards.exists():
        raise Conflict("There are no boards to call games to. Add some first.")
    if authority.change(timetable, {"calling": calling}) and calling:
        timetable.save_checked(starts_at=None)
        discard_draft(actor, tournament)
        now = timezone.now()
        _take_times(tournament, now)
        _call_games(tournament, now)
    return timetable


def _take_times(tournament: Tournament, now: datetime) -> None:
    state = snapshot(tournament, now)
    begun = on_paper(state, now)
    games = [m for m in state.matches.values() if m.to_play and not m.pinned and m.id not in begun]
    told = [match for match in games if match.published and (match.starts_at or match.board_id)]
    save_places([match.put(None, None) for match in games])
    crews = Duty.objects.filter(match__in=told).values_list("person", flat=True)
    text = (
        f"Change: the games still to come in {tournament} have no set times. "
        "Stay close: you will be called to a board when it is your turn."
    )
    notify({*crews, *(coach for match in told for coach in match.parties)}, "game_moved", text, tournament)


def calling_pause(tournament: Tournament, now: datetime) -> str:
    """Why the playing hours keep every game from being called just now, if they do."""
    state = snapshot(tournament, now, draft=False)
    problem = rest_of_day(state, now)
    length = min((game.minutes for game in problem.games if game.to_play), default=0) * MINUTE
    if not length or problem.is_open(Span(now, now + length)):
        return ""
    playing = problem.is_open(Span(now, now + MINUTE))
    why = "No game could end before play stops" if playing else "Play has stopped for now"
    for hours in problem.open_hours():
        if now < hours.starts_at <= hours.ends_at - length:
            return f"{why}, so the next is called at {when(hours.starts_at, tournament.zone)}."
    return f"{why}, and no playing hours are left. Add some under Hours and boards."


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
