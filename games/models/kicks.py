from typing import Self

from django.db import models
from django.urls import reverse

from games.models.sheets import ScoreSheet
from games.rules.online.kick_charts import HELP, Charts, read_charts
from league.models import Actor, Person
from league.models.records import Permanent, choices
from league.models.sequences import SequenceField
from tournaments.models import Match, Tournament
from tournaments.rules.outcomes import Side


class KickCharts(Permanent):
    """One version of a tournament's charts, as typed. A kick keeps the one it used."""

    sequence = SequenceField()
    tournament = models.ForeignKey(
        Tournament, models.CASCADE, related_name="kick_charts"
    )
    source = models.CharField("where they come from", max_length=200)
    kickoff = models.TextField()
    long_gain = models.TextField()
    field_goal = models.TextField()
    extra_point = models.TextField()

    class Meta:
        ordering = ["sequence", "id"]

    def __str__(self) -> str:
        return self.source

    def get_absolute_url(self) -> str:
        return reverse("kick_charts", args=[self.tournament_id])

    @property
    def texts(self) -> dict[str, str]:
        return {chart: getattr(self, chart) for chart in HELP}

    @property
    def charts(self) -> Charts:
        return read_charts(self.texts)


class KickQuerySet(models.QuerySet["Kick"]):
    def visible_to(self, actor: Actor) -> Self:
        return self.filter(
            sheet__match__in=Match.objects.visible_to(actor).values("id")
        )


class Kick(Permanent):
    """A roll of the dice and what came of it."""

    class Kind(models.TextChoices):
        KICKOFF = "kickoff", "Kickoff"
        FIELD_GOAL = "field_goal", "Field goal"
        EXTRA_POINT = "extra_point", "Extra point"
        PUNT = "punt", "Punt"

    sheet = models.ForeignKey(ScoreSheet, models.CASCADE, related_name="kicks")
    number = models.PositiveIntegerField()
    kind = models.CharField(max_length=12, choices=Kind)
    side = models.CharField(max_length=7, choices=choices(Side))
    terms = models.JSONField()
    charts = models.ForeignKey(KickCharts, models.PROTECT, related_name="+")
    rolls = models.JSONField()
    steps = models.JSONField()
    interpreted = models.BooleanField()
    author = models.ForeignKey(Person, models.PROTECT, related_name="+")

    objects = KickQuerySet.as_manager()

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["sheet", "number"], name="kick_once")
        ]

    def __str__(self) -> str:
        return f"Kick {self.number}"

    def get_absolute_url(self) -> str:
        return reverse("kicks", args=[self.sheet.match_id])

    def event_id(self, place: int) -> str:
        """The id on the sheet of each event that it wrote."""
        return f"{self.id}:{place}"

    @staticmethod
    def wrote(event_id: str) -> bool:
        """A device's ids are UUIDs, which have no colon."""
        return ":" in event_id
