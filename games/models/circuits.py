from typing import Self

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.urls import reverse

from league.models import Actor, League
from league.models.records import Record
from league.models.sequences import SequenceField
from tournaments.models import Tournament
from tournaments.rules.brackets.slots import MOST_ENTRANTS

MOST_POINTS = 9999
MOST_STOPS_COUNTED = 99


class CircuitQuerySet(models.QuerySet["Circuit"]):
    def visible_to(self, actor: Actor) -> Self:
        """Its name and points are open to all. Its stops and final may not be."""
        return self.select_related("league")


class Circuit(Record):
    """Events whose placings add up to one table. That table is never stored."""

    sequence = SequenceField()
    league = models.ForeignKey(League, models.CASCADE, related_name="circuits")
    name = models.CharField(max_length=100)
    # For first place, second place and so on.
    points = models.JSONField("points by place", default=list, blank=True)
    stops_counted = models.PositiveIntegerField(
        "best stops that count",
        null=True,
        blank=True,
        validators=[MinValueValidator(1), MaxValueValidator(MOST_STOPS_COUNTED)],
        help_text="With 3, only a coach's best three stops add up. "
        "With none, they all do.",
    )
    final = models.ForeignKey(
        Tournament, models.SET_NULL, null=True, blank=True, related_name="+"
    )
    places_by_points = models.PositiveIntegerField(
        "places in the final by points",
        default=0,
        validators=[MaxValueValidator(MOST_ENTRANTS)],
        help_text="For the coaches with the most points who did not win a place.",
    )

    objects = CircuitQuerySet.as_manager()
    found_with = ["league"]

    class Meta:
        ordering = ["-sequence", "id"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("circuit", args=[self.id])


class StopQuerySet(models.QuerySet["Stop"]):
    def visible_to(self, actor: Actor) -> Self:
        return self.filter(tournament__in=Tournament.objects.visible_to(actor))


class Stop(Record):
    circuit = models.ForeignKey(Circuit, models.CASCADE, related_name="stops")
    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="stops")
    earns_place = models.BooleanField(
        "its winner earns a place in the final", default=True
    )

    objects = StopQuerySet.as_manager()
    found_with = ["circuit__league", "tournament"]

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(fields=["circuit", "tournament"], name="stop_once")
        ]

    def __str__(self) -> str:
        return str(self.tournament)
