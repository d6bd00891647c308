from django.db import models

from league.models.records import choices
from tournaments.models import Match
from tournaments.models.results import Score
from tournaments.rules.outcomes import Side


class Report(Score):
    """What one side's coach says the result was."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="reports")
    side = models.CharField(max_length=7, choices=choices(Side))

    class Meta:
        ordering = ["sequence", "id"]


def standing_reports(match: Match) -> dict[Side, Report]:
    """Each side's latest report on this attempt, unless play was logged after it."""
    reports = [
        report for report in match.reports.all() if report.attempt == match.attempt
    ]
    for sheet in match.sheets.all() if reports else ():
        reports = [report for report in reports if report.sequence > sheet.overtook]
    return {Side(report.side): report for report in reports}
