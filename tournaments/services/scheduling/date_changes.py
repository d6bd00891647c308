"""Takes a tournament's schedule along to a new first day or time zone."""

from copy import copy
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

from django.db.models import Q
from django.utils import timezone

from league.errors import Invalid
from league.rules.phrases import joined, say
from league.rules.words import count, day
from league.times import when
from tournaments.models import (
    Deadline,
    DeadlineKind,
    Match,
    Move,
    Timetable,
    Tournament,
    Window,
)
from tournaments.models.deadlines import DATES
from tournaments.services.bulk import prepare_update
from tournaments.services.deadlines import TIMING_FIELDS, YEARS, with_due_time
from tournaments.services.scheduling.notices import move_messages
from tournaments.services.scheduling.places import PLACE_FIELDS
from tournaments.services.scheduling.updates import ScheduleUpdate


@dataclass(frozen=True)
class Shift:
    """So many days on, at the same local time, whatever daylight saving does."""

    days: int
    old_zone: ZoneInfo
    new_zone: ZoneInfo

    def of(self, moment: datetime) -> datetime:
        local = moment.astimezone(self.old_zone)
        moved = datetime.combine(self.of_day(local.date()), local.time(), self.new_zone)
        return moved.astimezone(UTC)

    def of_day(self, old: date) -> date:
        earliest = date(YEARS[0], 1, 1)
        latest = date(YEARS[-1], 12, 31)
        if not (earliest - old).days <= self.days <= (latest - old).days:
            raise Invalid(
                f"The schedule cannot be moved by {abs(self.days):,} days.", "starts_on"
            )
        return old + timedelta(days=self.days)

    def in_words(self, moment: datetime) -> str:
        old = when(moment, self.old_zone)
        new = when(self.of(moment), self.new_zone)
        return f"from {old} to {new}"


class ScheduleMove:
    """All that can go along. Make it from the tournament with its old day and zone.

    Games that have begun stay, and so do the times when a coach or a board is away.
    """

    def __init__(
        self, tournament: Tournament, starts_on: date | None, time_zone: str
    ) -> None:
        days = 0
        # A first day in the year 27 was a slip, and no schedule was made from it.
        if starts_on and tournament.starts_on and tournament.starts_on.year in YEARS:
            days = (starts_on - tournament.starts_on).days
        self.tournament = tournament
        self.shift = Shift(days, tournament.zone, ZoneInfo(time_zone))

        to_play = tournament.matches.to_play()
        dated = Q(starts_at__isnull=False)
        if days:
            dated |= Q(day__isnull=False)
        self.games = list(to_play.filter(dated).with_teams().prefetch_related("stage"))
        self.drafts = list(
            Move.objects.filter(match__in=to_play, starts_at__isnull=False)
        )
        self.windows = list(
            tournament.windows.filter(kind__in=(Window.Kind.HOURS, Window.Kind.BREAK))
        )
        self.timetable = Timetable.of(tournament)
        deadlines = tournament.deadlines
        self.play_by = list(
            deadlines.filter(
                kind=DeadlineKind.PLAY_BY, subject_id__in=to_play.values("id")
            )
        )
        # Registration that has closed is not opened again.
        self.deadlines = list(
            deadlines.filter(kind__in=DATES, due_at__gt=timezone.now())
        )

    def lines(self) -> list[str]:
        """What would move, in words. Empty if nothing would."""
        shift = self.shift
        if not shift.days and shift.old_zone == shift.new_zone:
            return []
        kickoffs = [game.starts_at for game in self.games if game.starts_at]
        timed = {
            "game": kickoffs,
            "drafted time": [move.starts_at for move in self.drafts if move.starts_at],
            "play-by date": [deadline.due_at for deadline in self.play_by],
        }
        lines = [self._line(noun, times) for noun, times in timed.items() if times]

        now = timezone.now()
        passed = [kickoff for kickoff in kickoffs if shift.of(kickoff) < now]
        if passed:
            lines.append(
                f"For {count(len(passed), 'game')} the new time has already passed, "
                "so plan again next"
            )
        days = [game.day for game in self.games if game.day and not game.starts_at]
        if days:
            first = min(days)
            lines.append(
                f"{count(len(days), 'game')} with no time yet, "
                f"the first from {day(first)} to {day(shift.of_day(first))}"
            )
        if self.timetable.starts_at:
            times = shift.in_words(self.timetable.starts_at)
            lines.append(f"The schedule's first kickoff, {times}")
        for window in self.windows:
            lines.append(f"{window.title}, {shift.in_words(window.starts_at)}")
        for deadline in self.deadlines:
            times = shift.in_words(deadline.due_at)
            lines.append(f"The deadline for {str(deadline).lower()}, {times}")
        return lines

    def _line(self, noun: str, times: list[datetime]) -> str:
        first = self.shift.in_words(min(times))
        if len(times) == 1:
            return f"1 {noun}, {first}"
        return f"{count(len(times), noun)}, the first {first}"

    def prepare(self, game_minutes: int) -> ScheduleUpdate:
        """Moves the records in memory, and returns what there is to save."""
        lines = self.lines()
        if not lines:
            return ScheduleUpdate()
        self._move_games(game_minutes)
        self._move_hours()
        deadlines = [*self.play_by, *self.deadlines]
        for deadline in deadlines:
            self._move_deadline(deadline)
        timetable_fields = ["starts_at", "search", "best_finish", "advice"]
        phrase = say("schedule.moved_with_event", details=joined(lines, ". "))
        update = ScheduleUpdate(
            writes=[
                prepare_update(Match, self.games, [*PLACE_FIELDS, "day"]),
                prepare_update(Move, self.drafts, ["starts_at"]),
                prepare_update(Window, self.windows, ["starts_at", "ends_at"]),
                prepare_update(Timetable, [self.timetable], timetable_fields),
                prepare_update(Deadline, deadlines, TIMING_FIELDS),
            ],
            audit_lines=[(self.tournament, phrase)],
        )
        update.add_notices(move_messages(self.games))
        return update

    def _move_games(self, game_minutes: int) -> None:
        # The games' lengths and notices go by the settings that are about to be saved.
        changed = copy(self.tournament)
        changed.time_zone = self.shift.new_zone.key
        changed.game_minutes = game_minutes
        for game in self.games:
            game.tournament = game.stage.tournament = changed
            if game.day:
                game.day = self.shift.of_day(game.day)
            if game.starts_at:
                game.put(game.board, self.shift.of(game.starts_at), game.venue)
        for move in self.drafts:
            move.starts_at = move.starts_at and self.shift.of(move.starts_at)

    def _move_hours(self) -> None:
        for window in self.windows:
            old = window.span
            window.starts_at = self.shift.of(old.starts_at)
            window.ends_at = self.shift.of(old.ends_at)
            if window.ends_at <= window.starts_at:
                # It began in the hour that the clocks skip.
                window.ends_at = window.starts_at + (old.ends_at - old.starts_at)
        timetable = self.timetable
        timetable.starts_at = timetable.starts_at and self.shift.of(timetable.starts_at)
        # A search under way, and its advice, are for the old times.
        timetable.search = Timetable.Search.NONE
        timetable.best_finish = None
        timetable.advice = []

    def _move_deadline(self, deadline: Deadline) -> None:
        counts_from = None
        if deadline.set_at > timezone.now():
            # A later round's reminders wait for its own week.
            counts_from = self.shift.of(deadline.set_at)
        with_due_time(deadline, self.shift.of(deadline.due_at), counts_from)
