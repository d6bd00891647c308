from rest_framework import serializers

from league.api.serializers.base import ModelInputSerializer
from league.models import League, PastChampion

KIND_HELP = (
    "In a `club`, staff may decide their own cases. A `solitaire` league also has no "
    "signatures, protests or notices."
)


class LeagueInputSerializer(ModelInputSerializer):
    kind = serializers.ChoiceField(
        League.Kind.values, default=League.Kind.TOURNAMENT.value, help_text=KIND_HELP
    )

    class Meta:
        model = League
        fields = ["name", "time_zone", "kind"]


class LeagueUpdateSerializer(ModelInputSerializer):
    kind = serializers.ChoiceField(League.Kind.values, help_text=KIND_HELP)
    links = serializers.ListField(child=serializers.CharField(max_length=300))

    class Meta:
        model = League
        fields = [
            *LeagueInputSerializer.Meta.fields,
            *("small_club", "color", "description", "links"),
        ]


class LeagueSerializer(serializers.ModelSerializer[League]):
    kind = serializers.ChoiceField(League.Kind.values)
    color = serializers.CharField(source="look.color")
    links = serializers.ListField(child=serializers.CharField())
    crest = serializers.CharField(source="logo_url", help_text="A path, or empty.")

    class Meta:
        model = League
        fields = ["id", *LeagueUpdateSerializer.Meta.fields, "crest"]


class PastChampionInputSerializer(ModelInputSerializer):
    class Meta:
        model = PastChampion
        fields = ["year", "team", "coach", "event"]


class PastChampionSerializer(serializers.ModelSerializer[PastChampion]):
    class Meta:
        model = PastChampion
        fields = ["id", "league", *PastChampionInputSerializer.Meta.fields]
