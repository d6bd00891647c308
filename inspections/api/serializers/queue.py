from typing import Any

from rest_framework import serializers

from league.api.fields import LongTextField, RecordField
from league.api.serializers.base import InputSerializer
from tournaments.models import Entry
from tournaments.rules.brackets.slots import MOST_ENTRANTS


class ProgressSerializer(serializers.Serializer[Any]):
    entry = serializers.CharField(source="entry.id")
    name = serializers.CharField(source="entry.name")
    figures = serializers.IntegerField()
    eligible = serializers.IntegerField()
    cleared = serializers.BooleanField()
    place = serializers.IntegerField(allow_null=True, help_text="In the queue, from 1.")
    called = serializers.BooleanField()
    kickoff = serializers.DateTimeField(
        allow_null=True, help_text="Its next game, which orders the queue."
    )


class RecallInputSerializer(InputSerializer):
    note = LongTextField()
    entries = serializers.ListField(
        child=RecordField(Entry),
        required=False,
        max_length=MOST_ENTRANTS,
        help_text="Without it, every team that has a game left.",
    )
