from datetime import datetime

from league.rules.words import day, when
from tournaments.models import Tournament
from tournaments.queries.scheduling.snapshots import rest_of_day, schedule_snapshot
from tournaments.rules.scheduling.problem import MINUTE, Span


def calling_pause(tournament: Tournament, now: datetime) -> str:
    """Why the date or the playing hours keep every game from being called just now, if they do."""
    if (
        tournament.starts_on
        and tournament.starts_on > now.astimezone(tournament.zone).date()
    ):
        return (
            f"The first game is called on the first day, {day(tournament.starts_on)}."
        )
    state = schedule_snapshot(tournament, now, draft=False)
    problem = rest_of_day(state)
    length = (
        min((game.minutes for game in problem.games if game.to_play), default=0)
        * MINUTE
    )
    if not length or problem.is_open(Span(now, now + length)):
        return ""
    playing = problem.is_open(Span(now, now + MINUTE))
    why = (
        "No game could end before play stops" if playing else "Play has stopped for now"
    )
    for hours in problem.open_hours():
        if now < hours.starts_at <= hours.ends_at - length:
            return f"{why}, so the next is called at {when(hours.starts_at, tournament.zone)}."
    return f"{why}, and no playing hours are left. Add some under Hours and boards."
