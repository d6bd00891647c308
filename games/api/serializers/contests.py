from typing import Any

from rest_framework import serializers

from games.models import Contest
from games.rules.honors.contests import MOST_ATTEMPTS
from inspections.models import Figure
from league.api.fields import OptionalTextField, RecordField
from league.api.serializers.base import InputSerializer, ModelInputSerializer
from tournaments.models import Entry

SETTINGS = ["name", "measure", "scoring", "attempts"]


class ContestInputSerializer(ModelInputSerializer):
    class Meta:
        model = Contest
        fields = ["kind", *SETTINGS]
        extra_kwargs = {name: {"required": False} for name in SETTINGS}


class ContestUpdateSerializer(ModelInputSerializer):
    class Meta:
        model = Contest
        fields = [*SETTINGS, "finished"]


class ContestSerializer(serializers.ModelSerializer[Contest]):
    method = serializers.CharField(help_text="How it is won, and how ties are broken.")

    class Meta:
        model = Contest
        fields = ["id", "tournament", "kind", *SETTINGS, "finished", "method"]


class AttemptsInputSerializer(InputSerializer):
    entry = RecordField(Entry)
    attempts = serializers.ListField(
        child=OptionalTextField(max_length=20),
        max_length=MOST_ATTEMPTS,
        help_text="Decimals, in the order taken. 0 is a miss, and null is to come.",
    )
    tiebreaker = OptionalTextField(max_length=20)
    figure = RecordField(Figure, required=False, allow_null=True)


class ContestRankingSerializer(serializers.Serializer[Any]):
    place = serializers.IntegerField(
        allow_null=True, help_text="Null if every attempt was a miss."
    )
    entry = serializers.CharField(source="contestant.entry_id")
    name = serializers.CharField(source="contestant.entry.name")
    figure = serializers.CharField(source="contestant.figure_id", allow_null=True)
    score = serializers.CharField(help_text="A decimal, in the contest's `measure`.")
    attempts = serializers.ListField(
        child=serializers.CharField(), source="contestant.attempts"
    )
    tiebreaker = serializers.CharField(source="contestant.tiebreaker_attempt")
    why = serializers.CharField(help_text="How a tie on the score came out.")
