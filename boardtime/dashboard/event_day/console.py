"""The director's console: what is being played, and whatever is holding the day up."""

from dataclasses import dataclass
from datetime import datetime
from math import ceil

from boardtime.dashboard.event_day.alerts import HEADINGS, Alert
from boardtime.dashboard.event_day.day import EventDay
from boardtime.dashboard.event_day.game_alerts import game_alerts, protest_alerts
from boardtime.dashboard.event_day.schedule_alerts import (
    board_alerts,
    clash_alerts,
    draft_alerts,
)
from boardtime.dashboard.event_day.team_alerts import team_alerts, waiver_alerts
from league.models import Actor
from league.queries.access import authorize
from league.rules.access import Action
from league.rules.words import count
from tournaments.models import Tournament
from tournaments.queries.scheduling.calling import calling_pause
from tournaments.queries.scheduling.outlook import outlook_from
from tournaments.queries.versions import until_changed
from tournaments.rules.scheduling.problem import MINUTE


@dataclass(frozen=True)
class Console:
    tournament: Tournament
    lines: list[Alert]
    games: int
    finished: int
    planned_finish: datetime | None
    forecast_finish: datetime | None
    minutes_behind: int
    calling: bool
    # Why no game is being called.
    pause: str

    @property
    def running(self) -> list[Alert]:
        return [alert for alert in self.lines if not alert.is_pressing]

    @property
    def pressing(self) -> list[Alert]:
        return [alert for alert in self.lines if alert.is_pressing]

    @property
    def behind(self) -> str:
        hours, minutes = divmod(self.minutes_behind, 60)
        parts = []
        if hours:
            parts.append(count(hours, "hour"))
        if minutes:
            parts.append(count(minutes, "minute"))
        return " ".join(parts)


def read_console(actor: Actor, tournament: Tournament, now: datetime) -> Console:
    authorize(actor, Action.RUN_EVENT, tournament)
    day = EventDay(tournament, now)
    outlook = until_changed([tournament], "outlook", lambda: outlook_from(day.rows))
    calling = day.rows.timetable.calling
    pause = ""
    if calling:
        pause = until_changed([tournament], "pause", lambda: calling_pause(day.rows))
    ends = [match.ends_at for match in day.games if match.ends_at]
    return Console(
        tournament=tournament,
        lines=_alerts(day),
        games=len(day.games),
        finished=len(day.finished),
        planned_finish=max(ends, default=None),
        forecast_finish=outlook.finish,
        minutes_behind=ceil(outlook.behind / MINUTE),
        calling=calling,
        pause=pause,
    )


def _alerts(day: EventDay) -> list[Alert]:
    alerts = [
        *draft_alerts(day),
        *game_alerts(day),
        *clash_alerts(day),
        *protest_alerts(day.tournament),
        *waiver_alerts(day),
    ]
    played_out = day.games and not day.unfinished
    if not (played_out or day.tournament.closed_at):
        alerts += team_alerts(day)
        alerts += board_alerts(day)
    kinds = list(HEADINGS)
    return sorted(alerts, key=lambda alert: kinds.index(alert.kind))
