from typing import Any

from rest_framework import serializers

from games.models import Recap
from games.rules.statistics.tables import LABELS
from league.api.serializers.base import InputSerializer, ModelInputSerializer


class BoxLineInputSerializer(InputSerializer):
    figure = serializers.CharField(help_text="Its id.")

    def get_fields(self) -> dict[str, Any]:
        numbers = {stat: serializers.IntegerField(required=False) for stat in LABELS}
        return super().get_fields() | numbers


class BoxScoreInputSerializer(InputSerializer):
    lines = BoxLineInputSerializer(many=True, max_length=200)  # type: ignore[call-arg]

    def validate_lines(self, lines: list[dict[str, Any]]) -> dict[str, Any]:
        by_figure = {line.pop("figure"): line for line in lines}
        if len(by_figure) < len(lines):
            raise serializers.ValidationError("A figure has two lines.")
        return by_figure


class StatLineSerializer(serializers.Serializer[Any]):
    entry = serializers.CharField()
    number = serializers.CharField(source="player.number")
    name = serializers.CharField(source="player.name", help_text="Empty for the team.")
    numbers = serializers.DictField(child=serializers.IntegerField())


class RecapInputSerializer(ModelInputSerializer):
    class Meta:
        model = Recap
        fields = ["text", "video"]


class RecapSerializer(serializers.ModelSerializer[Recap]):
    class Meta:
        model = Recap
        fields = ["text", "video"]
