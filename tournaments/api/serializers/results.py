from typing import Any

from rest_framework import serializers

from league.api.serializers.base import InputSerializer
from league.models.records import choices
from tournaments.models import Result
from tournaments.rules.outcomes import HIGHEST_SCORE, Side


def points_field(**options: Any) -> serializers.IntegerField:
    return serializers.IntegerField(min_value=0, max_value=HIGHEST_SCORE, **options)


class ScoreInputSerializer(InputSerializer):
    home_score = points_field(required=False)
    visitor_score = points_field(required=False)
    forfeited_by = serializers.ChoiceField(choices(Side), required=False)


class ResultSerializer(serializers.ModelSerializer[Any]):
    winner = serializers.CharField(source="winner_id", allow_null=True)

    class Meta:
        model = Result
        fields = ["kind", "home_score", "visitor_score", "winner", "quarters", "stats"]


class RevisionSerializer(ResultSerializer):
    class Meta:
        model = Result
        fields = [
            "id",
            "created_at",
            "home",
            "visitor",
            *ResultSerializer.Meta.fields,
            "reason",
            "entered_by",
        ]
