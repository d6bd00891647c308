from rest_framework import serializers

from inspections.api.serializers.inspections import SentOnceInputSerializer
from inspections.models import MetalCheck
from league.api.fields import LongTextField


class MetalInputSerializer(SentOnceInputSerializer):
    step = serializers.ChoiceField(MetalCheck.Step.choices)
    figures = serializers.ListField(
        child=serializers.CharField(), default=list, max_length=200
    )
    note = LongTextField(
        default="", allow_blank=True, help_text="What the declared metal is, and where."
    )
    covers = serializers.ListField(
        child=serializers.CharField(),
        required=False,
        allow_empty=False,
        max_length=200,
        help_text=(
            "The figures that were checked, with metal or without. By default, the "
            "whole roster."
        ),
    )
    knew_of = serializers.ListField(
        child=serializers.UUIDField(),
        required=False,
        max_length=5000,
        help_text=(
            "The figures' inspections that the sender knew of. By default, all that "
            "are on record. The check does not count for a figure whose recall is "
            "missing from these."
        ),
    )


class MetalSerializer(serializers.ModelSerializer[MetalCheck]):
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
