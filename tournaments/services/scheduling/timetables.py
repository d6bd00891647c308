"""Plans every game at once: on boards in a hall, or week by week in a season."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from datetime import date, datetime, time

from django.utils import timezone

from league.errors import Conflict, Invalid
from league.models import Actor
from league.queries.access import authorize
from league.rules.access import Action
from league.rules.phrases import say
from tournaments.models import Timetable, Tournament
from tournaments.models.timetables import DAY_MINUTES
from tournaments.queries.scheduling.places import Place, check_year
from tournaments.queries.scheduling.snapshots import ScheduleSnapshot, schedule_snapshot
from tournaments.rules.scheduling.problem import Problem
from tournaments.rules.scheduling.seasons import season_dates
from tournaments.services.scheduling.changes import (
    ATTEMPTS,
    KEPT_CHANGING,
    Basis,
    changing_schedule,
)
from tournaments.services.scheduling.solving import Answer, solve
from tournaments.services.scheduling.updates import places_in, prepare_places

Search = Timetable.Search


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
    """Drafts a board and time for every game that is neither pinned nor begun.

    It waits `search_seconds` for the solver, so call it outside any transaction. With
    `keep_searching`, the solver works on the draft afterward. `move_due_games` says
    that the games whose time has come are not being played on paper.
    """
    _save_settings(
        actor, tournament, starts_at, game_minutes, rest_minutes, stage_minutes or {}
    )
    for _ in range(ATTEMPTS):
        basis = Basis.read(tournament)
        snapshot = schedule_snapshot(
            basis.tournament, timezone.now(), paper=not move_due_games
        )
        answer = solve(problem_to_plan(snapshot), search_seconds)
        publishing = publish and answer.plan.fits
        places = places_in(snapshot, answer.plan.bookings)
        update = prepare_places(snapshot, places, publishing)
        search = Search.WAITING if keep_searching and not publishing else Search.NONE
        with changing_schedule(actor, tournament) as (change, tournament):
            if basis.still_stands(tournament):
                change.audit(tournament, say("schedule.planned"))
                update.save(change)
                save_answer(tournament, answer, search)
                break
        # The caller has waited for one search already.
        search_seconds = 0
    else:
        raise Conflict(KEPT_CHANGING)

    if publish and not answer.plan.fits:
        refusal = "The games do not fit, so this is only a draft."
        raise Conflict(" ".join([refusal, *answer.advice]))
    return Timetable.of(tournament)


def problem_to_plan(snapshot: ScheduleSnapshot) -> Problem:
    starts_at = snapshot.timetable.starts_at or snapshot.rows.read_at
    return replace(snapshot.problem, starts_at=starts_at)


def save_answer(tournament: Tournament, answer: Answer, search: Search) -> None:
    Timetable.objects.filter(tournament=tournament).update(
        advice=answer.advice,
        search=search,
        search_began_at=None,
        best_finish=answer.plan.finish,
    )


def _save_settings(
    actor: Actor,
    tournament: Tournament,
    starts_at: datetime,
    game_minutes: int | None,
    rest_minutes: int | None,
    stage_minutes: Mapping[str, int | None],
) -> None:
    with changing_schedule(actor, tournament) as (change, tournament):
        check_year(starts_at, "starts_at")
        _check_has_games(tournament)
        if not tournament.boards.exists():
            raise Conflict("There are no boards to play on. Add some first.")
        if game_minutes:
            change.update(tournament, {"game_minutes": game_minutes})
        for stage in tournament.stages.filter(id__in=stage_minutes):
            change.update(stage, {"game_minutes": stage_minutes[stage.id]})
        timetable = Timetable.of(tournament)
        if rest_minutes is not None:
            timetable.rest_minutes = rest_minutes
        timetable.save_checked(starts_at=starts_at, calling=False)


def _check_has_games(tournament: Tournament) -> None:
    if not tournament.matches.to_play().exists():
        raise Conflict("No game is waiting to be played. Make the draw first.")


def plan_season(
    actor: Actor,
    tournament: Tournament,
    first_day: date,
    kickoff: time,
    blackouts: Collection[date] = (),
    venues: Sequence[str] = (),
    publish: bool = False,
    rounds_a_day: int = 1,
    weeks_apart: int = 1,
) -> Timetable:
    """Drafts rounds into meets, on the weekday of `first_day`. Pinned games stay."""
    authorize(actor, Action.SCHEDULE, tournament)
    check_year(datetime.combine(first_day, kickoff), "first_day")
    for _ in range(ATTEMPTS):
        basis = Basis.read(tournament)
        _check_has_games(basis.tournament)
        _check_fit_in_a_day(basis.tournament, kickoff, rounds_a_day)
        snapshot = schedule_snapshot(basis.tournament)
        fixtures = season_dates(
            [game for game in snapshot.problem.games if game.movable],
            first_day=first_day,
            weekday=first_day.weekday(),
            at=kickoff,
            zone=basis.tournament.zone,
            blackouts=blackouts,
            venues=venues,
            rounds_a_day=rounds_a_day,
            weeks_apart=weeks_apart,
        )
        places = {
            key: Place(None, fixture.starts_at, fixture.venue or "")
            for key, fixture in fixtures.items()
            if key in snapshot.matches
        }
        update = prepare_places(snapshot, places, publish)
        with changing_schedule(actor, tournament) as (change, tournament):
            if basis.still_stands(tournament):
                change.audit(tournament, say("schedule.season_planned"))
                update.save(change)
                timetable = Timetable.of(tournament)
                return timetable.save_checked(starts_at=None, calling=False)
    raise Conflict(KEPT_CHANGING)


def _check_fit_in_a_day(tournament: Tournament, kickoff: time, rounds: int) -> None:
    minutes = max(stage.minutes for stage in tournament.stages.all())
    left = DAY_MINUTES - 60 * kickoff.hour - kickoff.minute
    most = (left - 1) // minutes + 1
    if rounds > most:
        raise Invalid(
            f"With games of {minutes} minutes, only {most} can kick off before "
            "midnight. Start earlier, or shorten the games under Settings.",
            "rounds_a_day",
        )
