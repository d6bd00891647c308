from typing import Self

from django.db import models

from league.models import Actor
from league.models.records import Record
from league.models.sequences import SequenceField
from league.rules.words import count
from tournaments.models.entries import Entry
from tournaments.models.stages import Stage, between
from tournaments.models.tournaments import Tournament


class AdjustmentQuerySet(models.QuerySet["Adjustment"]):
    def visible_to(self, actor: Actor) -> Self:
        return self.filter(stage__in=Stage.objects.visible_to(actor), lifted=False)


class Adjustment(Record):
    """Standings points taken from a team, or given to it."""

    sequence = SequenceField()
    stage = models.ForeignKey(Stage, models.CASCADE, related_name="adjustments")
    entry = models.ForeignKey(Entry, models.CASCADE, related_name="+")
    points = models.IntegerField(validators=between(-999, 999))
    reason = models.CharField(max_length=200)
    # It no longer counts, and is no longer shown.
    lifted = models.BooleanField(default=False)

    objects = AdjustmentQuerySet.as_manager()
    found_with = ["stage__tournament__league", "entry"]

    class Meta:
        ordering = ["sequence", "id"]

    def __str__(self) -> str:
        return f"{self.amount} for {self.entry}"

    @property
    def tournament(self) -> Tournament:
        return self.stage.tournament

    @property
    def amount(self) -> str:
        sign = "+" if self.points > 0 else "−"
        return sign + count(abs(self.points), "point")

    @property
    def parties(self) -> list[str | None]:
        return self.entry.parties
