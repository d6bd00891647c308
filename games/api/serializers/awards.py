from typing import Any

from rest_framework import serializers

from games.models import Award
from games.queries.honors.honors import HonorKind
from inspections.models import Figure
from league.api.fields import OptionalTextField, RecordField
from league.api.serializers.base import InputSerializer, ModelInputSerializer
from league.models.records import choices
from tournaments.models import Entry


class AwardInputSerializer(ModelInputSerializer):
    class Meta:
        model = Award
        fields = ["name", "goes_to"]


class AwardSerializer(serializers.ModelSerializer[Award]):
    class Meta:
        model = Award
        fields = ["id", "league", "name", "goes_to"]


class AwardWinnerInputSerializer(InputSerializer):
    award = RecordField(Award)
    entry = RecordField(
        Entry, required=False, allow_null=True, help_text="For a team, or its coach."
    )
    figure = RecordField(Figure, required=False, allow_null=True)
    note = OptionalTextField(max_length=200)


class HonorSerializer(serializers.Serializer[Any]):
    id = serializers.CharField(help_text="For an award, that of the award winner.")
    kind = serializers.ChoiceField(choices(HonorKind))
    title = serializers.CharField()
    award = serializers.CharField(source="award_id", allow_null=True)
    contest = serializers.CharField(source="contest_id", allow_null=True)
    tournament = serializers.CharField(source="tournament.id")
    entry = serializers.CharField(source="entry.id")
    person = serializers.CharField(
        source="coach.id", allow_null=True, help_text="If it went to a coach."
    )
    winner = serializers.CharField(help_text="A coach's, team's or player's name.")
    note = serializers.CharField()
