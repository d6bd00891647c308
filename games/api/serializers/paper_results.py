from typing import Any

from drf_spectacular.utils import extend_schema_serializer
from rest_framework import serializers

from league.api.serializers.base import InputSerializer


@extend_schema_serializer(component_name="StackBody")
class PaperResultsInputSerializer(InputSerializer):
    text = serializers.CharField(
        trim_whitespace=False,
        help_text="On each line a game's number and two scores: `12 21 7` or `12 F W`.",
    )
    preview = serializers.BooleanField(
        default=False, help_text="Read the results back, and save nothing."
    )


@extend_schema_serializer(component_name="StackReply")
class PaperResultsSerializer(serializers.Serializer[Any]):
    results = serializers.ListField(child=serializers.CharField())
