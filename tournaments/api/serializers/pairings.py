from rest_framework import serializers

from league.api.fields import RecordField
from league.api.serializers.base import InputSerializer
from tournaments.models import Entry, KeptApart, Participant


class PairingInputSerializer(InputSerializer):
    home = RecordField(Participant)
    visitor = RecordField(Participant, required=False, allow_null=True)


class GameInputSerializer(InputSerializer):
    home = RecordField(Entry)
    visitor = RecordField(Entry)
    day = serializers.DateField(required=False, allow_null=True)


class KeepApartInputSerializer(InputSerializer):
    one = RecordField(Entry)
    other = RecordField(Entry)


class KeptApartSerializer(serializers.ModelSerializer[KeptApart]):
    class Meta:
        model = KeptApart
        fields = ["id", "one", "other"]
