from collections.abc import Collection
from datetime import datetime
from functools import partial
from typing import Any

from django.urls import reverse

from inspections.queries.rosters.clearance import Clearance, clearances, uncleared
from inspections.rules.verdicts import Status, Verdict
from league.errors import Conflict, WayOut
from tournaments.models import Match
from tournaments.queries.results.playable import (
    check_board,
    check_not_closed,
    check_playable,
)


def hindrances(
    match: Match, now: datetime, judged: Collection[Clearance] = ()
) -> list[Conflict]:
    """Why it cannot kick off: each refusal with its way out. The caller may have just `judged` the teams."""
    checks = [
        partial(check_playable, match),
        partial(check_not_closed, match.tournament),
        partial(check_teams_cleared, match, judged),
        partial(check_own_board, match, now),
    ]
    found = []
    for check in checks:
        try:
            check()
        except Conflict as refusal:
            found.append(refusal)
    return found


def check_teams_cleared(match: Match, judged: Collection[Clearance] = ()) -> None:
    if match.tournament.inspection_required:
        judged = judged or clearances(match.entries).values()
    if reasons := uncleared(match.tournament, match.entries, judged):
        short = [
            team.entry
            for team in judged
            if not team.cleared and match.tournament.inspection_required
        ]
        way_out = (
            WayOut(f"See the figures of {short[0]}", short[0].get_absolute_url())
            if short
            else None
        )
        raise Conflict("\n".join(reasons), way_out=way_out)


def check_own_board(match: Match, now: datetime) -> None:
    move = WayOut("Move it to another board", reverse("game_move", args=[match.id]))
    check_board(match.board, now, move)


def readiness(match: Match, judged: Collection[Clearance] = ()) -> list[dict[str, Any]]:
    """For each team: whether it is cleared, which figures may not play, and which play on a waiver."""
    required = match.tournament.inspection_required

    def out(verdict: Verdict) -> bool:
        return not verdict.eligible and (
            required or verdict.status is not Status.UNCHECKED
        )

    return [
        {
            "team": team.entry.name,
            "required": required,
            "cleared": team.cleared,
            "barred": [
                f"{figure} ({verdict.status.label})"
                for figure, verdict in team.figures
                if out(verdict)
            ],
            "waived": [
                str(figure)
                for figure, verdict in team.figures
                if not out(verdict)
                and any(allowance.granted for allowance in figure.allowances)
            ],
        }
        for team in judged or clearances(match.entries).values()
    ]
