"""Keeps a season waiver's last day and its deadline the same."""

from datetime import date, datetime, time, timedelta

from django.utils import timezone

from inspections.models import Petition, Waiver
from league.errors import Invalid
from league.services.changes import Change
from tournaments.models import DeadlineKind
from tournaments.services.deadlines import set_deadline

LONGEST_SEASON = timedelta(days=366)


def watch_expiry(petition: Petition) -> None:
    if isinstance(petition, Waiver) and petition.season_ends:
        ends = _end_of(petition.season_ends, petition)
        set_deadline(petition.tournament, DeadlineKind.WAIVER_EXPIRY, petition, ends)


def renew(change: Change, waiver: Waiver, until: datetime) -> datetime:
    """A waiver covers whole days, so this gives the end of the day asked for."""
    if until > timezone.now() + LONGEST_SEASON:
        raise Invalid("A waiver can be renewed for a year at most.", "due_at")
    day = until.astimezone(waiver.tournament.zone).date()
    change.update(waiver, {"season_ends": day})
    return _end_of(day, waiver)


def _end_of(day: date, waiver: Waiver) -> datetime:
    return datetime.combine(day, time(23, 59, 59), waiver.tournament.zone)
