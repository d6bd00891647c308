from django.db import models

from inspections.models.figures import Figure
from league.models import Person
from league.models.records import Permanent
from league.models.sequences import SequenceField
from league.rules.words import listed
from tournaments.models import Entry


class MetalCheck(Permanent):
    """The figures in which the coach declared metal, or the detector found it."""

    class Step(models.TextChoices):
        DECLARED = "declared", "The coach declared"
        DETECTED = "detected", "The detector found"

    sequence = SequenceField(shared_with=["inspections.Figure"])
    client_id = models.UUIDField(unique=True)
    entry = models.ForeignKey(Entry, models.PROTECT, related_name="metal_checks")
    step = models.CharField(max_length=10, choices=Step)
    figures = models.ManyToManyField(Figure, related_name="+")
    # Every figure that was asked about or put past the detector, with metal or without.
    covers = models.ManyToManyField(Figure, related_name="metal_checks")
    note = models.TextField(blank=True)
    inspector = models.ForeignKey(Person, models.PROTECT, related_name="+")

    class Meta:
        ordering = ["sequence", "id"]

    def __str__(self) -> str:
        figures = list(self.figures.select_related("team_figure"))
        metal = f"metal in {listed(figures)}" if figures else "no metal"
        return f"{self.get_step_display()} {metal}{self._scope()}. {self.note}".strip()

    def _scope(self) -> str:
        """Names the figures checked, unless they were the whole roster at the time."""
        roster = Figure.objects.filter(
            entry=self.entry_id, withdrawn=False, sequence__lte=self.sequence
        )
        if not roster.exclude(metal_checks=self).exists():
            return ""
        return f" (only {listed(self.covers.select_related('team_figure'))} checked)"
