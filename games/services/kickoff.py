"""What a score sheet asks of inspections."""

from collections.abc import Collection, Mapping
from typing import Any

from inspections.models import Figure
from inspections.rules.verdicts import Status, Verdict
from inspections.services.clearance import Clearance, check_cleared, clearances
from inspections.services.rechecks import report_fallen_ballast
from league.errors import Invalid
from league.services.access import Authority
from tournaments.models import Match


def clear_for_kickoff(match: Match) -> list[dict[str, Any]]:
    teams = clearances(match.entries).values()
    check_cleared(match.tournament, match.entries, teams)
    return readiness(match, teams)


def readiness(match: Match, judged: Collection[Clearance] = ()) -> list[dict[str, Any]]:
    """For each team: whether it is cleared, which figures may not play, and which play on a waiver."""
    required = match.tournament.inspection_required

    def out(verdict: Verdict) -> bool:
        return not verdict.eligible and (required or verdict.status is not Status.UNCHECKED)

    return [
        {
            "team": team.entry.name,
            "required": required,
            "cleared": team.cleared,
            "barred": [
                f"{figure} ({verdict.status.label})" for figure, verdict in team.figures if out(verdict)
            ],
            "waived": [
                str(figure)
                for figure, verdict in team.figures
                if not out(verdict) and any(allowance.granted for allowance in figure.allowances)
            ],
        }
        for team in judged or clearances(match.entries).values()
    ]


def roster(match: Match, side: str) -> list[Figure]:
    figures = Figure.objects.filter(entry=getattr(match, side), withdrawn=False)
    return list(figures.select_related("team_figure"))


def queue_recheck(authority: Authority, match: Match, details: Mapping[str, Any]) -> None:
    """Given only a number, every figure that wears it is rechecked. A team may have no roster at all."""
    figures = roster(match, details["side"])
    if "figure_id" in details:
        fallen = [figure for figure in figures if figure.id == details["figure_id"]]
    else:
        fallen = [figure for figure in figures if figure.team_figure.number == details["figure"]]
    if figures and not fallen:
        raise Invalid(f"{getattr(match, details['side'])} has no such figure on its roster.", "figure")
    for figure in fallen:
        report_fallen_ballast(authority, figure, f"It fell in {match}.")
