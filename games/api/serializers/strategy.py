from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from games.models import StrategyGame, UploadedChart
from games.queries.strategy.charts import described
from games.rules.strategy.state import Phase
from league.api.serializers.base import InputSerializer
from league.models.records import choices
from league.rules.spreadsheets.source import ENCODINGS
from tournaments.rules.outcomes import Side


def side_field(**options: Any) -> serializers.ChoiceField:
    return serializers.ChoiceField(choices(Side), **options)


def words_field(**options: Any) -> serializers.ListField:
    return serializers.ListField(child=serializers.CharField(), **options)


class CallInputSerializer(InputSerializer):
    id = serializers.UUIDField(help_text="Sent again, the call counts once.")
    turn = serializers.IntegerField(min_value=1, help_text="The turn's `number`.")
    call = serializers.CharField(max_length=30, help_text="One of its `options`.")
    side = side_field(
        required=False, help_text="Only if the caller could be playing either side."
    )


class StrategyTeamSerializer(serializers.Serializer[Any]):
    score = serializers.IntegerField()
    timeouts = serializers.IntegerField()
    chart = serializers.CharField(allow_blank=True)


class StrategyBallSerializer(serializers.Serializer[Any]):
    side = side_field(allow_null=True)
    spot = serializers.IntegerField(allow_null=True)
    down = serializers.IntegerField(allow_null=True)
    line_to_gain = serializers.IntegerField(allow_null=True)


class StrategyStateSerializer(serializers.Serializer[Any]):
    phase = serializers.ChoiceField(choices(Phase), help_text="What is to be decided.")
    period = serializers.IntegerField()
    period_name = serializers.CharField()
    clock = serializers.IntegerField(help_text="Seconds left in the period.")
    running = serializers.IntegerField(
        help_text="Seconds that come off at the next snap, unless a timeout is called."
    )
    ball = StrategyBallSerializer()
    offense = side_field(allow_null=True, help_text="On a kickoff, the kickers.")
    situation = serializers.CharField(allow_blank=True)
    teams = serializers.DictField(child=StrategyTeamSerializer(), help_text="By side.")


class PlayedTurnSerializer(serializers.Serializer[Any]):
    number = serializers.IntegerField()
    calls = serializers.DictField(child=serializers.CharField(), help_text="By side.")
    dice = serializers.ListField(
        child=serializers.ListField(child=serializers.IntegerField()),
        help_text="Each roll, of one die or two.",
    )
    lines = words_field()
    state = StrategyStateSerializer(help_text="As the turn left it.")


class OptionSerializer(serializers.Serializer[Any]):
    call = serializers.CharField()
    side = side_field()
    name = serializers.CharField(allow_blank=True)
    row = serializers.DictField(
        child=serializers.CharField(),
        help_text="A play's or a punt's cells by card, or a card's by play.",
    )


class TurnSerializer(serializers.Serializer[Any]):
    number = serializers.IntegerField()
    version = serializers.IntegerField(help_text="Higher is newer, in one `attempt`.")
    attempt = serializers.CharField(
        allow_blank=True, help_text="Changes if the game is started over."
    )
    waiting_for = serializers.ListField(child=side_field())
    offered = serializers.DictField(child=words_field(), help_text="Calls, by side.")
    halted = serializers.CharField(allow_blank=True, help_text="Why nobody can call.")
    suspended = serializers.BooleanField()
    result = serializers.CharField(allow_blank=True, help_text="Once it is official.")
    names = serializers.DictField(child=serializers.CharField())
    computer = side_field(allow_null=True)
    state = StrategyStateSerializer()
    recent = PlayedTurnSerializer(many=True)
    sides = serializers.ListField(child=side_field(), help_text="The caller's.")
    called = serializers.DictField(
        child=serializers.CharField(), help_text="The caller's own call this turn."
    )
    flag = serializers.CharField(
        allow_blank=True, help_text="The cell whose penalty is being decided."
    )
    options = OptionSerializer(many=True)


class PresenceSerializer(serializers.Serializer[Any]):
    present = serializers.ListField(child=side_field())


class PracticeGameSerializer(serializers.ModelSerializer[StrategyGame]):
    class Meta:
        model = StrategyGame
        fields = ["id", "created_at"]


class PlayChartInputSerializer(InputSerializer):
    name = serializers.CharField(max_length=60)
    file = serializers.FileField(required=False)
    text = serializers.CharField(
        required=False, trim_whitespace=False, help_text="Pasted cells, for a file."
    )
    tab = serializers.CharField(required=False, trim_whitespace=False)
    encoding = serializers.ChoiceField(
        list(ENCODINGS), required=False, help_text="For a file that is not Unicode."
    )


class ChartCardSerializer(serializers.Serializer[Any]):
    call = serializers.CharField()
    name = serializers.CharField(allow_blank=True)
    punt = serializers.CharField()


class ChartPlaySerializer(serializers.Serializer[Any]):
    call = serializers.CharField()
    name = serializers.CharField(allow_blank=True)
    cells = words_field(help_text="Against the cards A to J.")


class ChartCellsSerializer(serializers.Serializer[Any]):
    name = serializers.CharField()
    cards = ChartCardSerializer(many=True)
    plays = ChartPlaySerializer(many=True)


class PlayChartSerializer(serializers.ModelSerializer[UploadedChart]):
    call = serializers.CharField(read_only=True, help_text="Chooses it in a game.")
    chart = serializers.SerializerMethodField()

    class Meta:
        model = UploadedChart
        fields = ["id", "created_at", "name", "call", "chart"]

    @extend_schema_field(ChartCellsSerializer)
    def get_chart(self, upload: UploadedChart) -> dict[str, Any]:
        return described(upload.chart)


class PlayChartPreviewSerializer(serializers.Serializer[Any]):
    chart = ChartCellsSerializer(allow_null=True)
    problems = words_field()
    tab = serializers.CharField(allow_blank=True)
    tabs = serializers.ListField(child=serializers.CharField(allow_blank=True))
