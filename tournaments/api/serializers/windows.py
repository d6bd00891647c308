from rest_framework import serializers

from league.api.fields import OffsetDateTimeField, RecordField
from league.api.serializers.base import InputSerializer
from tournaments.models import Board, Entry, Window


class WindowInputSerializer(InputSerializer):
    kind = serializers.ChoiceField(Window.Kind.choices)
    starts_at = OffsetDateTimeField()
    ends_at = OffsetDateTimeField(
        required=False,
        allow_null=True,
        help_text="Only a board can be out with no end.",
    )
    board = RecordField(Board, required=False, allow_null=True)
    entry = RecordField(Entry, required=False, allow_null=True)


class WindowSerializer(serializers.ModelSerializer[Window]):
    class Meta:
        model = Window
        fields = ["id", "tournament", "kind", "starts_at", "ends_at", "board", "entry"]
