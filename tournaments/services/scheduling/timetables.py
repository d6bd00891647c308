"""Planning every game at once: on boards in a hall, or week by week in a season."""

import threading
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta

from django.db import connection, transaction
from django.db.models import Q
from django.utils import timezone

from league.errors import Conflict
from league.models import Actor
from tournaments.models import Timetable, Tournament
from tournaments.queries.scheduling.drafts import Place, check_year
from tournaments.queries.scheduling.planning import ScheduleSnapshot, schedule_snapshot
from tournaments.rules.scheduling.problem import Problem
from tournaments.rules.scheduling.replanning import moved
from tournaments.rules.scheduling.seasons import season_dates
from tournaments.services.locks import lock_tournament
from tournaments.services.scheduling.drafts import (
    draft_plan,
    open_schedule,
    publish_draft,
    write_draft,
)
from tournaments.services.scheduling.solving import SEARCH_SECONDS, Answer, solve

Search = Timetable.Search
# A search this old died with its process, and is begun again.
LOST_AFTER = timedelta(minutes=2)
MOST_COMPARED = 256
MOST_HALLS = 4


@dataclass(frozen=True)
class _Reading:
    """What a plan was made from, to tell afterwards whether it still holds."""

    version: int
    now: datetime
    state: ScheduleSnapshot
    paper: bool

    @classmethod
    def of(cls, tournament: Tournament, paper: bool = True) -> "_Reading":
        tournament.refresh_from_db()
        now = timezone.now()
        return cls(
            tournament.version,
            now,
            schedule_snapshot(tournament, now, paper=paper),
            paper,
        )

    @property
    def problem(self) -> Problem:
        return replace(
            self.state.problem, starts_at=self.state.timetable.starts_at or self.now
        )

    def holds(self, tournament: Tournament) -> bool:
        """Called just after taking the lock, which itself raises the version. A check-in spoils no plan."""
        if tournament.version == self.version + 1:
            return True
        fresh = replace(
            self, state=schedule_snapshot(tournament, self.now, paper=self.paper)
        )
        return (fresh.problem, fresh.state.bookings) == (
            self.problem,
            self.state.bookings,
        )


def plan_schedule(
    actor: Actor,
    tournament: Tournament,
    starts_at: datetime,
    game_minutes: int | None = None,
    rest_minutes: int | None = None,
    stage_minutes: Mapping[str, int | None] | None = None,
    publish: bool = False,
    search_seconds: float = 0,
    keep_searching: bool = False,
    move_due_games: bool = False,
) -> Timetable:
    """Drafts a board and time for every game that is neither pinned nor begun. Call it in no transaction.

    It waits for `search_seconds` of the solver. With `keep_searching`, the solver works on it afterwards.
    `move_due_games` says that the games whose time has come are not being played on paper.
    """
    _save_settings(
        actor, tournament, starts_at, game_minutes, rest_minutes, stage_minutes or {}
    )
    for seconds in (search_seconds, 0, 0):
        reading = _Reading.of(tournament, paper=not move_due_games)
        answer = solve(reading.problem, seconds)
        with transaction.atomic():
            change = open_schedule(actor, tournament)
            if not reading.holds(tournament):
                continue
            _save(reading, answer, Search.WAITING if keep_searching else Search.NONE)
            change.audit(tournament, "Planned the schedule.")
            if publish and answer.plan.fits:
                publish_draft(actor, tournament)
        if publish and not answer.plan.fits:
            raise Conflict(
                " ".join(
                    ["The games do not fit, so this is only a draft.", *answer.advice]
                )
            )
        return Timetable.of(tournament)
    raise Conflict(
        "The tournament kept changing while its schedule was being made. Try again."
    )


@transaction.atomic
def _save_settings(
    actor: Actor,
    tournament: Tournament,
    starts_at: datetime,
    game_minutes: int | None,
    rest_minutes: int | None,
    stage_minutes: Mapping[str, int | None],
) -> None:
    change, timetable = open_schedule(actor, tournament), Timetable.of(tournament)
    check_year(starts_at, "starts_at")
    _check_games(tournament)
    if not tournament.boards.exists():
        raise Conflict("There are no boards to play on. Add some first.")
    change.update(tournament, {"game_minutes": game_minutes or tournament.game_minutes})
    for stage in tournament.stages.filter(id__in=stage_minutes):
        change.update(stage, {"game_minutes": stage_minutes[stage.id]})
    rest = timetable.rest_minutes if rest_minutes is None else rest_minutes
    timetable.save_checked(starts_at=starts_at, rest_minutes=rest, calling=False)


def _check_games(tournament: Tournament) -> None:
    if not tournament.matches.to_play().exists():
        raise Conflict("No game is waiting to be played. Make the draw first.")


def _save(reading: _Reading, answer: Answer, search: Search) -> None:
    draft_plan(reading.state, answer.plan.bookings)
    Timetable.objects.filter(id=reading.state.timetable.id).update(
        advice=answer.advice,
        search=search,
        search_began_at=None,
        best_finish=answer.plan.finish,
    )


def start_search(now: datetime) -> None:
    """A part of `tick`. The search gets a thread, so mail and deadlines do not wait for it."""

    def search(timetable: Timetable) -> None:
        try:
            run_search(timetable)
        finally:
            connection.close()

    # The thread is a daemon only if this one is: a server can stop at once, and `boardtime tick` waits.
    if timetable := claim_search(now):
        threading.Thread(target=search, args=(timetable,)).start()


def claim_search(now: datetime) -> Timetable | None:
    """One at a time, since each takes every spare core."""
    running = Q(search=Search.RUNNING, search_began_at__gt=now - LOST_AFTER)
    due = Timetable.objects.filter(search__in=(Search.WAITING, Search.RUNNING)).exclude(
        running
    )
    timetable = due.order_by("sequence").first()
    if not timetable or Timetable.objects.filter(running).exists():
        return None
    with transaction.atomic():
        won = due.filter(id=timetable.id).update(
            search=Search.RUNNING, search_began_at=now
        )
    timetable.search_began_at = now
    return timetable if won else None


def run_search(timetable: Timetable) -> None:
    tournament, reading = timetable.tournament, _Reading.of(timetable.tournament)
    # Empty once a director has changed, published or discarded the draft.
    wanted = Timetable.objects.filter(
        id=timetable.id,
        search=Search.RUNNING,
        search_began_at=timetable.search_began_at,
    )
    answer = solve(
        reading.problem,
        SEARCH_SECONDS,
        transaction.atomic(lambda finish: wanted.update(best_finish=finish)),
    )
    with transaction.atomic():
        lock_tournament(tournament)
        if not wanted.exists():
            return
        if reading.holds(tournament):
            changed = reading.state.matches.keys() & moved(
                reading.state.bookings, answer.plan.bookings
            )
            _save(reading, answer, Search.IMPROVED if changed else Search.UNIMPROVED)
        else:
            wanted.update(search=Search.OVERTAKEN)


@transaction.atomic
def plan_season(
    actor: Actor,
    tournament: Tournament,
    first_day: date,
    kickoff: time,
    blackouts: Collection[date] = (),
    venues: Sequence[str] = (),
    publish: bool = False,
) -> Timetable:
    """Drafts a round a week, on the weekday of `first_day`, for the games neither pinned nor begun."""
    change = open_schedule(actor, tournament)
    check_year(datetime.combine(first_day, kickoff), "first_day")
    _check_games(tournament)
    state = schedule_snapshot(tournament)
    fixtures = season_dates(
        [game for game in state.problem.games if game.movable],
        first_day=first_day,
        weekday=first_day.weekday(),
        at=kickoff,
        zone=tournament.zone,
        blackouts=blackouts,
        venues=venues,
    )
    places = {
        state.matches[key].id: Place(None, fixture.starts_at, fixture.venue or "")
        for key, fixture in fixtures.items()
        if key in state.matches
    }
    write_draft(tournament, places)
    state.timetable.save_checked(starts_at=None, calling=False)
    change.audit(tournament, "Planned the season's dates.")
    if publish:
        publish_draft(actor, tournament)
    return state.timetable
