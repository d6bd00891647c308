from league.api.fields import RecordField
from league.api.serializers.base import InputSerializer
from league.models import Person


class CrewUpdateSerializer(InputSerializer):
    referee = RecordField(Person, allow_null=True)
    timekeeper = RecordField(Person, allow_null=True)
    replay_official = RecordField(Person, allow_null=True)
