from typing import Self

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.urls import reverse

from league.models.leagues import League
from league.models.people import Actor
from league.models.records import Record


class PastChampionQuerySet(models.QuerySet["PastChampion"]):
    def visible_to(self, actor: Actor) -> Self:
        return self.select_related("league")


class PastChampion(Record):
    """A title that was won before the league kept its games here."""

    league = models.ForeignKey(League, models.CASCADE, related_name="past_champions")
    # Electric Football was first sold in the late 1940s.
    year = models.PositiveIntegerField(
        validators=[MinValueValidator(1940), MaxValueValidator(2200)]
    )
    event = models.CharField("season or tournament", max_length=100, blank=True)
    team = models.CharField("winning team", max_length=100)
    coach = models.CharField(max_length=100, blank=True)

    objects = PastChampionQuerySet.as_manager()
    record_kind = "past_champion"

    class Meta:
        ordering = ["-year", "event", "id"]

    def __str__(self) -> str:
        return f"{self.team}, champion of {self.event or self.year}"

    def get_absolute_url(self) -> str:
        return reverse("champions", args=[self.league_id])
