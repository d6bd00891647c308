from functools import cached_property
from typing import Self

from django.db import models
from django.urls import reverse

from league.models.leagues import League
from league.models.people import Actor
from league.models.records import Permanent, choices
from league.rules.rulebook import Base, Rulebook


class EditionQuerySet(models.QuerySet["Edition"]):
    def visible_to(self, actor: Actor) -> Self:
        return self.select_related("league")


class Edition(Permanent):
    """One version of a league's rulebook."""

    league = models.ForeignKey(League, models.CASCADE, related_name="editions")
    base = models.CharField(max_length=20, choices=choices(Base))
    number = models.PositiveIntegerField()
    values = models.JSONField()

    objects = EditionQuerySet.as_manager()

    class Meta:
        ordering = ["base", "number"]
        constraints = [models.UniqueConstraint(fields=["league", "base", "number"], name="edition_once")]

    def __str__(self) -> str:
        return f"{Base(self.base).label} rules, edition {self.number}"

    def get_absolute_url(self) -> str:
        return reverse("edition", args=[self.id])

    @cached_property
    def rules(self) -> Rulebook:
        # A setting that is newer than this edition has its built-in value.
        return Rulebook.built_in(Base(self.base)).amended(self.values)
