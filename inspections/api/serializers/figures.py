from typing import Any

from rest_framework import serializers

from inspections.models import Figure
from inspections.rules.rosters import Kind, Position, Uniform
from inspections.rules.verdicts import Status
from league.api.fields import LongTextField
from league.api.serializers.base import InputSerializer
from league.models.records import choices
from league.rules.measures import GRAMS


class NumberInputSerializer(InputSerializer):
    number = serializers.CharField(max_length=3)
    name = serializers.CharField(max_length=60, required=False, allow_blank=True)
    plays = serializers.ChoiceField(choices(Position), required=False, allow_blank=True)
    historic = serializers.BooleanField(
        required=False, help_text="Keeps a number from before the 1970s."
    )


class FigureInputSerializer(NumberInputSerializer):
    kind = serializers.ChoiceField(choices(Kind), default=Kind.PLAYER.value)
    uniform = serializers.ChoiceField(choices(Uniform), required=False, allow_null=True)


class NoteInputSerializer(InputSerializer):
    note = LongTextField()


class ClearanceSerializer(serializers.Serializer[Any]):
    cleared = serializers.BooleanField()
    short_of = serializers.ListField(child=serializers.CharField())
    warnings = serializers.ListField(
        child=serializers.CharField(), help_text="About jersey numbers."
    )


class ItemSerializer(serializers.ModelSerializer[Any]):
    status = serializers.ChoiceField(choices(Status), source="verdict.status")
    failures = serializers.ListField(
        child=serializers.CharField(), source="verdict.failures"
    )
    reason = serializers.CharField(
        source="verdict.reason", help_text="Why it is barred or must come back."
    )


class FigureSerializer(ItemSerializer):
    number = serializers.CharField()
    name = serializers.CharField(source="team_figure.name")
    kind = serializers.ChoiceField(choices(Kind), source="team_figure.kind")
    uniform = serializers.ChoiceField(
        choices(Uniform), source="team_figure.piece.uniform", allow_null=True
    )
    plays = serializers.ChoiceField(
        choices(Position), source="team_figure.piece.plays", allow_null=True
    )
    historic = serializers.BooleanField(source="team_figure.historic")
    needs_metal_check = serializers.BooleanField(
        source="needs_detector",
        help_text=(
            "The event uses a detector, which has yet to go over it as it is now."
        ),
    )
    stated_weight_g = serializers.SerializerMethodField(
        help_text="What its owner says. It is no inspection."
    )

    class Meta:
        model = Figure
        fields = [
            "id",
            "entry",
            "number",
            "name",
            "kind",
            "uniform",
            "plays",
            "historic",
            "stated_weight_g",
            "status",
            "failures",
            "reason",
            "needs_metal_check",
        ]

    def get_stated_weight_g(self, figure: Figure) -> str | None:
        weight = figure.team_figure.stated_mg
        return GRAMS.decimal(weight) if weight else None
