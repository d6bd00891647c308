"""A coach's games as they need them: where, when, against whom and in which uniform."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta

from django.db.models import Exists, OuterRef
from django.urls import reverse
from django.utils import timezone

from boardtime.dashboard.event_day.games import with_sheets
from games.queries.online.online import is_strategy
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
    early: bool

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
        if match.planned:  # type: ignore[attr-defined]
            return "To be announced"
        return "Once you are called" if match.called else "Once you are both ready"  # type: ignore[attr-defined]

    @property
    def online(self) -> bool:
        return (
            is_strategy(self.match.tournament) and self.match.status != Status.WAITING
        )

    @property
    def may_report(self) -> bool:
        return self.match.status == Status.READY and not (
            self.early or self.match.refereed  # type: ignore[attr-defined]
        )

    def is_near(self, now: datetime) -> bool:
        """Near enough that its board or time may change at any moment."""
        match = self.match
        today = now.astimezone(match.tournament.zone).date()
        return (
            abs(match.starts_at - now) < SOON
            if match.starts_at
            else match.tournament.starts_on == today
        )


def next_games(actor: Actor) -> list[NextGame]:
    """One being played comes first. A family sees a game between two of its own from both sides."""
    own = set(actor.people().values_list("id", flat=True))
    games = (
        Match.objects.coached_by(actor)
        .filter(
            status__in=(*TO_PLAY, Status.LIVE, Status.SUSPENDED),
            tournament__archived=False,
        )
        .select_related(
            "board",
            "result",
            "stage",
            "tournament__edition",
            "home__coach",
            "visitor__coach",
        )
        .exclude(played_out=True)
    )
    referees = Duty.objects.filter(match=OuterRef("pk"), post=Duty.Post.REFEREE)
    games = games.annotate(
        refereed=Exists(referees),
        planned=Exists(
            Timetable.objects.filter(
                tournament=OuterRef("tournament"), starts_at__isnull=False
            )
        ),
        called=Exists(
            Timetable.objects.filter(tournament=OuterRef("tournament"), calling=True)
        ),
    )
    now, unfinished = timezone.now(), list(games)
    begun = {
        match.tournament
        for match in unfinished
        if not match.to_play or (match.starts_at or FOREVER) <= now
    }
    playing = {id for tournament in begun for id in under_way(tournament, now)}
    due = play_by_dates(unfinished)
    unfinished.sort(
        key=lambda match: (
            match.id not in playing,
            *_turn(match, due.get(match.id), now),
        )
    )
    found = []
    for play in with_sheets(with_lines(unfinished[:MOST_SHOWN])):
        match = play.match
        usual = uniforms(match.tournament.edition.base, match.tournament.rules)
        lines = dict(zip(Side, match.lines, strict=True))  # type: ignore[attr-defined]
        for side in Side:
            entry, other = lines[side].entry, lines[side.other]
            if entry and entry.coach_id in own:
                uniform = play.state.get("pregame", {}).get(
                    f"{side}_uniform"
                ) or usual.get(side, "")
                coach = str((other.entry and other.entry.coach) or "")
                early = bool(later_day(match, now))
                found.append(
                    NextGame(
                        match,
                        entry,
                        side,
                        other.name,
                        coach,
                        uniform,
                        match.id in playing,
                        early,
                    )
                )
    return found


def _turn(
    match: Match, play_by: datetime | None, now: datetime
) -> tuple[date, datetime, int]:
    """Sorts games by day. One with no date is played at its event, or by its deadline, or else some day."""
    tournament, day = match.tournament, match.local_day
    today = now.astimezone(tournament.zone).date()
    any_time = (
        match.stage.weekly
        or match.stage.format == Stage.Format.OPEN
        or match.status == Status.POSTPONED
    )
    if day is None and play_by:
        day = play_by.astimezone(tournament.zone).date()
    if day is None and not any_time:
        day = max(today, tournament.starts_on or today)
    return day or date.max, match.starts_at or FOREVER, match.position


def check_in_todos(games: list[NextGame], now: datetime) -> list[Todo]:
    """Only on the day, and where others have checked in, since many events have no desk."""
    absent = {
        game.entry: game.match.tournament
        for game in games
        if game.is_near(now) and not game.entry.checked_in
    }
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
