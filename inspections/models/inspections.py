from django.db import models
from django.db.models import Q

from inspections.models.equipment import Equipment
from inspections.models.figures import Figure
from inspections.rules.catalogue import CHECKS
from inspections.rules.limits import Reading
from inspections.rules.verdicts import Act, Findings
from league.models import Edition, Person
from league.models.records import Permanent, choices
from league.models.sequences import SequenceField

Item = Figure | Equipment
ONE_ITEM = Q(figure__isnull=False, equipment=None) | Q(
    figure=None, equipment__isnull=False
)


def about(item: Item) -> dict[str, Item]:
    """The field by which an inspection or a waiver names its item."""
    return {"figure" if isinstance(item, Figure) else "equipment": item}


class Inspection(Permanent):
    """One record in an item's history. `Findings` explains its fields."""

    sequence = SequenceField(
        shared_with=["inspections.Figure", "inspections.ScaleCheck"]
    )
    # Made by the device that took the readings, so that sending them twice is safe.
    client_id = models.UUIDField(unique=True)
    figure = models.ForeignKey(
        Figure, models.PROTECT, null=True, related_name="inspections"
    )
    equipment = models.ForeignKey(
        Equipment, models.PROTECT, null=True, related_name="inspections"
    )
    edition = models.ForeignKey(Edition, models.PROTECT, related_name="+")
    inspector = models.ForeignKey(Person, models.PROTECT, related_name="+")
    # Set when it was copied from paper.
    typed_by = models.ForeignKey(Person, models.PROTECT, null=True, related_name="+")
    act = models.CharField(max_length=20, choices=choices(Act), default=Act.INSPECTED)
    # A list of {"rule", "value", "limit", "least"}, in thousandths of the rule's unit.
    readings = models.JSONField(default=list, blank=True)
    # Where its weight was taken. Empty means the main scale.
    scale = models.CharField(max_length=40, blank=True, default="")
    attested = models.BooleanField(default=False)
    faults = models.JSONField(default=list, blank=True)
    supersedes = models.JSONField(default=list, blank=True)
    undoes = models.UUIDField(null=True, blank=True)
    note = models.TextField(blank=True)

    class Meta:
        ordering = ["sequence", "id"]
        constraints = [
            models.CheckConstraint(condition=ONE_ITEM, name="inspection_of_one_item")
        ]

    def __str__(self) -> str:
        said = [str(reading) for reading in self.findings.readings]
        said += [CHECKS[rule].label for rule in self.faults]
        if self.attested:
            said.append(
                "All else in order" if said else "Visual and gauge checks in order"
            )
        if self.undoes:
            said.append("Took back an earlier entry")
        return " ".join([f"{sentence}." for sentence in said] + [self.note]).strip()

    @property
    def findings(self) -> Findings:
        return Findings(
            str(self.client_id),
            [Reading(**reading) for reading in self.readings],
            self.attested,
            self.faults,
            self.supersedes,
            str(self.undoes or ""),
            Act(self.act),
            self.note,
        )
