from rest_framework import serializers

from league.api.serializers.base import ModelInputSerializer
from league.models import League


class LeagueInputSerializer(ModelInputSerializer):
    class Meta:
        model = League
        fields = ["name", "time_zone"]


class LeagueUpdateSerializer(ModelInputSerializer):
    class Meta:
        model = League
        fields = ["name", "time_zone", "small_club"]


class LeagueSerializer(serializers.ModelSerializer[League]):
    class Meta:
        model = League
        fields = ["id", "name", "time_zone", "small_club"]
