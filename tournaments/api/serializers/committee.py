from rest_framework import serializers

from league.api.fields import LongTextField, RecordField
from league.api.serializers.base import InputSerializer
from tournaments.models import Tournament


class AdoptionInputSerializer(InputSerializer):
    starts_on = serializers.DateField()
    tournaments = serializers.ListField(
        child=RecordField(Tournament),
        required=False,
        help_text=(
            "Those that change over on that day. By default, seasons and events not "
            "yet begun."
        ),
    )
    answer = LongTextField(default="", allow_blank=True)
