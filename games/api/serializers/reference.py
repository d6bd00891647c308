from typing import Any

from rest_framework import serializers


class ReferenceSerializer(serializers.Serializer[Any]):
    section = serializers.CharField()
    title = serializers.CharField()
    text = serializers.CharField()
    reading = serializers.CharField(
        help_text="How Boardtime reads the rule, if it is unclear."
    )
