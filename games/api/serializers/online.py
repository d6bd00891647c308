from rest_framework import serializers

from games.models import Arrangement, ErrorReport
from league.api.fields import LongTextField, OffsetDateTimeField
from league.api.serializers.base import InputSerializer
from tournaments.api.serializers.results import points_field


class ArrangementInputSerializer(InputSerializer):
    note = serializers.CharField(max_length=200, default="", allow_blank=True)


class ProposedTimeInputSerializer(ArrangementInputSerializer):
    starts_at = OffsetDateTimeField()
    venue = serializers.CharField(max_length=100, default="", allow_blank=True)


class ProposalAnswerInputSerializer(ArrangementInputSerializer):
    accept = serializers.BooleanField(
        help_text="False declines it, or withdraws the caller's own."
    )


class ArrangementSerializer(serializers.ModelSerializer[Arrangement]):
    class Meta:
        model = Arrangement
        fields = [
            "id",
            "created_at",
            "entry",
            "kind",
            "starts_at",
            "venue",
            "note",
            "proposal",
        ]


class EndGameInputSerializer(InputSerializer):
    home_score = points_field()
    visitor_score = points_field()


class ErrorInputSerializer(InputSerializer):
    text = LongTextField()
    suspend = serializers.BooleanField(
        default=False, help_text="Halts play until the director answers."
    )


class ErrorAnswerInputSerializer(InputSerializer):
    answer = LongTextField()


class ErrorSerializer(serializers.ModelSerializer[ErrorReport]):
    class Meta:
        model = ErrorReport
        fields = [
            "id",
            "created_at",
            "match",
            "author",
            "text",
            "suspended_play",
            "answer",
            "answered_by",
        ]
