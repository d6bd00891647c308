from typing import Any

from rest_framework import serializers

from inspections.api.serializers.inspections import SentOnceInputSerializer
from inspections.api.serializers.station import QueuedInputSerializer
from inspections.models import ScaleCheck
from inspections.queries.station.scales import Doubted
from inspections.rules.scales import MAIN_SCALE
from league.rules.measures import GRAMS


class ScaleCheckInputSerializer(QueuedInputSerializer, SentOnceInputSerializer):
    scale = serializers.CharField(max_length=40, default=MAIN_SCALE)
    test_g = serializers.CharField(help_text="What the test weight weighs.")
    shown_g = serializers.CharField(help_text="What the scale showed for it.")


class ScaleCheckSerializer(serializers.ModelSerializer[ScaleCheck]):
    test_g = serializers.SerializerMethodField()
    shown_g = serializers.SerializerMethodField()

    class Meta:
        model = ScaleCheck
        fields = [
            "id",
            "tournament",
            "scale",
            "test_g",
            "shown_g",
            "passed",
            "taken_back",
            "checked_by",
            "created_at",
        ]

    def get_test_g(self, check: ScaleCheck) -> str:
        return GRAMS.decimal(check.test_mg)

    def get_shown_g(self, check: ScaleCheck) -> str:
        return GRAMS.decimal(check.shown_mg)


class DoubtedFigureSerializer(serializers.Serializer[Any]):
    figure = serializers.CharField(source="figure.id")
    entry = serializers.CharField(source="figure.entry_id")
    weight_g = serializers.SerializerMethodField()

    def get_weight_g(self, doubted: Doubted) -> str:
        return GRAMS.decimal(doubted.verdict.weight or 0)


class CallBackSerializer(serializers.Serializer[Any]):
    figures = serializers.IntegerField(help_text="How many.")
