from datetime import datetime

from django.db.models import Q, QuerySet

from league.models import CommitteeItem, Edition
from tournaments.models import Match, Stage, Tournament


def could_change_over(proposal: CommitteeItem) -> QuerySet[Tournament]:
    """Unfinished, and on the newest edition. One on an older edition keeps it."""
    newest = (
        proposal.league.editions.filter(base=proposal.base, canceled_at=None)
        .order_by("-number")
        .values("id")[:1]
    )
    return (
        Tournament.objects.current()
        .filter(edition__in=newest, champion=None)
        .order_by("id")
    )


def usually_change_over(proposal: CommitteeItem) -> QuerySet[Tournament]:
    """Seasons, and events that have not begun."""
    could = could_change_over(proposal)
    seasons = Stage.objects.filter(
        Q(weekly=True) | Q(format=Stage.Format.OPEN), tournament__in=could
    )
    begun = Match.objects.filter(tournament__in=could).begun()
    return could.filter(
        Q(id__in=seasons.values("tournament")) | ~Q(id__in=begun.values("tournament"))
    )


def earliest_start(previous: Edition, now: datetime) -> datetime:
    """For the edition after this one, which may itself be still to begin."""
    earliest = now
    if previous.starts_at and not previous.begun_by(now):
        earliest = previous.starts_at
    return earliest.astimezone(previous.league.zone)
