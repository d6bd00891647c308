from collections.abc import Sequence
from typing import Any

from rest_framework import serializers

from inspections.queries.rosters.summaries import summaries
from league.api.fields import OptionalTextField, RecordField
from league.api.serializers.base import (
    InputSerializer,
    ModelInputSerializer,
    PrefetchingListSerializer,
    PrefetchingSerializer,
)
from league.models import Person
from league.queries.access import rights_in
from league.rules.access import Action
from tournaments.api.serializers.previews import CorrectionInputSerializer
from tournaments.models import Entry, Stage


class EntryInputSerializer(ModelInputSerializer):
    coach = RecordField(Person, required=False, allow_null=True)
    division = OptionalTextField(max_length=50)
    conference = OptionalTextField(max_length=50)

    class Meta:
        model = Entry
        fields = ["name", "coach", "seed", "division", "conference"]


class EntryUpdateSerializer(EntryInputSerializer):
    rename_coach = serializers.BooleanField(
        required=False,
        help_text=(
            "Whether a coach who has the team's name, and no other part in the league, "
            "takes its new `name`. By default, only if that is a respelling."
        ),
    )

    class Meta(EntryInputSerializer.Meta):
        fields = [*EntryInputSerializer.Meta.fields, "rename_coach"]


class EntrySerializer(PrefetchingSerializer):
    coach_name = serializers.CharField(
        source="coach", allow_null=True, help_text="A child's is shortened."
    )
    coach_email = serializers.CharField(
        source="coach.email", allow_null=True, required=False, help_text="For staff."
    )
    cleared = serializers.SerializerMethodField(
        help_text="Its passed and waived figures meet the roster minimums."
    )

    class Meta:
        model = Entry
        list_serializer_class = PrefetchingListSerializer
        fields = [
            "id",
            "tournament",
            "team",
            *EntryInputSerializer.Meta.fields,
            "status",
            "checked_in",
            "placing",
            "coach_name",
            "coach_email",
            "cleared",
        ]

    def prefetch(self, rows: Sequence[Entry]) -> None:
        rights = rights_in(self.context["view"].actor, rows[0].tournament)
        self.shows_email = rights.may(Action.SEE_CONTACTS)
        self.summaries = summaries(rows)

    def get_cleared(self, entry: Entry) -> bool:
        return bool(self.summaries[entry.id].cleared)

    def to_representation(self, entry: Entry) -> dict[str, Any]:
        fields = super().to_representation(entry)
        if not self.shows_email:
            del fields["coach_email"]
        return fields


class WithdrawalInputSerializer(InputSerializer):
    policy = serializers.ChoiceField(
        Stage.Withdrawals.choices,
        required=False,
        help_text="A director may set the rule for the table that it leaves.",
    )
    ends_play = serializers.BooleanField(
        required=False,
        help_text="A director may also forfeit a game that it is in the middle of.",
    )


class CheckInInputSerializer(InputSerializer):
    checked_in = serializers.BooleanField(default=True)


class SubstituteInputSerializer(CorrectionInputSerializer):
    replacement = RecordField(Entry)
