from rest_framework import serializers

from inspections.api.serializers.figures import ItemSerializer
from inspections.models import Equipment
from inspections.rules.catalogue import Gear
from league.api.fields import RecordField
from league.api.serializers.base import InputSerializer
from league.models.records import choices
from tournaments.models import Board, Entry


class EquipmentInputSerializer(InputSerializer):
    kind = serializers.ChoiceField(choices(Gear))
    name = serializers.CharField(max_length=60)
    entry = RecordField(
        Entry, required=False, allow_null=True, help_text="The team that brought it."
    )
    board = RecordField(
        Board,
        required=False,
        allow_null=True,
        help_text="Out of service while this fails.",
    )


class EquipmentSerializer(ItemSerializer):
    class Meta:
        model = Equipment
        fields = [
            "id",
            "tournament",
            "kind",
            "name",
            "entry",
            "board",
            "status",
            "failures",
            "reason",
        ]
