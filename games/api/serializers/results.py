from rest_framework import serializers

from league.api.fields import LongTextField
from league.models.records import choices
from tournaments.api.serializers.previews import CorrectionInputSerializer
from tournaments.api.serializers.results import ScoreInputSerializer, points_field
from tournaments.rules.outcomes import MOST_YARDS, Kind

ENTRY_HELP = (
    "The entry that this score is for. It is a 409 if a correction has since put "
    "another there."
)


class ResultInputSerializer(ScoreInputSerializer, CorrectionInputSerializer):
    kind = serializers.ChoiceField(
        choices([Kind.PLAYED, Kind.FORFEIT, Kind.DOUBLE_FORFEIT]),
        default=Kind.PLAYED.value,
    )
    quarters = serializers.ListField(
        child=serializers.ListField(child=points_field()),
        required=False,
        help_text=(
            "Home and visitor points for each of four quarters, then for overtime if "
            "it was played."
        ),
    )
    home_yards = serializers.IntegerField(
        min_value=-MOST_YARDS, max_value=MOST_YARDS, required=False
    )
    visitor_yards = serializers.IntegerField(
        min_value=-MOST_YARDS, max_value=MOST_YARDS, required=False
    )
    home_touchdowns = points_field(required=False)
    visitor_touchdowns = points_field(required=False)
    reason = LongTextField(
        default="", allow_blank=True, help_text="Needed to change a final result."
    )
    home = serializers.CharField(required=False, help_text=ENTRY_HELP)
    visitor = serializers.CharField(required=False, help_text=ENTRY_HELP)


class ReasonInputSerializer(CorrectionInputSerializer):
    reason = LongTextField()
