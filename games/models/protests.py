from typing import Self

from django.db import models
from django.db.models import Q
from django.urls import reverse

from league.models import Actor, League, Person
from league.models.records import Permanent
from league.rules.access import Action
from tournaments.models import Entry, Match, Result, Tournament


class ProtestQuerySet(models.QuerySet["Protest"]):
    def visible_to(self, actor: Actor) -> Self:
        own = Q(home__coach__in=actor.people()) | Q(visitor__coach__in=actor.people())
        staffed = Q(match__tournament__in=Tournament.objects.where_may(actor, Action.SEE_RECORDS))
        return self.filter(own | staffed).with_details()

    def with_details(self) -> Self:
        return self.select_related("match", "home", "visitor", "filed_by").prefetch_related("rulings")

    def open(self) -> Self:
        return self.filter(rulings=None)


class Protest(Permanent):
    match = models.ForeignKey(Match, models.PROTECT, related_name="protests")
    # The teams at the time. A later correction may put others in the match.
    home = models.ForeignKey(Entry, models.PROTECT, related_name="+")
    visitor = models.ForeignKey(Entry, models.PROTECT, related_name="+")
    filed_by = models.ForeignKey(Person, models.PROTECT, related_name="+")
    text = models.TextField()

    objects = ProtestQuerySet.as_manager()

    class Meta:
        ordering = ["created_at", "id"]

    def __str__(self) -> str:
        return f"Protest of {self.match.label} ({self.home} v {self.visitor})"

    def get_absolute_url(self) -> str:
        return reverse("protest", args=[self.id])

    @property
    def parties(self) -> list[str | None]:
        return [self.home.coach_id, self.visitor.coach_id]

    @property
    def ruling(self) -> "Ruling | None":
        """The one in force."""
        return max(self.rulings.all(), key=lambda ruling: ruling.number, default=None)


class Ruling(Permanent):
    """Final, and never edited: a slip is put right by a further ruling that supersedes it."""

    class Remedy(models.TextChoices):
        STANDS = "stands", "The result stands"
        AMEND_SCORE = "amend_score", "The score is amended"
        FORFEIT = "forfeit", "The game is forfeited"
        REPLAY = "replay", "The game is replayed"

    league = models.ForeignKey(League, models.CASCADE, related_name="rulings")
    number = models.PositiveIntegerField()
    protest = models.ForeignKey(Protest, models.PROTECT, related_name="rulings")
    supersedes = models.OneToOneField("self", models.PROTECT, null=True, related_name="superseded_by")
    ruled_by = models.ForeignKey(Person, models.PROTECT, related_name="+")
    reason = models.TextField()
    remedy = models.CharField(max_length=20, choices=Remedy)
    # The result that the ruling made or upheld. Only another ruling may change it.
    result = models.ForeignKey(Result, models.PROTECT, null=True, related_name="rulings")

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["league", "number"], name="ruling_number_once")]

    def __str__(self) -> str:
        return f"Ruling {self.number}"

    def get_absolute_url(self) -> str:
        return reverse("protest", args=[self.protest_id])

    @property
    def summary(self) -> str:
        return f"{self.get_remedy_display()}: {self.result}" if self.result else self.get_remedy_display()
