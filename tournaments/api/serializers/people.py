from typing import Any

from rest_framework import serializers

from league.api.fields import RecordField
from league.api.serializers.base import InputSerializer
from tournaments.models import Tournament


class InvitationInputSerializer(InputSerializer):
    by_email = serializers.BooleanField(default=False)
    tournament = RecordField(
        Tournament,
        required=False,
        allow_null=True,
        help_text="For a director, the one they direct.",
    )


class InvitationSerializer(serializers.Serializer[Any]):
    url = serializers.CharField()
