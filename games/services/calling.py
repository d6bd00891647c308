"""Playing with no times: a free board calls the next game that may be played."""

from collections.abc import Iterator
from datetime import datetime
from functools import cache

from django.db import transaction
from django.utils import timezone

from games.queries.sheets.kickoff import hindrances
from inspections.queries.clearance import Clearance, clearances
from league.models import Actor
from league.services.notices.notices import notify
from tournaments.models import Match, Timetable, Tournament
from tournaments.models.matches import Status
from tournaments.queries.results.playable import later_day
from tournaments.queries.scheduling.under_way import at_boards
from tournaments.services.locks import lock_tournament
from tournaments.services.scheduling.calling import next_calls, set_mode
from tournaments.services.scheduling.outages import move_games_under_way


@transaction.atomic
def set_calling(actor: Actor, tournament: Tournament, calling: bool) -> Timetable:
    timetable = set_mode(actor, tournament, calling)
    if calling:
        _call_games(tournament, timezone.now())
    return timetable


def call_due_games(now: datetime) -> None:
    """A part of `tick`, since the end of a rest or a break frees a game as a result does."""
    ready = Match.objects.filter(status=Status.READY, published=True)
    due = Timetable.objects.filter(
        calling=True,
        tournament__archived=False,
        tournament__in=ready.values("tournament"),
    )
    for timetable in due.select_related("tournament"):
        # Looking takes no lock, and nearly always finds nothing.
        if next(_calls(timetable.tournament, now), None):
            _call_games(timetable.tournament, now)


@transaction.atomic
def _call_games(tournament: Tournament, now: datetime) -> None:
    lock_tournament(tournament)
    # A game that lost its board has the first claim to another.
    move_games_under_way(tournament, now, at_boards(tournament, now))
    for match, board in _calls(tournament, now):
        match.put(tournament.boards.get(id=board), now).save()
        people = [*match.parties, *match.duties.values_list("person", flat=True)]
        notify(people, "game_called", f"{match} is called to {match.board} now.", match)


def _calls(tournament: Tournament, now: datetime) -> Iterator[tuple[Match, str]]:
    @cache
    def teams() -> dict[str, Clearance]:
        return (
            clearances(list(tournament.entries.all()))
            if tournament.inspection_required
            else {}
        )

    def may_play(match: Match) -> bool:
        judged = [teams()[entry.id] for entry in match.entries if entry.id in teams()]
        return not later_day(match, now) and not hindrances(match, now, judged)

    return next_calls(tournament, now, may_play)
