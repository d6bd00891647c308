"""A coach's next games: where, when, against whom and in which jerseys."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta

from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from boardtime.dashboard.event_day.games import (
    GameProgress,
    has_time_come,
    with_progress,
)
from games.queries.online.online import is_strategy
from games.queries.strategy.tables import begun_at_table
from games.rules.football.uniforms import uniforms
from league.models import Actor
from league.queries.todos import Todo
from tournaments.models import Duty, Entry, Match, Stage, Timetable
from tournaments.models.matches import TO_PLAY, Status
from tournaments.queries.deadlines import play_by_dates
from tournaments.queries.results.matches import with_lines
from tournaments.queries.results.playable import later_day
from tournaments.queries.scheduling.under_way import under_way
from tournaments.rules.outcomes import Side
from tournaments.rules.scheduling.problem import FOREVER

MOST_SHOWN = 4
SOON = timedelta(hours=12)


@dataclass(frozen=True)
class NextGame:
    match: Match
    entry: Entry
    side: Side
    opponent: str
    opposing_coach: str
    uniform: str
    # On a score sheet or on paper.
    under_way: bool
    # It is meant for a later day.
    early: bool
    has_referee: bool
    timetable: Timetable | None
    play_by: datetime | None

    @property
    def without_time(self) -> str:
        """What decides its kickoff, while it has none."""
        match = self.match
        if not match.to_play:
            return "Under way" if self.under_way else "Once you resume"
        if match.status == Status.POSTPONED:
            return "Postponed"
        if match.status == Status.WAITING:
            return "Once your opponent is known"
        if self.timetable and self.timetable.starts_at:
            return "To be announced"
        if self.timetable and self.timetable.calling:
            return "Once you are called"
        return "Once you are both ready"

    @property
    def online(self) -> bool:
        teams_known = self.match.status != Status.WAITING
        return teams_known and is_strategy(self.match.tournament)

    @property
    def at_table(self) -> bool:
        """It is being played in Boardtime now."""
        is_live = self.match.status == Status.LIVE
        return is_live and self.online and begun_at_table(self.match)

    @property
    def may_report(self) -> bool:
        is_ready = self.match.status == Status.READY
        return is_ready and not (self.early or self.has_referee)

    def is_near(self, now: datetime) -> bool:
        """Near enough that its board or time may change at any moment."""
        if self.match.starts_at:
            return abs(self.match.starts_at - now) < SOON
        tournament = self.match.tournament
        return tournament.starts_on == now.astimezone(tournament.zone).date()


def next_games(actor: Actor) -> list[NextGame]:
    """One being played comes first. A game within a family is shown from both sides."""
    entries = Entry.objects.filter(
        actor.inside(), coach__in=actor.people(), tournament__archived=False
    )
    own = set(entries.values_list("id", flat=True))
    matches = _unfinished(own) if own else []
    if not matches:
        return []

    now = timezone.now()
    playing = _being_played(matches, now)
    due = play_by_dates(matches)
    matches.sort(key=lambda match: _playing_order(match, due.get(match.id), now))
    matches.sort(key=lambda match: match.id not in playing)
    shown = with_lines(matches[:MOST_SHOWN])
    referees = Duty.objects.filter(match__in=shown, post=Duty.Post.REFEREE)
    refereed = set(referees.values_list("match", flat=True))
    timetables = {
        timetable.tournament_id: timetable
        for timetable in Timetable.objects.filter(
            tournament__in={match.tournament_id for match in shown}
        )
    }

    games = []
    for progress in with_progress(shown):
        match = progress.match
        lines = dict(zip(Side, match.lines, strict=True))  # type: ignore[attr-defined]
        for side in Side:
            entry = lines[side].entry
            if not (entry and entry.id in own):
                continue
            opponent = lines[side.other]
            opposing_coach = opponent.entry and opponent.entry.coach
            games.append(
                NextGame(
                    match=match,
                    entry=entry,
                    side=side,
                    opponent=opponent.name,
                    opposing_coach=str(opposing_coach or ""),
                    uniform=_uniform(progress, side),
                    under_way=match.id in playing,
                    early=bool(later_day(match, now)),
                    has_referee=match.id in refereed,
                    timetable=timetables.get(match.tournament_id),
                    play_by=due.get(match.id),
                )
            )
    return games


def _unfinished(entry_ids: set[str]) -> list[Match]:
    games = Match.objects.filter(
        Q(home__in=entry_ids) | Q(visitor__in=entry_ids),
        published=True,
        played_out=False,
        status__in=(*TO_PLAY, Status.LIVE, Status.SUSPENDED),
    )
    teams = ("home__coach", "visitor__coach")
    return list(
        games.select_related("board", "result", "stage", "tournament__edition", *teams)
    )


def _being_played(matches: list[Match], now: datetime) -> set[str]:
    tournaments = {
        match.tournament
        for match in matches
        if not match.to_play or has_time_come(match, now)
    }
    return {id for tournament in tournaments for id in under_way(tournament, now)}


def _uniform(progress: GameProgress, side: Side) -> str:
    chosen: str = progress.state.get("pregame", {}).get(f"{side}_uniform")
    tournament = progress.match.tournament
    return chosen or uniforms(tournament.edition.base, tournament.rules).get(side, "")


def _playing_order(
    match: Match, play_by: datetime | None, now: datetime
) -> tuple[date, datetime, int]:
    return _likely_day(match, play_by, now), match.starts_at or FOREVER, match.position


def _likely_day(match: Match, play_by: datetime | None, now: datetime) -> date:
    """A game with no date is played by its deadline, at its event, or some day."""
    tournament = match.tournament
    if match.local_day:
        return match.local_day
    if play_by:
        return play_by.astimezone(tournament.zone).date()
    arranged_by_coaches = match.stage.weekly or match.stage.format == Stage.Format.OPEN
    if arranged_by_coaches or match.status == Status.POSTPONED:
        return date.max
    today = now.astimezone(tournament.zone).date()
    return max(today, tournament.starts_on or today)


def check_in_todos(games: list[NextGame], now: datetime) -> list[Todo]:
    """Only on the day, and once others have checked in: many events have no desk."""
    absent = {
        game.entry: game.match.tournament
        for game in games
        if game.is_near(now) and not game.entry.checked_in
    }
    if not absent:
        return []
    present = Entry.objects.filter(tournament__in=absent.values(), checked_in=True)
    desks = set(present.values_list("tournament", flat=True))
    return [
        Todo(
            event.name,
            f"{entry} is not checked in.",
            "Check in",
            reverse("entry_check_in", args=[entry.id]),
        )
        for entry, event in absent.items()
        if event.id in desks
    ]
