from league.rules.words import day, when
from tournaments.queries.scheduling.rows import ScheduleRows
from tournaments.queries.scheduling.snapshots import rest_of_day, snapshot_of
from tournaments.rules.scheduling.problem import MINUTE, Span


def calling_pause(rows: ScheduleRows) -> str:
    """Why the date or the playing hours stop any game being called now, if they do."""
    tournament = rows.timetable.tournament
    now = rows.read_at
    first_day = tournament.starts_on
    if first_day and first_day > now.astimezone(tournament.zone).date():
        return f"The first game is called on the first day, {day(first_day)}."
    problem = rest_of_day(snapshot_of(rows, now, draft=False))
    lengths = [game.minutes * MINUTE for game in problem.games if game.to_play]
    if not lengths:
        return ""
    shortest = min(lengths)
    if problem.is_open(Span(now, now + shortest)):
        return ""

    why = "Play has stopped for now"
    if problem.is_open(Span(now, now + MINUTE)):
        why = "No game could end before play stops"
    for hours in problem.open_hours():
        if now < hours.starts_at <= hours.ends_at - shortest:
            resumes = when(hours.starts_at, tournament.zone)
            return f"{why}, so the next is called at {resumes}."
    return f"{why}, and no playing hours are left. Add some under Hours and boards."
