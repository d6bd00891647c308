from typing import Any

from rest_framework import serializers

from games.models import Circuit, Stop
from games.queries.honors.circuits import final_of
from league.api.fields import RecordField
from league.api.serializers.base import InputSerializer, ModelInputSerializer
from tournaments.models import Tournament

SETTINGS = ["name", "points", "stops_counted", "final", "places_by_points"]


class CircuitInputSerializer(ModelInputSerializer):
    points = serializers.ListField(
        child=serializers.IntegerField(), help_text="For first, second and so on."
    )
    final = RecordField(Tournament, required=False, allow_null=True)

    class Meta:
        model = Circuit
        fields = SETTINGS


class CircuitSerializer(serializers.ModelSerializer[Circuit]):
    points = serializers.ListField(child=serializers.IntegerField())
    final = serializers.SerializerMethodField(
        help_text="Null too if the caller may not see it."
    )

    class Meta:
        model = Circuit
        fields = ["id", "league", *SETTINGS]

    def get_final(self, circuit: Circuit) -> str | None:
        final = final_of(self.context["view"].actor, circuit)
        return final.id if final else None


class StopInputSerializer(InputSerializer):
    tournament = RecordField(Tournament)
    earns_place = serializers.BooleanField(
        default=True, help_text="Its winner earns a place in the final."
    )


class StopSerializer(serializers.ModelSerializer[Stop]):
    class Meta:
        model = Stop
        fields = ["id", "circuit", "tournament", "earns_place"]


class StopPointsSerializer(serializers.Serializer[Any]):
    tournament = serializers.CharField(source="stop")
    place = serializers.IntegerField()
    points = serializers.IntegerField()
    counts = serializers.BooleanField(help_text="It is among the coach's best stops.")


class CircuitStandingSerializer(serializers.Serializer[Any]):
    rank = serializers.IntegerField(source="row.rank")
    person = serializers.CharField(source="coach.id")
    name = serializers.CharField(source="coach", help_text="A child's is shortened.")
    points = serializers.IntegerField(source="row.points")
    stops = StopPointsSerializer(many=True, source="row.stops")


class QualifierSerializer(serializers.Serializer[Any]):
    person = serializers.CharField(source="standing.coach.id")
    name = serializers.CharField(source="standing.coach")
    won = serializers.CharField(
        source="won.id",
        allow_null=True,
        help_text="The tournament that they won, or null for a place by points.",
    )
    certain = serializers.BooleanField(
        help_text="A place by points is not, until every stop is decided."
    )
    entry = serializers.CharField(
        source="entry.id", allow_null=True, help_text="In the final, once entered."
    )
