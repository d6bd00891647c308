from rest_framework import serializers

from league.api.fields import OffsetDateTimeField
from league.api.serializers.base import ModelInputSerializer
from tournaments.api.serializers.schedules import PublishInputSerializer
from tournaments.models import Board


class OutageInputSerializer(PublishInputSerializer):
    starts_at = OffsetDateTimeField(required=False)
    ends_at = OffsetDateTimeField(required=False, allow_null=True)


class BoardInputSerializer(ModelInputSerializer):
    class Meta:
        model = Board
        fields = ["name"]


class BoardSerializer(serializers.ModelSerializer[Board]):
    class Meta:
        model = Board
        fields = ["id", "tournament", "name"]
