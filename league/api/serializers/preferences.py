from typing import Any

from drf_spectacular.utils import extend_schema_serializer
from rest_framework import serializers

from league.api.serializers.base import InputSerializer
from league.models.notices import Topic


@extend_schema_serializer(component_name="Preferences")
class PreferencesSerializer(InputSerializer):
    time_zone = serializers.CharField(
        allow_blank=True, help_text="Blank for each event's own zone."
    )
    emailed = serializers.ListField(child=serializers.ChoiceField(Topic.choices))


class CalendarSerializer(serializers.Serializer[Any]):
    url = serializers.CharField()
