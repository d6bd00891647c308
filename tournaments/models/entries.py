from collections.abc import Iterable
from functools import cached_property
from typing import Self

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.db.models import F, prefetch_related_objects
from django.urls import reverse

from league.models import Actor, Person, Team
from league.models.records import Record
from league.models.sequences import SequenceField
from league.rules.access import Action
from league.rules.looks import Look
from league.rules.phrases import Phrase, say
from tournaments.models.tournaments import Tournament


class EntryQuerySet(models.QuerySet["Entry"]):
    def visible_to(self, actor: Actor) -> Self:
        visible = self.filter(tournament__in=Tournament.objects.visible_to(actor))
        return visible.select_related(
            "coach", "tournament__league", "tournament__edition"
        )

    def playing(self) -> Self:
        return self.filter(status=Entry.Status.ENTERED)


class Entry(Record):
    """A team in one tournament."""

    class Status(models.TextChoices):
        ENTERED = "entered"
        WAITING = "waiting", "Waiting list"
        WITHDRAWN = "withdrawn"

    sequence = SequenceField()
    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="entries")
    team = models.ForeignKey(Team, models.PROTECT, related_name="entries")
    name = models.CharField("team name", max_length=100)
    coach = models.ForeignKey(
        Person, models.PROTECT, null=True, blank=True, related_name="entries"
    )
    seed = models.PositiveIntegerField(
        null=True,
        blank=True,
        validators=[MinValueValidator(1), MaxValueValidator(9999)],
    )
    division = models.CharField(max_length=50, blank=True)
    conference = models.CharField(max_length=50, blank=True)
    status = models.CharField(max_length=10, choices=Status, default=Status.ENTERED)
    checked_in = models.BooleanField(default=False)
    # Where it finished, once the last stage is decided.
    placing = models.PositiveIntegerField(null=True, blank=True)

    objects = EntryQuerySet.as_manager()
    found_with = ["tournament__league"]
    usually_public = True

    class Meta:
        verbose_name = "team"
        # Seed order: unseeded teams follow in the order that they entered.
        ordering = [F("seed").asc(nulls_last=True), "sequence", "id"]
        constraints = [
            models.UniqueConstraint(
                fields=["tournament", "name"], name="entry_name_once"
            )
        ]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("entry", args=[self.id])

    @property
    def parties(self) -> list[str | None]:
        return [self.coach_id]

    @cached_property
    def look(self) -> Look:
        """For a list of entries, call `read_looks` first."""
        return self.team.look_as(self.name)


def read_looks(entries: Iterable[Entry | None]) -> None:
    """Reads the entries' lasting teams in one query."""
    prefetch_related_objects([entry for entry in entries if entry], "team")


class KeptApartQuerySet(models.QuerySet["KeptApart"]):
    def visible_to(self, actor: Actor) -> Self:
        return self.filter(
            tournament__in=Tournament.objects.where_may(actor, Action.DRAW)
        )

    def pairs(self) -> list[tuple[str, str]]:
        return list(self.values_list("one", "other"))


class KeptApart(Record):
    """Two teams that should meet as late as possible, such as a family's."""

    sequence = SequenceField()
    tournament = models.ForeignKey(
        Tournament, models.CASCADE, related_name="kept_apart"
    )
    one = models.ForeignKey(Entry, models.CASCADE, related_name="+")
    other = models.ForeignKey(Entry, models.CASCADE, related_name="+")

    objects = KeptApartQuerySet.as_manager()

    class Meta:
        verbose_name = "pair of teams"
        ordering = ["sequence", "id"]

    def __str__(self) -> str:
        return f"{self.one} and {self.other}"

    @property
    def phrase(self) -> Phrase:
        return say("pairing.teams", one=self.one, other=self.other)
