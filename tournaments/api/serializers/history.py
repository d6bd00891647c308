from typing import Any

from rest_framework import serializers


class TallySerializer(serializers.Serializer[Any]):
    entry = serializers.CharField(source="entry.id")
    wins = serializers.IntegerField()
    losses = serializers.IntegerField()
    ties = serializers.IntegerField()
    points_for = serializers.IntegerField()
    points_against = serializers.IntegerField()
    matches = serializers.ListField(child=serializers.CharField(), source="match_ids")


class HistorySerializer(serializers.Serializer[Any]):
    total = TallySerializer()
    tournaments = TallySerializer(
        many=True, help_text="One for each of the coach's entries, latest first."
    )
    opponents = TallySerializer(
        many=True, source="rivals", help_text="One for each opposing coach."
    )
