"""One day on which a season's overdue games are played."""

from collections.abc import Sequence
from datetime import datetime

from django.urls import reverse
from django.utils import timezone

from league.errors import Conflict, Invalid, WayOut
from league.models import Actor
from league.rules.access import Action
from league.rules.phrases import local_time, say
from league.rules.words import count
from tournaments.models import Match, Timetable, Tournament
from tournaments.queries.scheduling.overdue import TIME_TO_REPORT, games_to_make_up
from tournaments.queries.scheduling.places import Place, check_year
from tournaments.queries.scheduling.snapshots import ScheduleSnapshot, schedule_snapshot
from tournaments.rules.scheduling.problem import Game
from tournaments.rules.scheduling.seasons import make_up_times
from tournaments.services.play_by import allow_until
from tournaments.services.scheduling.changes import changing_schedule
from tournaments.services.scheduling.updates import prepare_places


def hold_make_up_day(
    actor: Actor,
    tournament: Tournament,
    starts_at: datetime,
    venue: str = "",
    matches: Sequence[Match] | None = None,
) -> Timetable:
    """Publishes their new times. With no `matches`, it takes all that are overdue."""
    with changing_schedule(actor, tournament) as (change, tournament):
        check_year(starts_at, "starts_at")
        if starts_at < timezone.now():
            raise Invalid("That time has passed.", "starts_at")
        chosen = _chosen(tournament, matches)
        snapshot = schedule_snapshot(tournament)
        if snapshot.drafted:
            raise Conflict(
                "The schedule has a draft. Publish or discard that first.",
                way_out=WayOut("See it", reverse("schedule", args=[tournament.id])),
            )
        keys = {key for key, match in snapshot.matches.items() if match in chosen}
        games = [game for game in snapshot.problem.games if game.key in keys]
        kickoffs = make_up_times(games, starts_at, _staying(snapshot, keys))
        places = {key: Place(None, time, venue) for key, time in kickoffs.items()}
        phrase = say(
            "schedule.make_up_day",
            games=count(len(games), "game"),
            time=local_time(starts_at, tournament.zone),
        )
        change.audit(tournament, phrase)
        prepare_places(snapshot, places, True).save(change)
        moved = list(tournament.matches.filter(id__in=[game.id for game in chosen]))
        due_at = max(kickoffs.values()) + TIME_TO_REPORT
        allow_until(change.require(Action.SET_DEADLINE), tournament, moved, due_at)
        return Timetable.of(tournament)


def _staying(
    snapshot: ScheduleSnapshot, moving: set[str]
) -> list[tuple[Game, datetime]]:
    """The other games that are still to be played, each with its kickoff."""
    staying = []
    for game in snapshot.problem.games:
        match = snapshot.matches.get(game.key)
        if match and match.starts_at and match.to_play and game.key not in moving:
            staying.append((game, match.starts_at))
    return staying


def _chosen(tournament: Tournament, matches: Sequence[Match] | None) -> list[Match]:
    overdue = list(games_to_make_up(tournament))
    for match in matches or ():
        if match not in overdue:
            raise Conflict(f"{match} is not overdue in {tournament}.", "matches")
    chosen = overdue if matches is None else list(matches)
    if not chosen:
        raise Conflict("There is no overdue game to make up.", "matches")
    return chosen
