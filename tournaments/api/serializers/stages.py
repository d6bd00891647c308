from rest_framework import serializers

from league.api.fields import RecordField
from league.api.serializers.base import InputSerializer, ModelInputSerializer
from tournaments.api.serializers.previews import CorrectionInputSerializer
from tournaments.models import Entry, Participant, Stage
from tournaments.services.draws import draws
from tournaments.services.draws.stages import OPEN_PLAY_SETTINGS, TABLE_SETTINGS

SETTINGS = list(
    dict.fromkeys(
        name
        for names in (draws.FEED_SETTINGS, *draws.SETTINGS.values())
        for name in names
    )
)


class StageInputSerializer(ModelInputSerializer):
    publish = serializers.BooleanField(default=False)
    shuffle = serializers.BooleanField(
        default=False, help_text="Seed the teams by a random draw."
    )
    checked_in_only = serializers.BooleanField(default=False)
    from_stage = RecordField(Stage, required=False, allow_null=True)
    last_rounds_best_of = serializers.ListField(
        child=serializers.IntegerField(),
        required=False,
        max_length=20,
        help_text="In place of `best_of`: for the final, the semifinals, and so on.",
    )

    class Meta:
        model = Stage
        fields = ["format", "name", "publish", "shuffle", "checked_in_only", *SETTINGS]
        extra_kwargs = {"name": {"required": False}}


class StageUpdateSerializer(CorrectionInputSerializer, ModelInputSerializer):
    class Meta:
        model = Stage
        fields = ["name", "rounds", *TABLE_SETTINGS, *OPEN_PLAY_SETTINGS, "later_games"]
        extra_kwargs = {"name": {"required": False}}


class StageSerializer(serializers.ModelSerializer[Stage]):
    class Meta:
        model = Stage
        fields = ["id", "tournament", "name", "format", "published", "ended", *SETTINGS]


class ParticipantSerializer(serializers.ModelSerializer[Participant]):
    class Meta:
        model = Participant
        fields = ["id", "seed", "entry", "source", "group", "conference", "withdrawn"]


class RoundInputSerializer(InputSerializer):
    publish = serializers.BooleanField(default=False)
    allow_rematch = serializers.BooleanField(
        default=False, help_text="Used only if nothing else will do."
    )


class EndInputSerializer(CorrectionInputSerializer):
    ended = serializers.BooleanField(default=True, help_text="False reopens the stage.")


class LateEntryInputSerializer(CorrectionInputSerializer):
    entry = RecordField(Entry)
    group = serializers.CharField(
        required=False, help_text="By default its division, or the smallest pool."
    )
