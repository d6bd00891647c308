from datetime import datetime
from functools import cached_property
from typing import Self

from django.db import models
from django.urls import reverse
from django.utils import timezone

from league.models.leagues import League
from league.models.people import Actor
from league.models.records import Permanent, choices
from league.rules.rulebook import Base, Rulebook
from league.rules.rulebook.amendments import Amendment, differences


class EditionQuerySet(models.QuerySet["Edition"]):
    def visible_to(self, actor: Actor) -> Self:
        return self.select_related("league")

    def newest(self, base: str) -> "Edition":
        """It may not be in force yet."""
        return self.filter(base=base, canceled_at=None).latest("number")


class Edition(Permanent):
    """One version of a league's rulebook."""

    league = models.ForeignKey(League, models.CASCADE, related_name="editions")
    base = models.CharField(max_length=20, choices=choices(Base))
    number = models.PositiveIntegerField()
    values = models.JSONField()
    # A first edition has neither.
    previous = models.ForeignKey("self", models.PROTECT, null=True, related_name="+")
    starts_at = models.DateTimeField(null=True)
    # It was called off before it began. It stays on record, for any reading that was
    # taken under it.
    canceled_at = models.DateTimeField(null=True)

    objects = EditionQuerySet.as_manager()

    class Meta:
        ordering = ["base", "number"]
        constraints = [
            models.UniqueConstraint(
                fields=["league", "base", "number"], name="edition_once"
            )
        ]

    def __str__(self) -> str:
        return f"{Base(self.base).label} rules, edition {self.number}"

    def get_absolute_url(self) -> str:
        return reverse("edition", args=[self.id])

    @cached_property
    def rules(self) -> Rulebook:
        # A setting that is newer than this edition has its built-in value.
        return Rulebook.built_in(Base(self.base)).amended(self.values)

    @property
    def amendments(self) -> list[Amendment]:
        return differences(self.previous.rules, self.rules) if self.previous else []

    @property
    def is_to_come(self) -> bool:
        return not self.canceled_at and not self.begun_by(timezone.now())

    def begun_by(self, moment: datetime) -> bool:
        if self.canceled_at:
            return False
        # One that was adopted to begin at once stays begun, even if the clock is then
        # set back.
        return self.starts_at is None or self.starts_at <= max(moment, self.created_at)

    def at(self, moment: datetime) -> "Edition":
        """This edition, or if it had not begun by then, the earlier one that had."""
        if self.begun_by(moment) or not self.previous:
            return self
        return self.previous.at(moment)

    def back_to(self, number: int) -> "Edition":
        """This edition, or the earlier one with that number."""
        if self.number <= number or not self.previous:
            return self
        return self.previous.back_to(number)
