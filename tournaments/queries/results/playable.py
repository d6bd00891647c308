"""Whether a game may be played here and now, as far as its tournament can tell.

Each refusal links to the way out. `games.services.kickoff` adds the teams' clearance.
"""

from datetime import date, datetime

from django.urls import reverse

from league.errors import Conflict, WayOut
from tournaments.models import Board, Match, Tournament
from tournaments.models.matches import Status


def check_not_closed(tournament: Tournament) -> None:
    if tournament.closed_at:
        raise Conflict(
            f"{tournament} is closed. "
            "Its director must reopen it before this can change.",
            way_out=WayOut(
                "Go to the closing report",
                reverse("event_report", args=[tournament.id]),
            ),
        )


def check_playable(match: Match) -> None:
    """It is a published game, and its teams are known."""
    if not match.published:
        why = "This game is still a draft. Publish the draw first."
    elif match.status == Status.SKIPPED:
        why = "This game is not played: it is a bye, or was not needed."
    elif match.status == Status.WAITING:
        why = "The teams for this game are not known yet."
    else:
        return
    draw = WayOut("See the draw", reverse("stage", args=[match.stage_id]))
    raise Conflict(why, way_out=draw)


def check_board(
    board: Board | None, moment: datetime, way_out: WayOut | None = None
) -> None:
    if board and (trouble := board.trouble(moment)):
        raise Conflict(f"{board} cannot be played on: {trouble}", "board", way_out)


def later_day(match: Match, now: datetime) -> date | None:
    """The day that the game is meant for, if that is still to come."""
    tournament = match.tournament
    day = match.local_day or tournament.starts_on
    if day and day > now.astimezone(tournament.zone).date():
        return day
    return None
