from django.db import models

from inspections.models.figures import Figure
from inspections.rules.limits import Reading
from inspections.rules.verdicts import Findings
from league.models import Edition, Person
from league.models.records import Permanent


class Inspection(Permanent):
    # Made by the device that took the readings, so that sending them twice is safe.
    client_id = models.UUIDField(unique=True)
    figure = models.ForeignKey(Figure, models.PROTECT, related_name="inspections")
    edition = models.ForeignKey(Edition, models.PROTECT, related_name="+")
    inspector = models.ForeignKey(Person, models.PROTECT, related_name="+")
    # A list of {"rule", "value", "limit"}, in thousandths of the rule's unit.
    readings = models.JSONField()
    attested = models.BooleanField()
    # Why the figure needs a recheck.
    note = models.TextField(blank=True)

    class Meta:
        ordering = ["created_at", "id"]

    def __str__(self) -> str:
        said = [str(reading) for reading in self.findings.readings] + ["all else in order"] * self.attested
        return "; ".join(said) or self.note

    @property
    def findings(self) -> Findings:
        return Findings([Reading(**reading) for reading in self.readings], self.attested, bool(self.note))
