from typing import Any

from rest_framework import serializers

from league.api.fields import LongTextField, RecordField
from league.api.serializers.base import InputSerializer
from league.api.serializers.rulebooks import rule_changes_field
from tournaments.models import Stage


class ChangesInputSerializer(InputSerializer):
    changes = rule_changes_field()
    stage = RecordField(
        Stage,
        required=False,
        allow_null=True,
        help_text="Without it, the whole tournament.",
    )


class ExceptionInputSerializer(ChangesInputSerializer):
    text = LongTextField()


class ImpactSerializer(serializers.Serializer[Any]):
    changes = serializers.ListField(child=serializers.CharField())
    affected = serializers.ListField(
        child=serializers.CharField(), help_text="A sentence for each team."
    )
