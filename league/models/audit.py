from django.db import models

from league.models.accounts import Account
from league.models.leagues import League
from league.models.records import Permanent
from league.models.sequences import SequenceField


class AuditEntry(Permanent):
    sequence = SequenceField()
    league = models.ForeignKey(League, models.CASCADE, related_name="audit")
    # The league or tournament in which it happened.
    scope_id = models.CharField(max_length=14)
    account = models.ForeignKey(Account, models.PROTECT, null=True, related_name="+")
    actor_name = models.CharField(max_length=100)
    action = models.CharField(max_length=40)
    subject_kind = models.CharField(max_length=40)
    subject_id = models.CharField(max_length=36)
    text = models.TextField()
    # Decided by someone with a stake in it, under the small-club exception.
    own_case = models.BooleanField(default=False)

    class Meta:
        ordering = ["-sequence", "id"]
        indexes = [
            models.Index(fields=["league", "-sequence"]),
            models.Index(fields=["scope_id", "-sequence"]),
        ]

    def __str__(self) -> str:
        return f"{self.actor_name}: {self.text}"
