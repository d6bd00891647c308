"""Whose table is wanted, and of what."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime

from django.db.models import QuerySet

from league.models import Actor, League
from tournaments.models import Match, Stage, Tournament
from tournaments.models.matches import Status

Rows = Iterator[Sequence[object]]


@dataclass(frozen=True)
class TableRequest:
    actor: Actor
    tournament: Tournament
    stages: Sequence[Stage]

    def matches(self) -> QuerySet[Match]:
        games = self.tournament.matches.visible_to(self.actor).filter(
            stage__in=self.stages
        )
        return games.exclude(status=Status.SKIPPED).select_related("stage")

    def local(self, moment: datetime | None) -> datetime | None:
        return local_time(moment, self.tournament)


def local_time(moment: datetime | None, scope: League | Tournament) -> datetime | None:
    """A spreadsheet reads no offset, so each table names its zone in a heading."""
    return moment and moment.astimezone(scope.zone).replace(tzinfo=None, microsecond=0)
