from typing import Any

from rest_framework import serializers

from league.api.fields import RecordField
from league.api.serializers.base import InputSerializer
from league.models import Person
from tournaments.models import Duty
from tournaments.rules.brackets.slots import MOST_ENTRANTS


class DutySerializer(serializers.ModelSerializer[Duty]):
    name = serializers.CharField(source="person")

    class Meta:
        model = Duty
        fields = ["match", "post", "person", "name"]


class ShareInputSerializer(InputSerializer):
    referees = serializers.ListField(
        child=RecordField(Person), required=False, max_length=MOST_ENTRANTS
    )
    timekeepers = serializers.ListField(
        child=RecordField(Person), required=False, max_length=MOST_ENTRANTS
    )


class OfferSerializer(serializers.Serializer[Any]):
    person = serializers.CharField()
    name = serializers.CharField()
    duties = serializers.IntegerField()
    still_playing = serializers.BooleanField()
