from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from rest_framework import serializers

from boardtime.api.routing import Routes
from boardtime.api.serializers import Body, Ref, Reply, prose
from inspections.models import Figure, Inspection, MetalCheck
from inspections.queries.queue import Progress, team_progress
from inspections.rules.catalogue import CHECKS, MEASURES
from inspections.services.station import queue, rechecks
from inspections.services.station.inspections import inspect_figure, inspect_tray
from inspections.services.station.metal import record_metal
from league.errors import Invalid
from league.models import Actor, Person
from league.queries.access import authorize
from league.rules.access import Action
from tournaments.models import Entry, Tournament
from tournaments.rules.brackets.slots import MOST_ENTRANTS

route = Routes("Inspections")


def readings_field() -> serializers.DictField:
    return serializers.DictField(
        child=serializers.CharField(), default=dict, help_text=", ".join(MEASURES)
    )


class SentOnce(Body):
    id = serializers.UUIDField(
        help_text="Made by the client. Sent again, it counts once."
    )


class InspectionBody(SentOnce):
    readings = readings_field()
    attested = serializers.BooleanField(
        default=False, help_text="The official found all else in order."
    )
    faults = serializers.ListField(
        child=serializers.ChoiceField(list(CHECKS)), default=list
    )
    note = prose(default="", allow_blank=True)
    supersedes = serializers.ListField(
        child=serializers.UUIDField(),
        required=False,
        max_length=1000,
        help_text="The item's inspections that the sender knew of. By default, all that are on record.",
    )
    undoes = serializers.UUIDField(
        required=False, help_text="Takes back the inspection with this id."
    )


class TrayRow(Body):
    figure = Ref(Figure)
    readings = readings_field()


class TrayBody(SentOnce):
    figures = serializers.ListField(child=TrayRow(), max_length=200)
    attested = serializers.BooleanField(default=False)
    inspector = Ref(
        Person,
        required=False,
        help_text="Who inspected, if the caller copies from paper.",
    )


class MetalBody(SentOnce):
    step = serializers.ChoiceField(MetalCheck.Step.choices)
    figures = serializers.ListField(
        child=serializers.CharField(), default=list, max_length=200
    )
    note = prose(
        default="", allow_blank=True, help_text="What the declared metal is, and where."
    )
    covers = serializers.ListField(
        child=serializers.CharField(),
        required=False,
        allow_empty=False,
        max_length=200,
        help_text="The figures that were checked, with metal or without. By default, the whole roster.",
    )
    knew_of = serializers.ListField(
        child=serializers.UUIDField(),
        required=False,
        max_length=5000,
        help_text="The figures' inspections that the sender knew of. By default, all that are on record. "
        "The check does not count for a figure whose recall is missing from these.",
    )


class InspectionReply(Reply):
    id = serializers.UUIDField(source="client_id")
    readings = serializers.SerializerMethodField()
    failures = serializers.SerializerMethodField()

    class Meta:
        model = Inspection
        fields = [
            *(
                "id",
                "figure",
                "equipment",
                "created_at",
                "inspector",
                "typed_by",
                "edition",
                "act",
            ),
            *(
                "readings",
                "attested",
                "faults",
                "failures",
                "note",
                "supersedes",
                "undoes",
            ),
        ]

    def get_readings(self, inspection: Inspection) -> dict[str, str]:
        return {
            reading.rule: reading.decimal for reading in inspection.findings.readings
        }

    def get_failures(self, inspection: Inspection) -> list[str]:
        return [
            str(reading) for reading in inspection.findings.readings if reading.failed
        ]


class MetalReply(Reply):
    id = serializers.UUIDField(source="client_id")

    class Meta:
        model = MetalCheck
        fields = [
            "id",
            "entry",
            "created_at",
            "inspector",
            "step",
            "figures",
            "covers",
            "note",
        ]


class ProgressReply(Body):
    entry = serializers.CharField(source="entry.id")
    name = serializers.CharField(source="entry.name")
    figures = serializers.IntegerField()
    eligible = serializers.IntegerField()
    cleared = serializers.BooleanField()
    place = serializers.IntegerField(allow_null=True, help_text="In the queue, from 1.")
    called = serializers.BooleanField()
    kickoff = serializers.DateTimeField(
        allow_null=True, help_text="Its next game, which orders the queue."
    )


@route("GET figures/<figure>/inspections/", reply=[InspectionReply])
def list_inspections(actor: Actor, figure: Figure) -> QuerySet[Inspection]:
    return figure.inspections.all()


@route("POST figures/<figure>/inspections/", InspectionBody, InspectionReply)
def record_inspection(
    actor: Actor, figure: Figure, id: UUID, **found: Any
) -> Inspection:
    return inspect_figure(actor, figure, id, **found)


@route("POST entries/<entry>/inspections/", TrayBody, [InspectionReply])
def record_tray(
    actor: Actor, entry: Entry, id: UUID, figures: list[Any], **rest: Any
) -> list[Inspection]:
    """A whole team in one step, all or nothing."""
    readings = {row["figure"]: row["readings"] for row in figures}
    if len(readings) < len(figures):
        raise Invalid("A figure is listed twice.", "figures")
    return inspect_tray(actor, entry, id, readings, **rest)


@route("GET entries/<entry>/metal-checks/", reply=[MetalReply])
def list_metal_checks(actor: Actor, entry: Entry) -> QuerySet[MetalCheck]:
    authorize(actor, Action.SEE_RECORDS, entry.tournament, entry.parties)
    return entry.metal_checks.prefetch_related("figures", "covers")


@route("POST entries/<entry>/metal-checks/", MetalBody, MetalReply)
def record_metal_check(
    actor: Actor, entry: Entry, id: UUID, **found: Any
) -> MetalCheck:
    """The coach's declaration must come before the detector's result."""
    return record_metal(actor, entry, id, **found)


@route("GET tournaments/<tournament>/inspection/", reply=[ProgressReply])
def get_inspection_progress(actor: Actor, tournament: Tournament) -> list[Progress]:
    return team_progress(tournament)


class RecallBody(Body):
    note = prose()
    entries = serializers.ListField(
        child=Ref(Entry),
        required=False,
        max_length=MOST_ENTRANTS,
        help_text="Without it, every team that has a game left.",
    )


@route(
    "POST tournaments/<tournament>/inspection/recall/", RecallBody, [ProgressReply], 200
)
def recall_teams(actor: Actor, tournament: Tournament, **fields: Any) -> list[Progress]:
    """Calls teams back to be weighed again, and returns those that had a figure to recall."""
    called = rechecks.recall_teams(actor, tournament, **fields)
    return [row for row in team_progress(tournament) if row.entry in called]


@route("POST entries/<entry>/queue/")
def join_inspection_queue(actor: Actor, entry: Entry) -> None:
    queue.join_queue(actor, entry)


@route("DELETE entries/<entry>/queue/")
def leave_inspection_queue(actor: Actor, entry: Entry) -> None:
    queue.leave_queue(actor, entry)
