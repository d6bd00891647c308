from typing import Any

from rest_framework import serializers

from games.models import Ruling
from games.rules.protests import Remedy
from inspections.models import Figure
from league.api.fields import LongTextField, RecordField
from league.api.filters import AnyOfFilterSet
from league.api.serializers.base import InputSerializer
from league.models.records import choices
from tournaments.api.serializers.previews import CorrectionInputSerializer
from tournaments.api.serializers.results import ResultSerializer, ScoreInputSerializer
from tournaments.rules.outcomes import Side


class RemedyInputSerializer(ScoreInputSerializer):
    type = serializers.ChoiceField(choices(Remedy))
    figure = RecordField(Figure, required=False)
    side = serializers.ChoiceField(
        choices(Side), required=False, help_text="Whose coach is punished."
    )
    until = serializers.DateField(
        required=False, help_text="The last day of a suspension."
    )


class RulingInputSerializer(CorrectionInputSerializer):
    reason = LongTextField()
    remedy = RemedyInputSerializer()
    supersedes = serializers.CharField(
        required=False,
        help_text="The id of a ruling in force at your own level, to replace it.",
    )
    cites = serializers.ListField(
        child=serializers.IntegerField(min_value=1, max_value=10**8),
        required=False,
        max_length=20,
        help_text="Numbers of rulings.",
    )


class SearchInputSerializer(InputSerializer):
    words = serializers.CharField(
        max_length=200, help_text="A ruling's number, or words to find."
    )


class RemedySerializer(serializers.Serializer[Any]):
    type = serializers.ChoiceField(choices(Remedy), source="remedy")
    figure = serializers.CharField(source="figure_id", allow_null=True)
    team = serializers.CharField(source="team_id", allow_null=True)
    until = serializers.DateField(allow_null=True)


class RulingSerializer(serializers.ModelSerializer[Ruling]):
    remedy = RemedySerializer(source="*")
    result = ResultSerializer(allow_null=True)
    final = serializers.BooleanField()

    class Meta:
        model = Ruling
        fields = [
            "id",
            "protest",
            "number",
            "created_at",
            "level",
            "final",
            "ruled_by",
            "reason",
            "remedy",
            "result",
            "supersedes",
            "upholds",
            "cites",
        ]


class RulingFilter(AnyOfFilterSet):
    class Meta:
        model = Ruling
        fields = ["id", "protest", "number", "level"]
