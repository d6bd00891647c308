from rest_framework import serializers

from games.api.serializers.rulings import RulingSerializer
from games.models import Protest
from league.api.fields import LongTextField, OptionalTextField
from league.api.filters import AnyOfFilterSet
from league.api.serializers.base import InputSerializer


class ProtestInputSerializer(InputSerializer):
    text = LongTextField()
    rule = OptionalTextField(max_length=150)
    period = serializers.IntegerField(
        min_value=0,
        max_value=99,
        required=False,
        allow_null=True,
        help_text="0 is before kickoff; 5 is overtime.",
    )
    moment = OptionalTextField(max_length=100, help_text="The clock or the play.")
    call = serializers.BooleanField(
        default=False, help_text="It disputes the referee's call."
    )


class ProtestSerializer(serializers.ModelSerializer[Protest]):
    rulings = RulingSerializer(many=True)

    class Meta:
        model = Protest
        fields = [
            "id",
            "tournament",
            "subject",
            "match",
            "waiver",
            "inspection",
            "created_at",
            "filed_by",
            "text",
            "rule",
            "period",
            "moment",
            "level",
            "settled",
            "rulings",
        ]


class ProtestFilter(AnyOfFilterSet):
    class Meta:
        model = Protest
        fields = ["id", "match", "waiver", "filed_by", "level"]
