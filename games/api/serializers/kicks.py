from typing import Any

from rest_framework import serializers

from games.models import Kick, KickCharts
from games.rules.football.ball import GOAL
from games.rules.online.kick_charts import HELP
from league.api.fields import LongTextField
from league.api.serializers.base import InputSerializer, ModelInputSerializer
from league.models.records import choices
from tournaments.rules.outcomes import Side


def yards_field(
    meaning: str, least: int = 1, **options: Any
) -> serializers.IntegerField:
    return serializers.IntegerField(
        min_value=least, max_value=GOAL - 1, help_text=meaning, **options
    )


class ChartsInputSerializer(ModelInputSerializer):
    class Meta:
        model = KickCharts
        fields = ["source", *HELP]
        extra_kwargs = {
            chart: {
                "max_length": 4000,
                "help_text": f"A line for each total from 2 to 12, then {results}.",
            }
            for chart, results in HELP.items()
        }


class ChartsSerializer(serializers.ModelSerializer[KickCharts]):
    class Meta:
        model = KickCharts
        fields = ["id", "created_at", "source", *HELP]


class KickInputSerializer(InputSerializer):
    number = serializers.IntegerField(
        min_value=1, help_text="From 1. Sent again, it gives the same dice."
    )
    kind = serializers.ChoiceField(Kick.Kind.choices)
    side = serializers.ChoiceField(choices(Side), help_text="Who kicks.")
    distance = yards_field(
        "For a field goal or punt: from the ball to the opponent's goal line.",
        required=False,
    )
    returned = yards_field("A punt's return.", 0, required=False)
    yards = yards_field("A punt's length.", required=False)
    long_gain = serializers.BooleanField(
        default=False, help_text="A punt's return is a Long Gain."
    )


class OverrideInputSerializer(InputSerializer):
    side = serializers.ChoiceField(choices(Side), help_text="Who has the ball.")
    spot = yards_field("From that side's own goal line.")
    reason = LongTextField()


class KickSerializer(serializers.ModelSerializer[Kick]):
    class Meta:
        model = Kick
        fields = [
            "id",
            "created_at",
            "number",
            "kind",
            "side",
            "terms",
            "charts",
            "rolls",
            "steps",
            "interpreted",
        ]
