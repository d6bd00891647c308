from typing import Self

from django.db import models
from django.urls import reverse

from league.models import Actor, Person
from league.models.records import Permanent
from league.models.sequences import SequenceField
from league.rules.rulebook.amendments import Amendment
from tournaments.models.stages import Stage
from tournaments.models.tournaments import Tournament


class AnnouncementQuerySet(models.QuerySet["Announcement"]):
    def visible_to(self, actor: Actor) -> Self:
        return self.filter(
            tournament__in=Tournament.objects.visible_to(actor)
        ).select_related("author", "stage")


class Announcement(Permanent):
    """Dated and never edited, since coaches rely on it. A later one corrects it."""

    class Kind(models.TextChoices):
        NEWS = "news", "Announcement"
        CLARIFICATION = "clarification", "Event rule"
        EQUIPMENT = "equipment", "Equipment supplied"
        AREA = "area", "Playing area"
        EXCEPTION = "exception", "Exception"
        EDITION = "edition", "New edition"

    sequence = SequenceField()
    tournament = models.ForeignKey(
        Tournament, models.CASCADE, related_name="announcements"
    )
    kind = models.CharField(max_length=15, choices=Kind)
    text = models.TextField()
    author = models.ForeignKey(Person, models.PROTECT, related_name="+")
    # For an exception: its stage, if it has one, and a list of {"key", "old", "new"}.
    stage = models.ForeignKey(Stage, models.CASCADE, null=True, related_name="+")
    changes = models.JSONField(default=list, blank=True)

    objects = AnnouncementQuerySet.as_manager()

    class Meta:
        ordering = ["-sequence", "id"]

    def __str__(self) -> str:
        heading = self.get_kind_display() + (f" for {self.stage}" if self.stage else "")
        return " ".join(
            [f"{heading}:", *(f"{change}." for change in self.amendments), self.text]
        )

    def get_absolute_url(self) -> str:
        return reverse("announcements", args=[self.tournament_id])

    @property
    def amendments(self) -> list[Amendment]:
        return [Amendment(**change) for change in self.changes]
