from typing import Any

from rest_framework import serializers

from games.rules.statistics.tables import Row


class LeaderSerializer(serializers.Serializer[Any]):
    rank = serializers.IntegerField()
    team = serializers.CharField()
    figure = serializers.CharField(allow_null=True)
    figure_name = serializers.CharField(
        allow_null=True, help_text="It tells apart two of one number."
    )
    total = serializers.IntegerField()
    games = serializers.IntegerField(help_text="Those in which the statistic was kept.")


class LeadersSerializer(serializers.Serializer[Any]):
    stat = serializers.CharField()
    heading = serializers.CharField()
    rows = LeaderSerializer(many=True)


class StatColumnSerializer(serializers.Serializer[Any]):
    key = serializers.CharField()
    label = serializers.CharField()  # type: ignore[assignment]


class StatRowSerializer(serializers.Serializer[Any]):
    team = serializers.CharField(source="player.team", help_text="The lasting team.")
    team_name = serializers.SerializerMethodField()
    number = serializers.CharField(source="player.number")
    name = serializers.CharField(source="player.name", help_text="Empty for a team.")
    values = serializers.DictField(
        child=serializers.FloatField(allow_null=True), help_text="Null if not kept."
    )

    def get_team_name(self, row: Row) -> str:
        return str(self.context["view"].statistics.teams[row.player.team])


class StatTableSerializer(serializers.Serializer[Any]):
    key = serializers.CharField()
    title = serializers.CharField()
    columns = StatColumnSerializer(many=True)
    rows = StatRowSerializer(many=True)


class RecordLineSerializer(serializers.Serializer[Any]):
    value = serializers.IntegerField(source="mark.value")
    entry = serializers.CharField(source="entry.id")
    team_name = serializers.CharField(source="entry.name")
    player = serializers.CharField(source="mark.player.name", allow_null=True)
    match = serializers.CharField(source="mark.game.id", allow_null=True)


class RecordListSerializer(serializers.Serializer[Any]):
    key = serializers.CharField()
    title = serializers.CharField()
    rows = RecordLineSerializer(many=True, source="lines")


class TitleSerializer(serializers.Serializer[Any]):
    year = serializers.IntegerField()
    event = serializers.CharField()
    team = serializers.CharField()
    coach = serializers.CharField()
    entry = serializers.CharField(source="entry.id", allow_null=True)
    past_champion = serializers.CharField(
        source="typed.id", allow_null=True, help_text="For one that was typed in."
    )
