from rest_framework import serializers

from inspections.api.serializers.petitions import (
    PETITION_FIELDS,
    DecisionInputSerializer,
    GroundsInputSerializer,
    PetitionSerializer,
)
from inspections.models import Waiver
from inspections.rules.catalogue import CHECKS, MEASURES


class WaiverInputSerializer(GroundsInputSerializer):
    rule = serializers.ChoiceField([*MEASURES, *CHECKS])
    value = serializers.CharField(
        default="", help_text="The furthest that is asked for. A fault has none."
    )
    season_ends = serializers.DateField(
        required=False,
        allow_null=True,
        help_text="Without it, the waiver is for this tournament only.",
    )


class WaiverDecisionInputSerializer(DecisionInputSerializer):
    value = serializers.CharField(
        default="",
        allow_blank=True,
        help_text="Grants only this much. By default, all that was asked.",
    )


class WaiverSerializer(PetitionSerializer):
    value = serializers.SerializerMethodField(
        "value_as_decimal", help_text="Asked for, or once granted, allowed."
    )
    asked_value = serializers.SerializerMethodField(
        help_text="What was asked for, if less was granted."
    )

    class Meta:
        model = Waiver
        fields = [
            *PETITION_FIELDS,
            "figure",
            "equipment",
            "rule",
            "value",
            "asked_value",
            "season_ends",
        ]

    def value_as_decimal(self, waiver: Waiver) -> str | None:
        return (
            MEASURES[waiver.rule].unit.decimal(waiver.value)
            if waiver.rule in MEASURES
            else None
        )

    def get_asked_value(self, waiver: Waiver) -> str | None:
        if waiver.asked_value is None:
            return None
        return MEASURES[waiver.rule].unit.decimal(waiver.asked_value)


class WaiverDetailSerializer(WaiverSerializer):
    warnings = serializers.ListField(
        child=serializers.CharField(),
        help_text="Says so if the value does not reach the item's reading.",
    )

    class Meta(WaiverSerializer.Meta):
        fields = [*WaiverSerializer.Meta.fields, "warnings"]
