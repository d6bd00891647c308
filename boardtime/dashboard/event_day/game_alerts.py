"""What the console says of each unfinished game, and of open protests."""

from collections.abc import Iterator, Sequence
from datetime import timedelta
from math import ceil

from django.urls import reverse

from boardtime.dashboard.event_day.alerts import Alert
from boardtime.dashboard.event_day.day import EventDay
from boardtime.dashboard.event_day.games import GameProgress, has_time_come
from league.rules.words import count, listed
from tournaments.models import Entry, Match, Tournament
from tournaments.models.matches import Status
from tournaments.rules.scheduling.problem import MINUTE


def game_alerts(day: EventDay) -> Iterator[Alert]:
    playing = [
        game.match for game in day.unfinished if game.match.id in day.rows.at_boards
    ]
    for game in day.unfinished:
        match = game.match
        is_due = match.status == Status.READY and has_time_come(match, day.now)
        alert = _needs_board(day, match, is_due)
        if not alert and is_due:
            alert = _due(day, match, playing)
        elif not alert:
            alert = _by_status(day, game)
        if alert:
            yield alert


def protest_alerts(tournament: Tournament) -> Iterator[Alert]:
    for protest in tournament.protests.open().with_details():
        url = protest.get_absolute_url()
        yield Alert("protested", str(protest), "It waits for a ruling.", "Open it", url)


def _alert(kind: str, match: Match, text: str, verb: str, url: str = "") -> Alert:
    subject = f"{match.board}: {match}" if match.board else str(match)
    return Alert(kind, subject, text, verb, url or match.get_absolute_url())


def _url(route: str, record: Match | Entry) -> str:
    return reverse(route, args=[record.id])


def _needs_board(day: EventDay, match: Match, is_due: bool) -> Alert | None:
    at_board = match.id in day.rows.at_boards
    if at_board and match.interrupted_at:
        text = (
            f"It lost its board at {day.time(match.interrupted_at)}, "
            "and takes the first that comes free."
        )
    elif (is_due or at_board) and match.board and day.is_out(match.board):
        text = f"{match.board} is out of service."
    else:
        return None
    return _alert("board_out", match, text, "Move it", _url("game_move", match))


def _by_status(day: EventDay, game: GameProgress) -> Alert | None:
    match = game.match
    home, visitor = game.scores
    score = f"{home}–{visitor}"
    if game.over:
        text = f"It ended {score}, and its sheet lacks a signature."
        url = _url("sheet_certify", match)
        return _alert("unsigned", match, text, "See the sheet", url)
    if match.id in day.rows.at_boards:
        text = f"{score}, {game.period.lower()}."
        if match.ends_at and match.ends_at < day.now:
            text += f" It was to end at {day.time(match.ends_at)}."
            return _alert("late", match, text, *day.replan_button())
        return _alert("running", match, text, "Open")
    if (
        match.status == Status.WAITING
        and match.starts_at
        and match.starts_at <= day.now
    ):
        text = f"Due at {day.time(match.starts_at)}, but its teams are not known."
        return _alert("late", match, text, *day.replan_button())
    if match.status == Status.REPORTED:
        text = "One coach has yet to confirm the score."
        return _alert("unsigned", match, text, "Settle it")
    if match.status == Status.DISPUTED:
        text = "The coaches disagree on the score."
        return _alert("unsigned", match, text, "Settle it")
    if match.status == Status.SUSPENDED:
        return _alert("set_aside", match, f"Suspended at {score}.", "Open")
    if match.status == Status.POSTPONED:
        text = "Postponed, with no new time."
        url = _url("game_place", match)
        return _alert("set_aside", match, text, "Give it a time", url)
    return None


def _due(day: EventDay, match: Match, playing: Sequence[Match]) -> Alert | None:
    """For a ready game whose time has come."""
    assert match.starts_at
    due = f"Due at {day.time(match.starts_at)}"
    at_board = match.id in day.rows.at_boards
    # Nobody is a no-show while their board or their opponent is in another game.
    other = None if at_board else _game_in_the_way(match, playing)
    if other:
        holdup = "has no score yet" if other.to_play else "is still being played"
        text = f"{due}, but {other.label.lower()} {holdup}."
        return _alert("late", match, text, *day.replan_button())

    missing = [entry for entry in match.entries if entry in day.absent]
    if missing:
        text = f"{due}. {listed(missing)} not checked in:"
        grace_ends = match.starts_at + timedelta(minutes=day.tournament.grace_minutes)
        if day.now < grace_ends:
            minutes = ceil((grace_ends - day.now) / MINUTE)
            text += f" {count(minutes, 'minute')} of grace left."
            url = _url("entry_check_in", missing[0])
            return _alert("no_show", match, text, "Check in", url)
        text += f" grace ended at {day.time(grace_ends)}."
        return _alert("no_show", match, text, "Decide", _url("no_show", match))

    if match.ends_at and match.ends_at < day.now:
        text = f"It was to end at {day.time(match.ends_at)}, and has no score."
        url = _url("result_enter", match)
        return _alert("late", match, text, "Enter the score", url)
    if at_board:
        return _alert("running", match, f"{due}, and may be on paper.", "Open")
    return None


def _game_in_the_way(match: Match, playing: Sequence[Match]) -> Match | None:
    needs = _needs(match)
    for other in playing:
        if needs & _needs(other):
            return other
    return None


def _needs(match: Match) -> set[str | None]:
    """The ids of its board, teams and coaches."""
    return {match.board_id, match.home_id, match.visitor_id, *match.parties} - {None}
