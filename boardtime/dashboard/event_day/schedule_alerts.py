"""What the console says of drafts, clashes and boards."""

from collections.abc import Iterator

from django.urls import reverse

from boardtime.dashboard.event_day.alerts import Alert
from boardtime.dashboard.event_day.day import EventDay
from league.rules.words import count
from tournaments.queries.scheduling.outlook import delay_url
from tournaments.queries.scheduling.schedules import schedule_url
from tournaments.queries.scheduling.snapshots import snapshot_of
from tournaments.queries.versions import until_changed


def draft_alerts(day: EventDay) -> Iterator[Alert]:
    matches = day.rows.matches.values()
    with_hidden_games = {match.stage_id for match in matches if not match.published}
    verb = "Check and publish"
    for stage in day.rows.stages:
        if not stage.published or stage.id in with_hidden_games:
            text = "Its draw is a draft, so coaches cannot see those games."
            yield Alert("draft", str(stage), text, verb, stage.get_absolute_url())
    moves = day.rows.pending_moves()
    if moves:
        text = f"A draft changes {count(len(moves), 'game')}, and nobody has been told."
        yield Alert("draft", "The schedule", text, verb, schedule_url(day.tournament))


def clash_alerts(day: EventDay) -> list[Alert]:
    has_dates = any(game.match.local_day for game in day.unfinished)
    if not (has_dates or day.rows.timetable.starts_at):
        return []
    return until_changed([day.tournament], "clash alerts", lambda: list(_clashes(day)))


def _clashes(day: EventDay) -> Iterator[Alert]:
    tournament = day.tournament
    snapshot = snapshot_of(day.rows, draft=False)
    clashes = snapshot.clashes()
    if clashes:
        verb, url = day.replan_button()
        if snapshot.before_first_day():
            route = "schedule_season" if tournament.is_season else "schedule_plan"
            verb = "Plan again"
            url = reverse(route, args=[tournament.id])
        subject = f"The schedule has {count(len(clashes), 'clash', 'clashes')}"
        yield Alert("late", subject, clashes[0].words, verb, url)

    games = snapshot.left_out()
    # A draft has its own alert, and most likely gives these games their places.
    if games and not day.rows.pending_moves():
        subject = f"{count(len(games), 'game needs', 'games need')} a board or a time"
        text = f"The first is {games[0]}."
        yield Alert("late", subject, text, "Fit them in", delay_url(tournament))


def board_alerts(day: EventDay) -> Iterator[Alert]:
    for board in day.rows.boards:
        if not day.is_out(board):
            continue
        if board.fault:
            text = f"Out of service. {board.fault}"
            verb = "Inspect it again"
            url = reverse("equipment_list", args=[day.tournament.id])
        else:
            text = "Out of service."
            verb = "Put it back"
            url = reverse("hours", args=[day.tournament.id])
        yield Alert("out_of_service", str(board), text, verb, url)
