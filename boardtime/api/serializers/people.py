from league.api.fields import RecordField
from league.api.serializers.base import InputSerializer
from league.models import Person


class MergeInputSerializer(InputSerializer):
    duplicate = RecordField(Person)
