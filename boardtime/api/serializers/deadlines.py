from typing import Any

from rest_framework import serializers

from league.api.fields import LongTextField, OffsetDateTimeField
from league.api.serializers.base import InputSerializer
from tournaments.models import DeadlineKind


class DeadlineSerializer(serializers.Serializer[Any]):
    id = serializers.CharField(source="deadline.id")
    kind = serializers.ChoiceField(DeadlineKind.choices, source="deadline.kind")
    subject_id = serializers.CharField(source="deadline.subject_id")
    due_at = OffsetDateTimeField(source="deadline.due_at")
    passed = serializers.BooleanField(source="deadline.passed")
    settled = serializers.BooleanField(source="deadline.settled")
    text = serializers.CharField(source="said")


class SettleInputSerializer(InputSerializer):
    alike = serializers.BooleanField(
        default=False, help_text="Every passed one of its kind too."
    )


class ExtensionInputSerializer(InputSerializer):
    due_at = OffsetDateTimeField()
    reason = LongTextField(default="", allow_blank=True)
