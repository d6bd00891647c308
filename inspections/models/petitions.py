from django.db import models

from league.models import Person
from league.models.records import Record
from league.models.sequences import SequenceField
from tournaments.models import Tournament


class Petition(Record):
    """A request for a waiver or a substance, which the committee's chair decides."""

    class Status(models.TextChoices):
        PENDING = "pending"
        GRANTED = "granted"
        REFUSED = "refused"
        WITHDRAWN = "withdrawn"
        REVOKED = "revoked"

    sequence = SequenceField()
    tournament = models.ForeignKey(
        Tournament, models.PROTECT, related_name="%(class)ss"
    )
    reason = models.TextField()
    requested_by = models.ForeignKey(Person, models.PROTECT, related_name="+")
    status = models.CharField(max_length=10, choices=Status, default=Status.PENDING)
    decision_reason = models.TextField(blank=True)
    conditions = models.TextField(blank=True)
    decided_by = models.ForeignKey(Person, models.PROTECT, null=True, related_name="+")
    decided_at = models.DateTimeField(null=True, blank=True)
    revocation_reason = models.TextField(blank=True)

    class Meta:
        abstract = True
        ordering = ["sequence", "id"]

    @property
    def noun(self) -> str:
        return self._meta.model_name or ""

    @property
    def parties(self) -> list[str | None]:
        return [self.requested_by_id]

    @property
    def live(self) -> bool:
        return self.status in (self.Status.PENDING, self.Status.GRANTED)

    @property
    def state(self) -> str:
        return self.status

    @property
    def awaits_decision(self) -> bool:
        return self.status == self.Status.PENDING
