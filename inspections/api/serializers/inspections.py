from drf_spectacular.utils import extend_schema_serializer
from rest_framework import serializers

from inspections.models import Figure, Inspection
from inspections.rules.catalogue import CHECKS, MEASURES
from league.api.fields import LongTextField, RecordField
from league.api.serializers.base import InputSerializer
from league.models import Person


def readings_field() -> serializers.DictField:
    return serializers.DictField(
        child=serializers.CharField(), default=dict, help_text=", ".join(MEASURES)
    )


class SentOnceInputSerializer(InputSerializer):
    id = serializers.UUIDField(
        help_text="Made by the client. Sent again, it counts once."
    )


class InspectionInputSerializer(SentOnceInputSerializer):
    readings = readings_field()
    attested = serializers.BooleanField(
        default=False, help_text="The official found all else in order."
    )
    faults = serializers.ListField(
        child=serializers.ChoiceField(list(CHECKS)), default=list
    )
    note = LongTextField(default="", allow_blank=True)
    supersedes = serializers.ListField(
        child=serializers.UUIDField(),
        required=False,
        max_length=1000,
        help_text=(
            "The item's inspections that the sender knew of. By default, all that are "
            "on record."
        ),
    )
    undoes = serializers.UUIDField(
        required=False, help_text="Takes back the inspection with this id."
    )
    scale = serializers.CharField(
        max_length=40, required=False, help_text="For a figure not on the main scale."
    )


@extend_schema_serializer(component_name="TrayRow")
class TrayRowInputSerializer(InputSerializer):
    figure = RecordField(Figure)
    readings = readings_field()


class TrayInputSerializer(SentOnceInputSerializer):
    figures = serializers.ListField(child=TrayRowInputSerializer(), max_length=200)
    attested = serializers.BooleanField(default=False)
    inspector = RecordField(
        Person,
        required=False,
        help_text="Who inspected, if the caller copies from paper.",
    )


class InspectionSerializer(serializers.ModelSerializer[Inspection]):
    id = serializers.UUIDField(source="client_id")
    readings = serializers.SerializerMethodField()
    failures = serializers.SerializerMethodField()

    class Meta:
        model = Inspection
        fields = [
            "id",
            "figure",
            "equipment",
            "created_at",
            "inspector",
            "typed_by",
            "edition",
            "act",
            "readings",
            "scale",
            "attested",
            "faults",
            "failures",
            "note",
            "supersedes",
            "undoes",
        ]

    def get_readings(self, inspection: Inspection) -> dict[str, str]:
        return {
            reading.rule: reading.decimal for reading in inspection.findings.readings
        }

    def get_failures(self, inspection: Inspection) -> list[str]:
        return [
            str(reading) for reading in inspection.findings.readings if reading.failed
        ]
