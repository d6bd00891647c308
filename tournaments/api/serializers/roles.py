from typing import Any

from rest_framework import serializers

from league.api.fields import RecordField
from league.api.serializers.base import InputSerializer
from league.models import Person
from league.models.records import choices
from league.rules.access import Role
from tournaments.models import Tournament


class RoleInputSerializer(InputSerializer):
    person = RecordField(Person)
    role = serializers.ChoiceField(choices(Role))
    tournament = RecordField(Tournament, required=False, allow_null=True)
    every_tournament = serializers.BooleanField(
        default=False,
        help_text=(
            "Appoints a director, official, referee or timekeeper across the league."
        ),
    )


class RoleSerializer(serializers.Serializer[Any]):
    id = serializers.CharField()
    person = serializers.CharField(source="person_id")
    role = serializers.ChoiceField(choices(Role))
    tournament = serializers.CharField(source="tournament_id", allow_null=True)
