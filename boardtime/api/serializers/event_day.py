from typing import Any

from rest_framework import serializers

from boardtime.dashboard.event_day.alerts import HEADINGS


class StepSerializer(serializers.Serializer[Any]):
    text = serializers.CharField()
    verb = serializers.CharField()
    url = serializers.CharField(help_text="The path of the page that clears it.")


class ConsoleLineSerializer(StepSerializer):
    kind = serializers.CharField(help_text=f"One of: {', '.join(HEADINGS)}.")
    subject = serializers.CharField()


class ConsoleSerializer(serializers.Serializer[Any]):
    games = serializers.IntegerField()
    finished = serializers.IntegerField()
    planned_finish = serializers.DateTimeField(allow_null=True)
    forecast_finish = serializers.DateTimeField(allow_null=True)
    lines = ConsoleLineSerializer(many=True)


class NextGameSerializer(serializers.Serializer[Any]):
    match = serializers.CharField(source="match.id")
    entry = serializers.CharField(source="entry.id")
    side = serializers.CharField()
    opponent = serializers.CharField()
    uniform = serializers.CharField()
    under_way = serializers.BooleanField(
        help_text="On a score sheet, or on paper since its time has come."
    )
    board = serializers.CharField(source="match.board_id", allow_null=True)
    starts_at = serializers.DateTimeField(source="match.starts_at", allow_null=True)


class PlacingSerializer(serializers.Serializer[Any]):
    entry = serializers.CharField(source="id")
    name = serializers.CharField()
    placing = serializers.IntegerField()


class ClosingReportSerializer(serializers.Serializer[Any]):
    closed_at = serializers.DateTimeField(
        source="tournament.closed_at", allow_null=True
    )
    counts = serializers.DictField(child=serializers.IntegerField())
    top = PlacingSerializer(many=True)
