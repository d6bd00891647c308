from django.db import models

from league.models.records import Record
from league.models.sequences import SequenceField
from tournaments.models import Entry


class QueuePlace(Record):
    """A team that is waiting to be inspected, or has been called to the scale."""

    sequence = SequenceField()
    entry = models.OneToOneField(Entry, models.CASCADE, related_name="queue_place")
    called = models.BooleanField(default=False)

    class Meta:
        ordering = ["sequence", "id"]

    def __str__(self) -> str:
        return f"{self.entry} in line"
