"""When the day should end, and which games are next."""

from collections.abc import Collection, Iterable
from datetime import datetime, timedelta
from typing import NamedTuple

from django.urls import reverse

from tournaments.models import Match, Tournament
from tournaments.models.matches import Status
from tournaments.queries.scheduling.rows import ScheduleRows, read_schedule_rows
from tournaments.queries.scheduling.snapshots import rest_of_day, snapshot_of
from tournaments.queries.scheduling.under_way import under_way
from tournaments.rules.scheduling.checker import Kind
from tournaments.rules.scheduling.problem import FOREVER
from tournaments.rules.scheduling.replanning import replan
from tournaments.rules.under_way import lapsed


class Outlook(NamedTuple):
    # None if nothing is left to play, the games have no times, or no board works.
    finish: datetime | None
    # How much later than its published time the last game should end.
    behind: timedelta = timedelta()


def outlook(tournament: Tournament, now: datetime) -> Outlook:
    return outlook_from(read_schedule_rows(tournament, now))


def outlook_from(rows: ScheduleRows) -> Outlook:
    """Goes by the published schedule, and by how the day has gone so far."""
    snapshot = snapshot_of(rows, rows.read_at, draft=False)
    calling = rows.timetable.calling
    problem = rest_of_day(snapshot)
    left = [game.key for game in problem.games if game.state != "finished"]
    booked = [snapshot.bookings[key] for key in left if key in snapshot.bookings]
    on_boards = calling or any(booking.board for booking in booked)
    if not (left and on_boards):
        return Outlook(max((booking.ends_at for booking in booked), default=None))
    plan = replan(problem, snapshot.bookings)
    if any(clash.kind is Kind.UNPLACED for clash in plan.clashes):
        return Outlook(None)

    # Only a game that has a time can be behind it.
    published_ends = []
    likely_ends = []
    for key in left:
        match = snapshot.matches.get(key)
        if match and match.ends_at:
            published_ends.append(match.ends_at)
            if key in plan.bookings:
                likely_ends.append(plan.bookings[key].ends_at)
    if calling or not likely_ends:
        return Outlook(plan.finish)
    behind = max(likely_ends) - max(published_ends)
    return Outlook(plan.finish, max(behind, timedelta()))


def forecast_finish(tournament: Tournament, now: datetime) -> datetime | None:
    return outlook(tournament, now).finish


def on_deck(tournament: Tournament, now: datetime, limit: int = 12) -> list[Match]:
    games = tournament.matches.to_play().filter(published=True).with_teams()
    return next_to_start(games, under_way(tournament, now), now)[:limit]


def next_to_start(
    games: Iterable[Match], begun: Collection[str], now: datetime
) -> list[Match]:
    """Soonest first: the next game on each board, and ready games with no board."""
    next_up: dict[str, Match] = {}
    for match in sorted(games, key=lambda m: (m.starts_at or FOREVER, m.position)):
        if match.status not in (Status.READY, Status.WAITING) or match.id in begun:
            continue
        if match.board_id and match.ends_at and lapsed(match.ends_at, now):
            continue
        if match.board_id or match.status == Status.READY:
            next_up.setdefault(match.board_id or match.id, match)
    return list(next_up.values())


def delay_url(tournament: Tournament) -> str:
    """With no minutes: a replan already allows for how late the games are by now."""
    return reverse("schedule_delay", args=[tournament.id]) + "?minutes=0"
