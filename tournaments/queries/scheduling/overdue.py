"""Games that coaches arrange for themselves, and have not played in time."""

from collections.abc import Sequence
from datetime import timedelta

from django.db.models import Q, QuerySet
from django.utils import timezone

from league.rules.rulebook import Base
from tournaments.models import Deadline, DeadlineKind, Match, Stage, Tournament
from tournaments.models.matches import Status

ARRANGED_BY_COACHES = Q(board=None) & (
    Q(stage__weekly=True)
    | Q(stage__from_stage__weekly=True)
    | Q(stage__format=Stage.Format.OPEN)
    | Q(tournament__edition__base=Base.FOOTBALL_STRATEGY)
)
TIME_TO_REPORT = timedelta(days=1)


def overdue_games(tournaments: Sequence[Tournament]) -> QuerySet[Match]:
    """Past its play-by date or, if it has none, a day past its kickoff."""
    now = timezone.now()
    dates = Deadline.objects.filter(
        tournament__in=tournaments, kind=DeadlineKind.PLAY_BY
    )
    missed = Q(id__in=dates.filter(due_at__lte=now).values("subject_id"))
    has_date = Q(id__in=dates.values("subject_id"))
    gone_by = Q(starts_at__lt=now - TIME_TO_REPORT) & ~has_date
    unplayed = (Status.READY, Status.POSTPONED, Status.SUSPENDED)
    games = Match.objects.filter(
        tournament__in=tournaments, published=True, status__in=unplayed
    )
    return games.filter(missed | (ARRANGED_BY_COACHES & gone_by))


def games_to_make_up(tournament: Tournament) -> QuerySet[Match]:
    """Those not yet begun that are overdue, or were postponed."""
    overdue = Q(id__in=overdue_games([tournament]).values("id"), status=Status.READY)
    games = tournament.matches.filter(overdue | Q(status=Status.POSTPONED))
    return games.with_teams()
