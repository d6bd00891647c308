from django.db.models import Q
from django.utils import timezone

from tournaments.models import Entry, Match, Stage
from tournaments.models.matches import Status
from tournaments.queries.results.tables import settled_groups
from tournaments.queries.scheduling.under_way import under_way


def unfinished_games(entry: Entry) -> list[Match]:
    """Its games on an open score sheet, and any that it is playing on paper."""
    playing = under_way(entry.tournament, timezone.now())
    unfinished = Q(id__in=playing) | Q(status__in=(Status.LIVE, Status.SUSPENDED))
    return list(entry.tournament.matches.of(entry).filter(unfinished).with_teams())


def unfinished_tables(entry: Entry) -> list[Stage]:
    """The stages in which its pool or table has games to come."""
    places = entry.participations.select_related("stage").order_by("stage__number")
    return [
        p.stage
        for p in places
        if p.stage.has_table and p.group not in settled_groups(p.stage)
    ]
