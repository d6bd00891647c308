from typing import Self

from django.db import models
from django.urls import reverse

from inspections.models import Figure
from league.models import Actor, League, Person
from league.models.records import Record
from league.models.sequences import SequenceField
from tournaments.models import Entry, Tournament


class AwardQuerySet(models.QuerySet["Award"]):
    def visible_to(self, actor: Actor) -> Self:
        return self.select_related("league")


class Award(Record):
    """An award that a league has named, and can give at any of its events."""

    class Recipient(models.TextChoices):
        COACH = "coach", "A coach"
        TEAM = "team", "A team"
        FIGURE = "figure", "A player (one figure)"

    sequence = SequenceField()
    league = models.ForeignKey(League, models.CASCADE, related_name="awards")
    name = models.CharField(max_length=100)
    goes_to = models.CharField("it goes to", max_length=10, choices=Recipient)

    objects = AwardQuerySet.as_manager()
    found_with = ["league"]

    class Meta:
        ordering = ["sequence", "id"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("league_honors", args=[self.league_id])


class AwardWinnerQuerySet(models.QuerySet["AwardWinner"]):
    def visible_to(self, actor: Actor) -> Self:
        return self.filter(tournament__in=Tournament.objects.visible_to(actor))


class AwardWinner(Record):
    """An award as it was given at one event. Several winners may share it."""

    sequence = SequenceField()
    award = models.ForeignKey(Award, models.PROTECT, related_name="winners")
    tournament = models.ForeignKey(
        Tournament, models.CASCADE, related_name="award_winners"
    )
    # The winning team, or that of the winning coach or figure.
    entry = models.ForeignKey(Entry, models.CASCADE, related_name="awards")
    # A coach's own award stays theirs if the team is handed to someone else.
    coach = models.ForeignKey(
        Person, models.PROTECT, null=True, blank=True, related_name="awards"
    )
    figure = models.ForeignKey(
        Figure, models.CASCADE, null=True, blank=True, related_name="+"
    )
    note = models.CharField("what it is for", max_length=200, blank=True)

    objects = AwardWinnerQuerySet.as_manager()
    found_with = ["tournament__league", "award", "entry"]
    record_kind = "award_winner"

    class Meta:
        ordering = ["sequence", "id"]

    def __str__(self) -> str:
        return f"{self.award} at {self.tournament}"

    def get_absolute_url(self) -> str:
        return reverse("honors", args=[self.tournament_id])
