from collections.abc import Collection
from datetime import datetime
from functools import partial
from typing import Any

from django.urls import reverse

from games.queries.sheets.jerseys import may_play
from inspections.queries.rosters.clearance import Clearance, clearances, uncleared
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
    """Why it cannot kick off. Pass the teams' clearances as `judged`, if known."""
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
    short = []
    if match.tournament.inspection_required:
        judged = judged or clearances(match.entries).values()
        short = [team.entry for team in judged if not team.cleared]
    if reasons := uncleared(match.tournament, match.entries, judged):
        way_out = None
        if short:
            team = short[0]
            way_out = WayOut(f"See the figures of {team}", team.get_absolute_url())
        raise Conflict("\n".join(reasons), way_out=way_out)


def check_own_board(match: Match, now: datetime) -> None:
    move = WayOut("Move it to another board", reverse("game_move", args=[match.id]))
    check_board(match.board, now, move)


def readiness(match: Match, judged: Collection[Clearance] = ()) -> list[dict[str, Any]]:
    """Whether each team is cleared, which figures are out and which are waived."""
    required = match.tournament.inspection_required
    teams = judged or clearances(match.entries).values()
    return [_readiness(team, required) for team in teams]


def _readiness(team: Clearance, required: bool) -> dict[str, Any]:
    barred, waived = [], []
    for figure, verdict in team.figures:
        if not may_play(verdict, required):
            barred.append(f"{figure} ({verdict.status.label})")
        elif any(allowance.granted for allowance in figure.allowances):
            waived.append(str(figure))
    return {
        "team": team.entry.name,
        "required": required,
        "cleared": team.cleared,
        "barred": barred,
        "waived": waived,
    }
