"""Takes a tournament's schedule along to a new first day or time zone."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

from django.db.models import Q
from django.utils import timezone

from league.errors import Invalid
from league.rules.words import count, day
from league.services.changes import Change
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
from tournaments.services.deadlines import YEARS, set_deadline
from tournaments.services.scheduling.drafts import save_places, tell_of_moves


@dataclass(frozen=True)
class Shift:
    """So many days on, at the same time by the hall's clock, whatever daylight saving does."""

    days: timedelta
    old_zone: ZoneInfo
    new_zone: ZoneInfo

    def of(self, moment: datetime) -> datetime:
        on_the_clock = moment.astimezone(self.old_zone).replace(tzinfo=None)
        moved = datetime.combine(
            self.of_day(on_the_clock.date()), on_the_clock.time(), self.new_zone
        )
        return moved.astimezone(UTC)

    def of_day(self, old: date) -> date:
        ordinal = old.toordinal() + self.days.days
        if (
            not date(YEARS[0], 1, 1).toordinal()
            <= ordinal
            <= date(YEARS[-1], 12, 31).toordinal()
        ):
            raise Invalid(
                f"The schedule cannot be moved by {abs(self.days.days):,} days.",
                "starts_on",
            )
        return date.fromordinal(ordinal)

    def in_words(self, moment: datetime) -> str:
        return f"from {when(moment, self.old_zone)} to {when(self.of(moment), self.new_zone)}"


class ScheduleMove:
    """All that can go along. Make it while the tournament still has its old day and zone.

    Games that have begun stay, and so do the times when a coach or a board cannot be had.
    """

    def __init__(
        self, tournament: Tournament, starts_on: date | None, time_zone: str
    ) -> None:
        days = timedelta()
        # A first day in the year 27 was a slip, and no schedule was made from it.
        if starts_on and tournament.starts_on and tournament.starts_on.year in YEARS:
            days = starts_on - tournament.starts_on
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
        play_by = tournament.deadlines.filter(
            kind=DeadlineKind.PLAY_BY, subject_id__in=to_play.values("id")
        )
        self.play_by = list(play_by)
        # Registration that has closed is not opened again.
        self.deadlines = list(
            tournament.deadlines.filter(kind__in=DATES, due_at__gt=timezone.now())
        )

    def lines(self) -> list[str]:
        """What would move, in words. Empty if nothing would."""
        if not self.shift.days and self.shift.old_zone == self.shift.new_zone:
            return []
        timed = {
            "game": [game.starts_at for game in self.games if game.starts_at],
            "drafted time": [
                draft.starts_at for draft in self.drafts if draft.starts_at
            ],
            "play-by date": [deadline.due_at for deadline in self.play_by],
        }
        lines = [
            self._line(noun, moments) for noun, moments in timed.items() if moments
        ]
        if passed := [
            start for start in timed["game"] if self.shift.of(start) < timezone.now()
        ]:
            lines.append(
                f"For {count(len(passed), 'game')} the new time has already passed, so plan afresh next"
            )
        if days := [game.day for game in self.games if game.day and not game.starts_at]:
            first = min(days)
            lines.append(
                f"{count(len(days), 'game')} with no time yet, "
                f"the first from {day(first)} to {day(self.shift.of_day(first))}"
            )
        if self.timetable.starts_at:
            lines.append(
                f"The schedule's first kickoff, {self.shift.in_words(self.timetable.starts_at)}"
            )
        for window in self.windows:
            lines.append(f"{window.title}, {self.shift.in_words(window.starts_at)}")
        for deadline in self.deadlines:
            lines.append(
                f"The deadline for {str(deadline).lower()}, {self.shift.in_words(deadline.due_at)}"
            )
        return lines

    def _line(self, noun: str, moments: list[datetime]) -> str:
        which = "the first " if len(moments) > 1 else ""
        return (
            f"{count(len(moments), noun)}, {which}{self.shift.in_words(min(moments))}"
        )

    def carry_out(self, change: Change) -> None:
        """The caller holds the lock, has authorized, and has saved the new day and zone."""
        lines = self.lines()
        if not lines:
            return
        self._move_games()
        self._move_hours()
        for deadline in (*self.play_by, *self.deadlines):
            self._move_deadline(deadline)
        change.audit(
            self.tournament, f"Moved the schedule with the event. {'. '.join(lines)}."
        )
        tell_of_moves(self.games)

    def _move_games(self) -> None:
        for game in self.games:
            if game.day:
                game.day = self.shift.of_day(game.day)
            if game.starts_at:
                game.put(game.board, self.shift.of(game.starts_at), game.venue)
        save_places(self.games)
        Match.objects.save_all(self.games, ["day"])
        for draft in self.drafts:
            draft.starts_at = draft.starts_at and self.shift.of(draft.starts_at)
        Move.objects.bulk_update(self.drafts, ["starts_at"])

    def _move_hours(self) -> None:
        for window in self.windows:
            starts_at, ends_at = (
                self.shift.of(window.starts_at),
                self.shift.of(window.span.ends_at),
            )
            if ends_at <= starts_at:
                # It began in the hour that the clocks skip.
                ends_at = starts_at + (window.span.ends_at - window.starts_at)
            window.save_checked(starts_at=starts_at, ends_at=ends_at)
        # A search under way, and its advice, are for the old times.
        Timetable.objects.filter(id=self.timetable.id).update(
            starts_at=self.timetable.starts_at
            and self.shift.of(self.timetable.starts_at),
            search=Timetable.Search.NONE,
            best_finish=None,
            advice=[],
        )

    def _move_deadline(self, deadline: Deadline) -> None:
        # A later round's reminders wait for its own week.
        counts_from = (
            self.shift.of(deadline.set_at) if deadline.set_at > timezone.now() else None
        )
        subject = (
            self.tournament if deadline.kind in DATES else Match(id=deadline.subject_id)
        )
        set_deadline(
            self.tournament,
            deadline.kind,
            subject,
            self.shift.of(deadline.due_at),
            counts_from,
        )
