"""Whether a game may be played here and now, and what else a score sheet asks of inspections."""

from collections.abc import Mapping
from typing import Any

from django.utils import timezone

from games.queries.sheets.kickoff import hindrances, readiness
from inspections.models import Figure
from inspections.queries.clearance import clearances
from inspections.services.station.rechecks import report_fallen_ballast
from league.errors import Invalid
from league.services.changes import Change
from tournaments.models import Match


def clear_for_kickoff(match: Match) -> list[dict[str, Any]]:
    teams = clearances(match.entries).values()
    if refusals := hindrances(match, timezone.now(), teams):
        raise refusals[0]
    return readiness(match, teams)


def roster(match: Match, side: str) -> list[Figure]:
    figures = Figure.objects.filter(entry=getattr(match, side), withdrawn=False)
    return list(figures.select_related("team_figure"))


def queue_recheck(change: Change, match: Match, details: Mapping[str, Any]) -> None:
    """Given only a number, every figure that wears it is rechecked. A team may have no roster at all."""
    figures = roster(match, details["side"])
    if "figure_id" in details:
        fallen = [figure for figure in figures if figure.id == details["figure_id"]]
    else:
        fallen = [figure for figure in figures if figure.number == details["figure"]]
    if figures and not fallen:
        raise Invalid(
            f"{getattr(match, details['side'])} has no such figure on its roster.",
            "figure",
        )
    for figure in fallen:
        report_fallen_ballast(change, figure, f"It fell in {match}.")
