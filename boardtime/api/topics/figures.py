from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from rest_framework import serializers

from boardtime.api.routing import Routes
from boardtime.api.serializers import Body, Reply
from inspections.models import Figure, Inspection
from inspections.rules.limits import MEASURES
from inspections.rules.rosters import Kind, Uniform
from inspections.rules.verdicts import Status
from inspections.services import rosters
from inspections.services.inspections import inspect_figure
from league.models import Actor
from league.models.records import choices
from tournaments.models import Entry

route = Routes("Figures and inspections")


class NumberBody(Body):
    number = serializers.CharField(max_length=3)


class FigureBody(NumberBody):
    kind = serializers.ChoiceField(choices(Kind), default=Kind.PLAYER.value)
    uniform = serializers.ChoiceField(choices(Uniform), required=False, allow_null=True)


class FigureReply(Reply):
    number = serializers.CharField(source="team_figure.number")
    kind = serializers.ChoiceField(choices(Kind), source="team_figure.kind")
    uniform = serializers.ChoiceField(choices(Uniform), source="team_figure.piece.uniform", allow_null=True)
    status = serializers.ChoiceField(choices(Status), source="verdict.status")
    failures = serializers.ListField(child=serializers.CharField(), source="verdict.failures")

    class Meta:
        model = Figure
        fields = ["id", "entry", "number", "kind", "uniform", "status", "failures"]


class InspectionBody(Body):
    id = serializers.UUIDField(help_text="Made by the client. Sent again, the inspection counts once.")
    readings = serializers.DictField(
        child=serializers.CharField(), default=dict, help_text=", ".join(MEASURES)
    )
    attested = serializers.BooleanField(default=False, help_text="The official found all else in order.")


class InspectionReply(Reply):
    id = serializers.UUIDField(source="client_id")
    readings = serializers.SerializerMethodField()
    failures = serializers.SerializerMethodField()

    class Meta:
        model = Inspection
        fields = ["id", "figure", "created_at", "inspector", "edition", "readings", "attested", "failures"]

    def get_readings(self, inspection: Inspection) -> dict[str, str]:
        return {r.rule: MEASURES[r.rule].unit.decimal(r.value) for r in inspection.findings.readings}

    def get_failures(self, inspection: Inspection) -> list[str]:
        return [str(reading) for reading in inspection.findings.readings if reading.failed]


@route("GET entries/<entry>/figures/", reply=[FigureReply])
def list_figures(actor: Actor, entry: Entry) -> list[Figure]:
    return rosters.roster(actor, entry)


@route("POST entries/<entry>/figures/", FigureBody, FigureReply)
def add_figure(actor: Actor, entry: Entry, **fields: Any) -> Figure:
    return rosters.add_figure(actor, entry, **fields)


@route("POST entries/<entry>/figures/minimum/", reply=[FigureReply])
def fill_roster(actor: Actor, entry: Entry) -> list[Figure]:
    """Adds whatever the roster lacks of the minimum, and returns the whole roster."""
    rosters.fill_roster(actor, entry)
    return rosters.roster(actor, entry)


@route("GET figures/<figure>/", reply=FigureReply)
def get_figure(actor: Actor, figure: Figure) -> Figure:
    return figure


@route("PATCH figures/<figure>/", NumberBody, FigureReply)
def change_figure(actor: Actor, figure: Figure, number: str | None = None) -> Figure:
    return rosters.renumber_figure(actor, figure, number or figure.team_figure.number)


@route("POST figures/<figure>/withdraw/", reply=FigureReply, status=200)
def withdraw_figure(actor: Actor, figure: Figure) -> Figure:
    return rosters.withdraw_figure(actor, figure)


@route("GET figures/<figure>/inspections/", reply=[InspectionReply])
def list_inspections(actor: Actor, figure: Figure) -> QuerySet[Inspection]:
    return figure.inspections.all()


@route("POST figures/<figure>/inspections/", InspectionBody, InspectionReply)
def record_inspection(
    actor: Actor, figure: Figure, id: UUID, readings: dict[str, str], attested: bool
) -> Inspection:
    return inspect_figure(actor, figure, id, readings, attested)
