from rest_framework import serializers

from league.api.fields import OptionalTextField
from league.api.serializers.base import InputSerializer
from tournaments.rules.brackets.slots import MOST_ENTRANTS


def entries_field(help_text: str) -> serializers.ListField:
    return serializers.ListField(
        child=serializers.CharField(), max_length=MOST_ENTRANTS, help_text=help_text
    )


class DivisionInputSerializer(InputSerializer):
    name = OptionalTextField(max_length=50)
    conference = OptionalTextField(max_length=50)
    entries = entries_field("The ids of its entries.")


class FieldUpdateSerializer(InputSerializer):
    seeds = entries_field("The id of every entry that is playing, best first.")
    divisions = DivisionInputSerializer(many=True)
