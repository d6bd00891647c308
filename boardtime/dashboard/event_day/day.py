"""How an event stands just now. Every alert on the console is made from this."""

from datetime import datetime

from boardtime.dashboard.event_day.games import unfinished
from league.rules.words import clock, when
from tournaments.models import Board, Tournament
from tournaments.models.matches import OVER, Status
from tournaments.queries.scheduling.outlook import delay_url
from tournaments.queries.scheduling.rows import read_schedule_rows
from tournaments.queries.scheduling.schedules import schedule_url
from tournaments.queries.scheduling.under_way import not_here


class EventDay:
    def __init__(self, tournament: Tournament, now: datetime) -> None:
        self.tournament = tournament
        self.now = now
        self.rows = read_schedule_rows(tournament, now)
        self.games = [
            match
            for match in self.rows.matches.values()
            if match.published and match.status != Status.SKIPPED
        ]
        self.finished = [match for match in self.games if match.status in OVER]
        self.unfinished = unfinished(self.games)
        self.has_begun = any(not match.to_play for match in self.games)
        self.absent = not_here(tournament)

    def is_out(self, board: Board) -> bool:
        return bool(board.fault) or any(
            window.board_id == board.id
            and window.starts_at <= self.now < window.span.ends_at
            for window in self.rows.windows
        )

    def time(self, moment: datetime) -> str:
        """With its date, unless that is today."""
        zone = self.tournament.zone
        if moment.astimezone(zone).date() == self.now.astimezone(zone).date():
            return clock(moment, zone)
        return when(moment, zone)

    def replan_button(self) -> tuple[str, str]:
        if self.rows.timetable.calling or self.tournament.is_season:
            return "See the schedule", schedule_url(self.tournament)
        return "Replan", delay_url(self.tournament)
