"""Which event's console belongs on a director's home page."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import date, datetime, timedelta

from league.queries.access import deciders
from league.rules.access import Action, Rights
from tournaments.models import Match, Tournament

DAY = timedelta(days=1)


def directed_today(
    tournaments: Sequence[Tournament], rights: Mapping[str, Rights], now: datetime
) -> list[Tournament]:
    """Those the caller runs that begin or have games on boards today, busiest first."""
    own = {}
    for tournament in tournaments:
        directors = deciders(tournament, Action.RUN_EVENT, ())
        if not tournament.closed_at and rights[tournament.id].has_stake(directors):
            own[tournament.id] = tournament
    if not own:
        return []

    near = Match.objects.filter(
        tournament__in=own,
        published=True,
        board__isnull=False,
        starts_at__range=(now - DAY, now + DAY),
    )
    games_today = Counter[str]()
    for id, kickoff in near.values_list("tournament", "starts_at"):
        if kickoff and _local_day(own[id], kickoff) == _local_day(own[id], now):
            games_today[id] += 1
    today = [
        tournament
        for id, tournament in own.items()
        if games_today[id] or tournament.starts_on == _local_day(tournament, now)
    ]
    return sorted(today, key=lambda tournament: -games_today[tournament.id])


def _local_day(tournament: Tournament, moment: datetime) -> date:
    return moment.astimezone(tournament.zone).date()
