from typing import Any

from rest_framework import serializers

from league.api.fields import LongTextField, RecordField
from league.api.serializers.base import ModelInputSerializer
from tournaments.api.serializers.previews import CorrectionInputSerializer
from tournaments.models import Adjustment, Entry


class LotsInputSerializer(CorrectionInputSerializer):
    entries = serializers.ListField(
        child=RecordField(Entry), max_length=512, help_text="Best first."
    )
    reason = LongTextField()


class StandingSerializer(serializers.Serializer[Any]):
    entry = serializers.CharField(source="row.entry")
    name = serializers.CharField(source="entry.name")
    group = serializers.CharField(source="row.group", allow_null=True)
    conference = serializers.CharField(source="row.conference", allow_null=True)
    rank = serializers.IntegerField(source="row.rank")
    overall_rank = serializers.IntegerField(source="row.overall_rank")
    wins = serializers.IntegerField(source="row.wins")
    losses = serializers.IntegerField(source="row.losses")
    ties = serializers.IntegerField(source="row.ties")
    points_for = serializers.IntegerField(source="row.points_for")
    points_against = serializers.IntegerField(source="row.points_against")
    table_points = serializers.IntegerField(source="row.table_points", allow_null=True)
    touchdowns = serializers.IntegerField(source="row.touchdowns")
    adjustment = serializers.IntegerField(
        source="row.adjustment", help_text="Counted in `table_points` already."
    )
    games_short = serializers.IntegerField(
        source="row.games_short", help_text="How many more it must play to qualify."
    )
    decided_by = serializers.CharField(source="row.decided_by", allow_null=True)
    explanation = serializers.CharField(source="row.explanation")
    playoff_seed = serializers.IntegerField(source="row.playoff_seed", allow_null=True)
    withdrawn = serializers.BooleanField(source="row.withdrawn")
    streak = serializers.CharField(help_text="Such as `W3`. Empty with no games.")
    group_record = serializers.CharField(help_text="Against its division or pool.")


class AdjustmentInputSerializer(CorrectionInputSerializer, ModelInputSerializer):
    entry = RecordField(Entry)

    class Meta:
        model = Adjustment
        fields = ["entry", "points", "reason", "later_games"]


class AdjustmentSerializer(serializers.ModelSerializer[Adjustment]):
    class Meta:
        model = Adjustment
        fields = ["id", "created_at", "stage", "entry", "points", "reason"]
