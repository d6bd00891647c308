from drf_spectacular.utils import extend_schema_serializer
from rest_framework import serializers

from league.api.fields import OffsetDateTimeField
from league.api.serializers.base import InputSerializer
from league.models.records import choices
from tournaments.models.deadlines import MOST_HOURS
from tournaments.services.play_by import LaterRounds


def hours_field() -> serializers.IntegerField:
    return serializers.IntegerField(min_value=1, max_value=MOST_HOURS, allow_null=True)


@extend_schema_serializer(component_name="DeadlineSettings")
class DeadlineSettingsSerializer(InputSerializer):
    registration = OffsetDateTimeField(allow_null=True)
    roster_lock = OffsetDateTimeField(allow_null=True)
    waiver_requests = OffsetDateTimeField(allow_null=True)
    waiver_decision_hours = hours_field()
    confirmation_hours = hours_field()
    protest_hours = hours_field()
    appeal_hours = hours_field()
    error_report_hours = hours_field()


class PlayByInputSerializer(InputSerializer):
    round = serializers.IntegerField(min_value=1, max_value=9999)
    due_at = OffsetDateTimeField(allow_null=True)
    later = serializers.ChoiceField(
        choices(LaterRounds),
        required=False,
        help_text="Dates the rounds after it too: `days_apart`, or the same.",
    )
    days_apart = serializers.IntegerField(min_value=1, max_value=365, default=7)
