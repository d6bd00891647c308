from typing import Any

from rest_framework import serializers

from league.api.fields import OffsetDateTimeField
from league.api.serializers.base import InputSerializer
from tournaments.api.serializers.matches import MatchSerializer
from tournaments.api.serializers.schedules import minutes_field
from tournaments.models import Timetable
from tournaments.queries.scheduling.comparisons import MOST_BOARD_COUNTS, MOST_COMPARED
from tournaments.services.scheduling.boards import MOST_BOARDS


class CompareInputSerializer(InputSerializer):
    teams = serializers.IntegerField(min_value=2, max_value=MOST_COMPARED)
    boards = serializers.ListField(
        child=serializers.IntegerField(min_value=1, max_value=MOST_BOARDS),
        min_length=1,
        max_length=MOST_BOARD_COUNTS,
    )
    starts_at = OffsetDateTimeField()
    game_minutes = minutes_field(1)
    rest_minutes = minutes_field(0, default=0)


class ComparisonSerializer(serializers.Serializer[Any]):
    format = serializers.CharField()
    boards = serializers.IntegerField()
    games = serializers.IntegerField()
    least_games = serializers.IntegerField(help_text="For one coach.")
    most_games = serializers.IntegerField()
    finish = OffsetDateTimeField()
    fits = serializers.BooleanField()


class ForecastSerializer(serializers.ModelSerializer[Any]):
    finish = OffsetDateTimeField(allow_null=True)
    on_deck = MatchSerializer(many=True)

    class Meta:
        model = Timetable
        fields = ["finish", "on_deck"]
