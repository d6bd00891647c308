from typing import Self

from django.db import models
from django.db.models import Q
from django.urls import reverse

from inspections.rules.catalogue import Gear
from inspections.rules.verdicts import Status, Verdict, verdict
from league.models import Actor
from league.models.records import Record, choices
from league.models.sequences import SequenceField
from league.rules.access import Action
from league.rules.phrases import Phrase, say
from tournaments.models import Board, Entry, Tournament


class EquipmentQuerySet(models.QuerySet["Equipment"]):
    def visible_to(self, actor: Actor) -> Self:
        staffed = Tournament.objects.where_may(actor, Action.SEE_RECORDS)
        return self.filter(
            actor.inside(),
            Q(entry__coach__in=actor.people()) | Q(tournament__in=staffed),
        )

    def with_history(self) -> Self:
        return self.select_related("entry", "board").prefetch_related(
            "inspections", "waivers"
        )


class Equipment(Record):
    """Anything but a figure that is inspected for a tournament."""

    sequence = SequenceField()
    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="equipment")
    kind = models.CharField(max_length=10, choices=choices(Gear))
    name = models.CharField(max_length=60)
    # The team that brought it, unless the event supplies it.
    entry = models.ForeignKey(
        Entry, models.PROTECT, null=True, blank=True, related_name="equipment"
    )
    # The place in the schedule that is out of service while this fails.
    board = models.ForeignKey(
        Board, models.SET_NULL, null=True, blank=True, related_name="equipment"
    )
    withdrawn = models.BooleanField(default=False)

    objects = EquipmentQuerySet.as_manager()
    found_with = ["tournament__league", "entry"]

    class Meta:
        verbose_name = "piece of equipment"
        ordering = ["sequence", "id"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("equipment", args=[self.id])

    @property
    def title(self) -> str:
        return f"{self} of {self.entry}" if self.entry else self.name

    @property
    def phrase(self) -> Phrase:
        """Its `title`, for an audit line or a notice."""
        if self.entry is None:
            return super().phrase
        return say("item.of_team", item=super().phrase, team=self.entry)

    @property
    def parties(self) -> list[str | None]:
        return self.entry.parties if self.entry else []

    @property
    def sort(self) -> Gear:
        return Gear(self.kind)

    @property
    def verdict(self) -> Verdict:
        return Verdict(Status.WITHDRAWN) if self.withdrawn else self.standing

    @property
    def standing(self) -> Verdict:
        """What its history says, whether or not it is in use."""
        allowances = [waiver.allowance for waiver in self.waivers.all() if waiver.live]
        return verdict(
            self.sort,
            [record.findings for record in self.inspections.all()],
            allowances,
        )
