"""What the desk writes down about a team. Boardtime moves no money."""

from typing import Self

from django.db import models
from django.db.models import Q

from league.models import Actor, Person
from league.models.records import Record
from league.models.sequences import SequenceField
from league.rules.access import Action
from tournaments.models.entries import Entry
from tournaments.models.tournaments import Tournament
from tournaments.rules.fees import dollars


class PaymentQuerySet(models.QuerySet["Payment"]):
    def visible_to(self, actor: Actor) -> Self:
        staffed = Tournament.objects.where_may(actor, Action.SEE_RECORDS)
        return self.filter(
            actor.inside("entry__tournament"),
            Q(entry__coach__in=actor.people()) | Q(entry__tournament__in=staffed),
        )


class Payment(Record):
    sequence = SequenceField()
    # Made by a program, so that sending it twice is safe.
    client_id = models.UUIDField(unique=True, null=True, blank=True)
    entry = models.ForeignKey(Entry, models.CASCADE, related_name="payments")
    # A refund is negative.
    amount = models.DecimalField(max_digits=7, decimal_places=2)
    # Whether it completed the fee of the time, which is what a sheet's "yes" means.
    completes_fee = models.BooleanField(default=False)
    recorded_by = models.ForeignKey(Person, models.PROTECT, related_name="+")

    objects = PaymentQuerySet.as_manager()
    found_with = ["entry__tournament__league"]

    class Meta:
        ordering = ["sequence", "id"]

    def __str__(self) -> str:
        kind = "refund" if self.amount < 0 else "payment"
        return f"{kind} of {dollars(abs(self.amount))}"

    @property
    def tournament(self) -> Tournament:
        return self.entry.tournament


class DeskNote(Record):
    """Apart from the entry, which its coach and the public can read."""

    entry = models.OneToOneField(Entry, models.CASCADE, related_name="desk_note")
    text = models.CharField("note", max_length=500)

    def __str__(self) -> str:
        return self.text
