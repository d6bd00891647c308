from typing import Self

from django.db import models
from django.db.models import Q
from django.urls import reverse

from inspections.models.figures import Figure
from inspections.rules.limits import MEASURES
from inspections.rules.verdicts import Allowance
from league.models import Actor, Person
from league.models.records import Record


class WaiverQuerySet(models.QuerySet["Waiver"]):
    def visible_to(self, actor: Actor) -> Self:
        visible = self.filter(figure__in=Figure.objects.visible_to(actor))
        return visible.select_related("figure__entry", "figure__team_figure")


class Waiver(Record):
    """Leave for one figure to break one rule, up to a value, in one tournament."""

    class Status(models.TextChoices):
        PENDING = "pending"
        GRANTED = "granted"
        REFUSED = "refused"

    figure = models.ForeignKey(Figure, models.PROTECT, related_name="waivers")
    rule = models.CharField(max_length=40)
    value = models.PositiveIntegerField()
    reason = models.TextField()
    requested_by = models.ForeignKey(Person, models.PROTECT, related_name="+")
    status = models.CharField(max_length=10, choices=Status, default=Status.PENDING)
    decision_reason = models.TextField(blank=True)
    decided_by = models.ForeignKey(Person, models.PROTECT, null=True, related_name="+")
    decided_at = models.DateTimeField(null=True, blank=True)

    objects = WaiverQuerySet.as_manager()

    class Meta:
        ordering = ["created_at", "id"]
        constraints = [
            models.UniqueConstraint(
                fields=["figure", "rule"], condition=Q(status="pending"), name="waiver_asked_once"
            )
        ]

    def __str__(self) -> str:
        return f"{self.figure} of {self.figure.entry}, {self.terms}"

    def get_absolute_url(self) -> str:
        return reverse("waiver", args=[self.id])

    @property
    def terms(self) -> str:
        measure = MEASURES[self.rule]
        return f"{measure.label.lower()} up to {measure.unit.show(self.value)}"

    @property
    def allowance(self) -> Allowance | None:
        if self.status == self.Status.REFUSED:
            return None
        return Allowance(self.rule, self.value, self.status == self.Status.GRANTED)
