from datetime import datetime, timedelta
from typing import NamedTuple

from django.db.models import F
from django.urls import reverse

from tournaments.models import Match, Tournament
from tournaments.models.matches import Status
from tournaments.queries.scheduling.snapshots import rest_of_day, schedule_snapshot
from tournaments.queries.scheduling.under_way import under_way
from tournaments.rules.scheduling.checker import Kind
from tournaments.rules.scheduling.replanning import replan
from tournaments.rules.under_way import lapsed


class Outlook(NamedTuple):
    finish: datetime | None
    # How much later than its published time the last game should end.
    behind: timedelta = timedelta()


def outlook(tournament: Tournament, now: datetime) -> Outlook:
    """When play should end, going by the published schedule and how the day has gone so far.

    No finish if nothing is left to play, or it cannot be told, as when games have no times or no board works.
    """
    state = schedule_snapshot(tournament, now, draft=False)
    problem = rest_of_day(state)
    left = [game.key for game in problem.games if game.state != "finished"]
    booked = [state.bookings[key] for key in left if key in state.bookings]
    if not left or not (state.timetable.calling or any(at.board for at in booked)):
        return Outlook(max((at.ends_at for at in booked), default=None))
    plan = replan(problem, state.bookings)
    if any(clash.kind is Kind.UNPLACED for clash in plan.clashes):
        return Outlook(None)
    # Only a game that has a time can be behind it.
    planned = {
        key: end
        for key in left
        if key in state.matches and (end := state.matches[key].ends_at)
    }
    ends = [plan.bookings[key].ends_at for key in planned if key in plan.bookings]
    if state.timetable.calling or not ends:
        return Outlook(plan.finish)
    return Outlook(plan.finish, max(max(ends) - max(planned.values()), timedelta()))


def forecast_finish(tournament: Tournament, now: datetime) -> datetime | None:
    return outlook(tournament, now).finish


def on_deck(tournament: Tournament, now: datetime, limit: int = 12) -> list[Match]:
    """The published games next to start, soonest first: one for each board, then ready ones with no board."""
    games = (
        tournament.matches.to_play()
        .filter(published=True)
        .exclude(status=Status.POSTPONED)
        .with_teams()
    )
    next_up: dict[str, Match] = {}
    games = games.exclude(id__in=under_way(tournament, now))
    for match in games.order_by(F("starts_at").asc(nulls_last=True), "position"):
        if match.board_id and match.ends_at and lapsed(match.ends_at, now):
            continue
        if match.board_id or match.status == Status.READY:
            next_up.setdefault(match.board_id or match.id, match)
    return list(next_up.values())[:limit]


def delay_url(tournament: Tournament) -> str:
    """With no minutes: a replan already allows for how late the games are by now."""
    return reverse("schedule_delay", args=[tournament.id]) + "?minutes=0"
