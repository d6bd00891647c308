"""Shared tablets, and the PINs by which officials take turns at them."""

from datetime import timedelta
from typing import Self

from django.db import models
from django.urls import reverse
from django.utils import timezone

from inspections.models.phrases import naming_records
from league.models import Actor, Person
from league.models.records import Record, Secret
from league.models.sequences import SequenceField
from league.rules.access import Action
from league.rules.phrases import Phrase
from tournaments.models import Entry, Tournament

SHIFT_LASTS = timedelta(hours=24)


class TabletQuerySet(models.QuerySet["Tablet"]):
    def visible_to(self, actor: Actor) -> Self:
        return self.filter(
            tournament__in=Tournament.objects.where_may(actor, Action.PAIR_TABLET)
        )


class Tablet(Secret):
    """Its token is the pairing link, and then one that only the tablet holds."""

    class Status(models.TextChoices):
        WAITING = "waiting", "Not paired yet"
        PAIRED = "paired"
        REVOKED = "revoked"

    sequence = SequenceField()
    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="tablets")
    name = models.CharField(max_length=40)
    status = models.CharField(max_length=10, choices=Status, default=Status.WAITING)
    heard_at = models.DateTimeField(null=True, blank=True)

    objects = TabletQuerySet.as_manager()

    class Meta:
        ordering = ["sequence", "id"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("tablets", args=[self.tournament_id])

    @property
    def revoked(self) -> bool:
        return self.status == self.Status.REVOKED


class Pin(Record):
    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="pins")
    person = models.ForeignKey(Person, models.CASCADE, related_name="+")
    hashed = models.CharField(max_length=200)
    wrong_tries = models.PositiveIntegerField(default=0)
    locked_until = models.DateTimeField(null=True)

    class Meta:
        ordering = ["person__name", "id"]
        constraints = [
            models.UniqueConstraint(fields=["tournament", "person"], name="pin_once")
        ]

    def __str__(self) -> str:
        return f"PIN of {self.person}"


class Shift(Secret):
    """The token that a right PIN earns. Queued work carries it, to name its author."""

    tablet = models.ForeignKey(Tablet, models.CASCADE, related_name="shifts")
    person = models.ForeignKey(Person, models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return f"{self.person} at {self.tablet}"

    @classmethod
    def current(cls, token: str) -> Self | None:
        shift = cls.opened_by(token, "tablet", "person")
        return (
            shift if shift and shift.created_at > timezone.now() - SHIFT_LASTS else None
        )

    @property
    def actor(self) -> Actor:
        return Actor(guest=self.person, only_in=self.tablet.tournament_id)


class HeldUploadQuerySet(models.QuerySet["HeldUpload"]):
    def visible_to(self, actor: Actor) -> Self:
        return self.filter(
            entry__tournament__in=Tournament.objects.where_may(
                actor, Action.REVIEW_UPLOAD
            )
        )

    def waiting(self) -> Self:
        return self.filter(accepted=None).select_related("tablet", "person", "entry")


class HeldUpload(Record):
    """What a revoked tablet sent. It counts only if the director accepts it."""

    sequence = SequenceField()
    client_id = models.UUIDField(unique=True)
    tablet = models.ForeignKey(Tablet, models.CASCADE, related_name="held_uploads")
    person = models.ForeignKey(Person, models.PROTECT, related_name="+")
    entry = models.ForeignKey(Entry, models.PROTECT, related_name="+")
    observation = models.JSONField()
    summary = models.TextField()
    accepted = models.BooleanField(null=True)

    objects = HeldUploadQuerySet.as_manager()

    class Meta:
        ordering = ["sequence", "id"]

    def __str__(self) -> str:
        return self.summary

    @property
    def phrase(self) -> Phrase:
        return naming_records(self.summary, [self.entry])
