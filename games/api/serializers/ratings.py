from typing import Any

from rest_framework import serializers

from games.rules.honors.ratings import Step


class RatingSerializer(serializers.Serializer[Any]):
    rank = serializers.IntegerField()
    person = serializers.CharField(source="coach.id")
    name = serializers.CharField(source="coach", help_text="A child's is shortened.")
    rating = serializers.IntegerField()
    highest = serializers.IntegerField()
    games = serializers.IntegerField()


class RatingStepSerializer(serializers.Serializer[Any]):
    match = serializers.CharField()
    day = serializers.DateField()
    rating = serializers.SerializerMethodField(help_text="After that match.")

    def get_rating(self, step: Step) -> int:
        return round(step.rating)
