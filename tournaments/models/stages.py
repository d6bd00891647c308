from typing import Self

from django.db import models
from django.db.models import Q
from django.urls import reverse

from league.models import Actor
from league.models.records import Record
from league.rules.access import Action
from tournaments.models.tournaments import Tournament


def published_or_draft_of(actor: Actor) -> Q:
    """Matches stages or games that are published where the caller can see, or are theirs to draw."""
    published = Q(published=True, tournament__in=Tournament.objects.visible_to(actor))
    return published | Q(tournament__in=Tournament.objects.where_may(actor, Action.DRAW))


class StageQuerySet(models.QuerySet["Stage"]):
    def visible_to(self, actor: Actor) -> Self:
        return self.filter(published_or_draft_of(actor)).select_related("tournament__league")


class Stage(Record):
    class Format(models.TextChoices):
        SINGLE_ELIMINATION = "single_elimination", "Single elimination"

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="stages")
    name = models.CharField(max_length=60)
    format = models.CharField(max_length=20, choices=Format)
    ties = models.BooleanField("a game may end level", default=False)
    published = models.BooleanField(default=False)

    objects = StageQuerySet.as_manager()

    class Meta:
        ordering = ["created_at", "id"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("tournament", args=[self.tournament_id])
