from typing import Any

from rest_framework import serializers

from games.models import LateEvent
from games.rules.sheets.event_types import TYPES
from league.api.fields import OptionalTextField, RecordField
from league.api.serializers.base import InputSerializer
from tournaments.models import Board


class GameSerializer(serializers.Serializer[Any]):
    """The game as it stands.

    It also carries the statistics and the latest lines of the log.
    """

    home_score = serializers.IntegerField(
        help_text="As played. The official score is in `result`."
    )
    visitor_score = serializers.IntegerField()
    period = serializers.IntegerField(help_text="5 is the first overtime.")
    over = serializers.BooleanField(help_text="The rules say that play has ended.")
    winner = serializers.CharField(allow_null=True, help_text="`home` or `visitor`.")
    ending = serializers.CharField(
        help_text="What ends the game from here, or how it ended."
    )
    doubts = serializers.ListField(child=serializers.CharField())
    clocks = serializers.DictField()
    ball = serializers.DictField(
        help_text="`side`, and `spot`, `down` and `line_to_gain` if they are kept."
    )
    drive = serializers.DictField(
        allow_null=True, help_text="`side`, `start`, `moves` and `score`."
    )
    scoring = serializers.ListField(
        child=serializers.DictField(), help_text="The scoring summary."
    )
    signatures = serializers.ListField(
        child=serializers.DictField(), help_text="The valid ones."
    )
    result = serializers.DictField(allow_null=True)
    sheet = serializers.CharField()
    version = serializers.IntegerField(help_text="How many events the log holds.")
    reading = serializers.CharField()

    def to_representation(self, state: dict[str, Any]) -> dict[str, Any]:
        return state


class BoardGameSerializer(serializers.Serializer[Any]):
    board = serializers.CharField()
    game = GameSerializer(allow_null=True)


class EventInputSerializer(InputSerializer):
    """Also the fields of its type, which `GET /event-types/` lists."""

    id = serializers.UUIDField()
    type = serializers.ChoiceField(list(TYPES))
    at = serializers.IntegerField(
        required=False,
        min_value=0,
        help_text=(
            "When it happened, in milliseconds on the clock of `GET "
            "/matches/{id}/time/`."
        ),
    )
    device = OptionalTextField(
        max_length=36, help_text="Any name that the sending device keeps for itself."
    )
    version = serializers.IntegerField(
        required=False,
        min_value=0,
        max_value=10**9,
        help_text=(
            "The game's `version` as the device last saw it. If another device has "
            "since logged the same kind of score or play for that side, the answer is "
            "409."
        ),
    )
    sheet = OptionalTextField(
        help_text="The game's `sheet`, so that the event cannot land on a replay."
    )

    def to_internal_value(self, data: Any) -> Any:
        known = super().to_internal_value(data)
        return {
            **known,
            "details": {
                name: value for name, value in data.items() if name not in self.fields
            },
        }


class LineSerializer(serializers.Serializer[Any]):
    id = serializers.CharField()
    type = serializers.CharField()
    details = serializers.DictField()
    text = serializers.CharField()
    stands = serializers.BooleanField()
    period = serializers.IntegerField(allow_null=True)
    clock_ms = serializers.IntegerField(allow_null=True)
    points = serializers.ListField(child=serializers.IntegerField())
    author = serializers.CharField()


class LateEventSerializer(serializers.ModelSerializer[LateEvent]):
    class Meta:
        model = LateEvent
        fields = ["id", "created_at", "author", "type", "details", "text"]


class GameRulingSerializer(serializers.Serializer[Any]):
    id = serializers.CharField()
    text = serializers.CharField()


class AttemptQuerySerializer(InputSerializer):
    attempt = serializers.IntegerField(
        required=False,
        min_value=1,
        help_text="Play that was set aside, counting from 1.",
    )


class MoveInputSerializer(InputSerializer):
    board = RecordField(Board)


class EventTypeSerializer(serializers.Serializer[Any]):
    type = serializers.CharField()
    group = serializers.CharField()
    help = serializers.CharField()
    details = serializers.DictField()


class TimeSerializer(serializers.Serializer[Any]):
    now = serializers.IntegerField()
