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
from league.models.looks import validate_color
from league.queries.access import rights_in
from league.rules.access import Action
from league.rules.looks import MOST_LETTERS
from tournaments.api.serializers.previews import CorrectionInputSerializer
from tournaments.api.serializers.registration import answers_field, money_field
from tournaments.models import Entry, Stage
from tournaments.models.entries import read_looks
from tournaments.queries.entries.fees import balances
from tournaments.queries.entries.questions import answers_of


class EntryDetailsSerializer(ModelInputSerializer):
    coach = RecordField(Person, required=False, allow_null=True)
    division = OptionalTextField(max_length=50)
    conference = OptionalTextField(max_length=50)

    class Meta:
        model = Entry
        fields = ["name", "coach", "seed", "division", "conference"]


class EntryInputSerializer(EntryDetailsSerializer):
    answers = answers_field(required=False)

    class Meta(EntryDetailsSerializer.Meta):
        fields = [*EntryDetailsSerializer.Meta.fields, "answers"]


class EntryUpdateSerializer(EntryDetailsSerializer):
    rename_coach = serializers.BooleanField(
        required=False,
        help_text=(
            "Whether a coach who has the team's name, and no other part in the league, "
            "takes its new `name`. By default, only if that is a respelling."
        ),
    )

    colors = serializers.ListField(
        child=serializers.CharField(validators=[validate_color]),
        max_length=2,
        help_text="Two, as `#rrggbb`, or none for the usual. Its coach may set them.",
    )
    abbreviation = OptionalTextField(max_length=MOST_LETTERS)

    class Meta(EntryDetailsSerializer.Meta):
        fields = [
            *EntryDetailsSerializer.Meta.fields,
            *("rename_coach", "colors", "abbreviation"),
        ]


class EntrySerializer(PrefetchingSerializer):
    coach_name = serializers.CharField(
        source="coach", allow_null=True, help_text="A child's is shortened."
    )
    coach_email = serializers.CharField(
        source="coach.email", allow_null=True, required=False, help_text="For staff."
    )
    colors = serializers.ListField(child=serializers.CharField(), source="look.colors")
    abbreviation = serializers.CharField(source="look.letters")
    logo = serializers.CharField(source="look.logo", help_text="A path, or empty.")
    cleared = serializers.SerializerMethodField(
        help_text="Its passed and waived figures meet the roster minimums."
    )

    # An entry has no such attributes, so `to_representation` fills these in.
    owes = money_field(required=False, help_text="For staff and its coach.")
    paid = money_field(required=False, help_text="Less refunds. Shown as `owes` is.")
    answers = answers_field(required=False, source="private_answers")

    class Meta:
        model = Entry
        list_serializer_class = PrefetchingListSerializer
        fields = [
            "id",
            "tournament",
            "team",
            *EntryDetailsSerializer.Meta.fields,
            "status",
            "checked_in",
            "placing",
            "coach_name",
            "coach_email",
            "cleared",
            "colors",
            "abbreviation",
            "logo",
            "owes",
            "paid",
            "answers",
        ]

    def prefetch(self, rows: Sequence[Entry]) -> None:
        rights = rights_in(self.context["view"].actor, rows[0].tournament)
        self.shows_email = rights.may(Action.SEE_CONTACTS)
        private = [row for row in rows if rights.may(Action.SEE_RECORDS, row.parties)]
        self.balances = balances(rows[0].tournament, private)
        self.answers_by_entry = answers_of(private)
        read_looks(rows)
        self.summaries = summaries(rows)

    def get_cleared(self, entry: Entry) -> bool:
        return bool(self.summaries[entry.id].cleared)

    def to_representation(self, entry: Entry) -> dict[str, Any]:
        fields = super().to_representation(entry)
        if not self.shows_email:
            del fields["coach_email"]
        if balance := self.balances.get(entry.id):
            fields["owes"] = str(balance.owes)
            fields["paid"] = str(balance.paid)
            fields["answers"] = self.answers_by_entry[entry.id]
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
