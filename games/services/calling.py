"""Playing with no times: a free board calls the next game that may be played."""

from collections.abc import Iterator
from datetime import datetime
from functools import cache

from django.utils import timezone

from games.queries.sheets.kickoff import hindrances
from inspections.queries.rosters.clearance import Clearance, clearances
from league.models import Actor
from league.rules.phrases import say
from league.services.changes import locked, publish
from league.services.notices.notices import notify
from tournaments.models import Match, Timetable, Tournament
from tournaments.models.matches import Status
from tournaments.queries.results.playable import later_day
from tournaments.queries.scheduling.under_way import at_boards
from tournaments.services.scheduling.calling import next_calls, switch_calling
from tournaments.services.scheduling.changes import changing_schedule
from tournaments.services.scheduling.notices import coaches_and_crew
from tournaments.services.scheduling.outages import move_games_under_way


def set_calling(actor: Actor, tournament: Tournament, calling: bool) -> Timetable:
    with changing_schedule(actor, tournament) as (change, tournament):
        timetable = switch_calling(change, tournament, calling)
        if calling:
            _call_games(tournament, timezone.now())
    return timetable


def call_due_games(now: datetime) -> None:
    """A part of `tick`, since the end of a rest or a break can free a game."""
    ready = Match.objects.filter(status=Status.READY, published=True)
    due = Timetable.objects.filter(
        calling=True,
        tournament__archived=False,
        tournament__in=ready.values("tournament"),
    )
    for timetable in due.select_related("tournament"):
        # Looking takes no lock, and nearly always finds nothing.
        if next(_calls(timetable.tournament, now), None):
            with locked(timetable.tournament) as tournament:
                _call_games(tournament, now)
                publish(tournament)


def _call_games(tournament: Tournament, now: datetime) -> None:
    # A game that lost its board has the first claim to another.
    move_games_under_way(tournament, now, at_boards(tournament, now))
    for match, board_id in _calls(tournament, now):
        board = tournament.boards.get(id=board_id)
        match.put(board, now).save()
        phrase = say("schedule.game_called", game=match, board=board)
        notify(coaches_and_crew(match), "game_called", phrase, match)


def _calls(tournament: Tournament, now: datetime) -> Iterator[tuple[Match, str]]:
    @cache
    def teams() -> dict[str, Clearance]:
        if not tournament.inspection_required:
            return {}
        return clearances(list(tournament.entries.all()))

    def may_play(match: Match) -> bool:
        judged = [teams()[entry.id] for entry in match.entries if entry.id in teams()]
        return not later_day(match, now) and not hindrances(match, now, judged)

    return next_calls(tournament, now, may_play)
