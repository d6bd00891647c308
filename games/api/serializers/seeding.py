from typing import Any

from rest_framework import serializers

from games.models import Circuit
from league.api.fields import RecordField
from league.api.serializers.base import InputSerializer


class RankedSeedsInputSerializer(InputSerializer):
    circuit = RecordField(
        Circuit, required=False, allow_null=True, help_text="With none, by rating."
    )


class RankedSeedSerializer(serializers.Serializer[Any]):
    entry = serializers.CharField(source="entry.id")
    seed = serializers.IntegerField()
    was = serializers.IntegerField(help_text="Where it stood in the order before.")
    value = serializers.IntegerField(
        allow_null=True, help_text="Its coach's rating or circuit points."
    )
