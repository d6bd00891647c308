from datetime import datetime
from typing import Self

from django.db import models

from league.models import Actor
from league.models.records import Record
from league.models.sequences import SequenceField
from tournaments.models.tournaments import Tournament


class BoardQuerySet(models.QuerySet["Board"]):
    def visible_to(self, actor: Actor) -> Self:
        return self.filter(tournament__in=Tournament.objects.visible_to(actor))


class Board(Record):
    sequence = SequenceField()
    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="boards")
    name = models.CharField(max_length=40)
    # Why it cannot be played on. Empty while it can.
    fault = models.CharField(max_length=200, blank=True)

    objects = BoardQuerySet.as_manager()

    class Meta:
        ordering = ["sequence", "id"]
        constraints = [
            models.UniqueConstraint(
                fields=["tournament", "name"], name="board_name_once"
            )
        ]

    def __str__(self) -> str:
        return self.name

    def trouble(self, now: datetime) -> str:
        """Why it cannot be played on at that moment, or nothing."""
        out = any(
            outage.starts_at <= now < outage.span.ends_at
            for outage in self.outages.all()
        )
        return self.fault or ("It is out of service." if out else "")
