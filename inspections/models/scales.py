from typing import Self

from django.db import models
from django.urls import reverse

from inspections.models.inspections import Inspection
from league.models import Actor, Person
from league.models.records import Record
from league.models.sequences import SequenceField
from league.rules.access import Action
from league.rules.measures import GRAMS
from tournaments.models import Tournament


class ScaleCheckQuerySet(models.QuerySet["ScaleCheck"]):
    def visible_to(self, actor: Actor) -> Self:
        return self.filter(
            tournament__in=Tournament.objects.where_may(actor, Action.SEE_RECORDS)
        )

    def standing(self) -> Self:
        return self.filter(taken_back=False)


class ScaleCheck(Record):
    """What a scale showed for a weight that is known."""

    sequence = SequenceField(shared_with=["inspections.Inspection"])
    # Made by the device, so that sending it twice is safe.
    client_id = models.UUIDField(unique=True)
    tournament = models.ForeignKey(
        Tournament, models.CASCADE, related_name="scale_checks"
    )
    scale = models.CharField(max_length=40)
    test_mg = models.PositiveIntegerField("test weight in milligrams")
    shown_mg = models.PositiveIntegerField("reading in milligrams")
    passed = models.BooleanField()
    checked_by = models.ForeignKey(Person, models.PROTECT, related_name="+")
    taken_back = models.BooleanField(default=False)
    # The records by which figures were called back because it failed.
    recalls = models.ManyToManyField(Inspection, related_name="+")

    objects = ScaleCheckQuerySet.as_manager()
    found_with = ["tournament__league"]

    class Meta:
        verbose_name = "check of a scale"
        ordering = ["sequence", "id"]

    def __str__(self) -> str:
        shown = GRAMS.show(self.shown_mg)
        return f"{self.scale} read {shown} for a {GRAMS.show(self.test_mg)} weight"

    def get_absolute_url(self) -> str:
        return reverse("scale_check", args=[self.id])
