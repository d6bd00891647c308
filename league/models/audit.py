from django.db import models

from league.models.accounts import Account
from league.models.leagues import League
from league.models.people import Person
from league.models.records import Permanent
from league.models.sequences import SequenceField
from league.models.wording import Worded
from league.rules.phrases import NOBODY


class AuditEntry(Permanent, Worded):
    sequence = SequenceField()
    league = models.ForeignKey(League, models.CASCADE, related_name="audit")
    # The league or tournament in which it happened.
    scope_id = models.CharField(max_length=14)
    account = models.ForeignKey(Account, models.PROTECT, null=True, related_name="+")
    person = models.ForeignKey(Person, models.SET_NULL, null=True, related_name="+")
    # The account acted for a child.
    by_guardian = models.BooleanField(default=False)
    # Used when there is no person: for the operator, and in rows from format 1.
    old_actor_name = models.CharField(max_length=100, blank=True)
    action = models.CharField(max_length=40)
    subject_kind = models.CharField(max_length=40)
    subject_id = models.CharField(max_length=36)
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

    @property
    def actor_name(self) -> str:
        if self.person is None:
            return self.old_actor_name or NOBODY
        if self.by_guardian:
            return f"{self.account or 'A guardian'} for {self.person}"
        return str(self.person)
