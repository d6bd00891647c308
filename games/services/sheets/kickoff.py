"""What a score sheet asks of inspections: clearance, and rechecks for ballast."""

from collections.abc import Sequence
from typing import Any

from django.utils import timezone

from games.queries.sheets.kickoff import hindrances, readiness
from games.rules.sheets.events import Event
from inspections.models import Figure
from inspections.queries.rosters.clearance import clearances
from inspections.queries.rosters.rosters import playing_figures
from inspections.services.station.ballast import (
    report_fallen_ballast,
    take_back_fallen_ballast,
)
from league.errors import Invalid
from league.services.changes import Change, publish
from tournaments.models import Match


def clear_for_kickoff(match: Match) -> list[dict[str, Any]]:
    teams = clearances(match.entries).values()
    if refusals := hindrances(match, timezone.now(), teams):
        raise refusals[0]
    return readiness(match, teams)


def follow_fallen_ballast(
    change: Change, match: Match, before: Sequence[Event], after: Sequence[Event]
) -> None:
    """Queues a recheck for each new entry, and calls off those of entries undone."""
    old = {_identity(event): event for event in before}
    new = {_identity(event): event for event in after}
    if old.keys() == new.keys():
        return
    for key in old.keys() - new.keys():
        team = getattr(match, old[key].side)
        for figure in team.figures.select_related("team_figure"):
            take_back_fallen_ballast(change, figure, match, old[key].id)
    for key in new.keys() - old.keys():
        for figure in _fallen_figures(match, new[key]):
            report_fallen_ballast(change, figure, match, new[key].id)
    publish(match.tournament)


def _identity(event: Event) -> tuple[object, ...]:
    """A correction that only changes the note leaves the recheck as it is."""
    return event.id, event.side, event.fields.get("figure_id") or event.fields["figure"]


def _fallen_figures(match: Match, event: Event) -> list[Figure]:
    """Given only a number, it is all who wear it. A team may have no roster at all."""
    team = getattr(match, event.side)
    figures = playing_figures(team)
    if "figure_id" in event.fields:
        fallen = [each for each in figures if each.id == event.fields["figure_id"]]
    else:
        fallen = [each for each in figures if each.number == event.fields["figure"]]
    if figures and not fallen:
        raise Invalid(f"{team} has no such figure on its roster.", "figure")
    return fallen
