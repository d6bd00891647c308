from typing import Any

from rest_framework import serializers


class LeaderSerializer(serializers.Serializer[Any]):
    rank = serializers.IntegerField()
    team = serializers.CharField()
    figure = serializers.CharField(allow_null=True)
    figure_name = serializers.CharField(
        allow_null=True, help_text="It tells apart two of one number."
    )
    total = serializers.IntegerField()
    games = serializers.IntegerField(help_text="Those in which the statistic was kept.")


class LeadersSerializer(serializers.Serializer[Any]):
    stat = serializers.CharField()
    heading = serializers.CharField()
    rows = LeaderSerializer(many=True)
