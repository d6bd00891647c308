from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from league.api.fields import OffsetDateTimeField, OptionalTextField, RecordField
from league.api.serializers.base import InputSerializer
from tournaments.models import Board, Match, Move, Timetable
from tournaments.models.timetables import DAY_MINUTES
from tournaments.queries.scheduling.rows import pending_moves
from tournaments.queries.scheduling.schedules import schedule_problems
from tournaments.services.scheduling.solving import MOST_SEARCH_SECONDS, SEARCH_SECONDS


def minutes_field(least: int, **options: Any) -> serializers.IntegerField:
    return serializers.IntegerField(min_value=least, max_value=DAY_MINUTES, **options)


class PublishInputSerializer(InputSerializer):
    publish = serializers.BooleanField(
        default=False, help_text="Publishes the whole draft at once."
    )


class PlanInputSerializer(PublishInputSerializer):
    starts_at = OffsetDateTimeField()
    game_minutes = minutes_field(1, required=False)
    rest_minutes = minutes_field(0, required=False)
    stage_minutes = serializers.DictField(
        child=minutes_field(1, allow_null=True),
        required=False,
        help_text="By stage id, where games differ in length.",
    )
    search_seconds = serializers.IntegerField(
        min_value=0, max_value=MOST_SEARCH_SECONDS, default=SEARCH_SECONDS
    )
    move_due_games = serializers.BooleanField(
        default=False,
        help_text=(
            "Otherwise a match whose time has come is taken to be under way on paper."
        ),
    )


class SeasonInputSerializer(PublishInputSerializer):
    first_day = serializers.DateField()
    kickoff = serializers.TimeField(help_text="In the tournament's zone.")
    blackouts = serializers.ListField(
        child=serializers.DateField(), required=False, max_length=366
    )
    venues = serializers.ListField(
        child=serializers.CharField(max_length=100), required=False, max_length=100
    )
    rounds_a_day = serializers.IntegerField(min_value=1, max_value=20, default=1)
    weeks_apart = serializers.IntegerField(min_value=1, max_value=52, default=1)


class MakeUpDayInputSerializer(InputSerializer):
    starts_at = OffsetDateTimeField()
    venue = serializers.CharField(max_length=100, allow_blank=True, default="")
    matches = serializers.ListField(
        child=RecordField(Match),
        required=False,
        max_length=1000,
        help_text="By default, all that are overdue or postponed.",
    )


class DelayInputSerializer(PublishInputSerializer):
    minutes = minutes_field(0)


class MoveUpdateSerializer(InputSerializer):
    board = RecordField(Board, allow_null=True)
    starts_at = OffsetDateTimeField(allow_null=True)
    venue = OptionalTextField(max_length=100)
    pinned = serializers.BooleanField()


class MoveSerializer(serializers.ModelSerializer[Move]):
    class Meta:
        model = Move
        fields = ["match", "board", "starts_at", "venue"]


class ScheduleSerializer(serializers.ModelSerializer[Timetable]):
    advice = serializers.ListField(child=serializers.CharField())
    clashes = serializers.SerializerMethodField()
    draft = serializers.SerializerMethodField()
    pinned = serializers.SerializerMethodField()

    class Meta:
        model = Timetable
        fields = [
            "tournament",
            "starts_at",
            "rest_minutes",
            "calling",
            "search",
            "best_finish",
            "advice",
            "clashes",
            "draft",
            "pinned",
        ]

    def get_clashes(self, timetable: Timetable) -> list[str]:
        return schedule_problems(timetable.tournament)

    @extend_schema_field(MoveSerializer(many=True))
    def get_draft(self, timetable: Timetable) -> Any:
        return MoveSerializer(pending_moves(timetable.tournament), many=True).data

    def get_pinned(self, timetable: Timetable) -> list[str]:
        return list(
            timetable.tournament.matches.to_play()
            .filter(pinned=True)
            .values_list("id", flat=True)
        )
