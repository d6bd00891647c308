from typing import Self

from django.db import models
from django.db.models import Q
from django.urls import reverse

from league.models import Actor, League, Person
from league.models.records import Record
from league.models.sequences import SequenceField
from league.rules.rulebook.amendments import Amendment
from tournaments.models.stages import Stage
from tournaments.models.tournaments import Tournament


class AnnouncementQuerySet(models.QuerySet["Announcement"]):
    def visible_to(self, actor: Actor) -> Self:
        seen = Q(tournament=None) | Q(
            tournament__in=Tournament.objects.visible_to(actor)
        )
        return self.filter(seen).select_related("author", "stage", "tournament")


class Announcement(Record):
    """News can be edited.

    The other kinds stay as posted, since coaches rely on them.
    """

    class Kind(models.TextChoices):
        NEWS = "news", "News"
        CLARIFICATION = "clarification", "Event rule"
        EQUIPMENT = "equipment", "Equipment supplied"
        AREA = "area", "Playing area"
        EXCEPTION = "exception", "Exception"
        EDITION = "edition", "New edition"

    sequence = SequenceField()
    league = models.ForeignKey(League, models.CASCADE, related_name="announcements")
    # None for news of the whole league.
    tournament = models.ForeignKey(
        Tournament, models.CASCADE, null=True, related_name="announcements"
    )
    kind = models.CharField(max_length=15, choices=Kind)
    title = models.CharField("headline", max_length=120, blank=True)
    text = models.TextField()
    edited_at = models.DateTimeField(null=True, blank=True)
    author = models.ForeignKey(Person, models.PROTECT, related_name="+")
    # For an exception: its stage, if it has one, and a list of {"key", "old", "new"}.
    stage = models.ForeignKey(Stage, models.CASCADE, null=True, related_name="+")
    changes = models.JSONField(default=list, blank=True)

    objects = AnnouncementQuerySet.as_manager()

    class Meta:
        ordering = ["-sequence", "id"]

    def __str__(self) -> str:
        heading = self.get_kind_display() + (f" for {self.stage}" if self.stage else "")
        changes = [f"{change}." for change in self.amendments]
        return " ".join([f"{self.title or heading}:", *changes, self.text])

    def get_absolute_url(self) -> str:
        if self.is_news:
            return reverse("news_item", args=[self.id])
        return reverse("announcements", args=[self.tournament_id])

    @property
    def is_news(self) -> bool:
        return self.kind == self.Kind.NEWS

    @property
    def amendments(self) -> list[Amendment]:
        return [Amendment(**change) for change in self.changes]
