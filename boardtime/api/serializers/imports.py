from typing import Any

from rest_framework import serializers

from boardtime.exports.import_templates import TEMPLATES
from inspections.rules.rosters import Uniform
from league.api.fields import RecordField
from league.api.serializers.base import InputSerializer
from league.models.records import choices
from league.rules.spreadsheets.source import ENCODINGS
from league.services.imports import Lookalikes, State
from tournaments.models import Entry, Stage


class ColumnsField(serializers.DictField):
    child = serializers.IntegerField(min_value=0)

    def get_value(self, dictionary: Any) -> Any:
        # Multipart with no mapping would give an empty one, which reads no column.
        return super().get_value(dictionary) or serializers.empty


class PreviewInputSerializer(InputSerializer):
    kind = serializers.ChoiceField(list(TEMPLATES))
    file = serializers.FileField(required=False)
    text = serializers.CharField(
        required=False, trim_whitespace=False, help_text="Pasted cells, for a file."
    )
    stage = RecordField(
        Stage,
        required=False,
        help_text="For fixtures and results: open play or a round robin.",
    )
    add_teams = serializers.BooleanField(
        default=False,
        help_text="For fixtures and results in open play: enter each new team.",
    )
    entry = RecordField(
        Entry, required=False, help_text="For a roster whose rows name no team."
    )
    inspected = serializers.BooleanField(
        default=False,
        help_text="For rosters: the caller weighed the figures, and attests to them.",
    )
    uniform = serializers.ChoiceField(
        choices(Uniform), required=False, help_text="For players whose rows name none."
    )
    mapping = ColumnsField(
        required=False,
        help_text=(
            "As in a preview's reply. In a multipart body, send `mapping.home=2` and "
            "so on."
        ),
    )
    leave_out = serializers.ListField(
        child=serializers.IntegerField(), required=False, help_text="Row numbers."
    )
    tab = serializers.CharField(required=False, trim_whitespace=False)
    encoding = serializers.ChoiceField(
        list(ENCODINGS), required=False, help_text="For a file that is not Unicode."
    )
    day_first = serializers.BooleanField(
        allow_null=True,
        default=None,
        help_text="Whether 03/04 is 3 April, where no other date settles it.",
    )
    lookalikes = serializers.ChoiceField(
        choices(Lookalikes),
        required=False,
        help_text=(
            "For a row with the teams of a stored match, and only its date, time or "
            "score different: `correct` changes that match, and `add` makes another. A "
            "result in doubt is an error without it."
        ),
    )


class ImportInputSerializer(PreviewInputSerializer):
    previewed = serializers.CharField(
        required=False,
        help_text=(
            "A preview's `digest`. If the outcome would now differ, the answer is 409."
        ),
    )


class ImportRowSerializer(serializers.Serializer[Any]):
    row = serializers.IntegerField()
    state = serializers.ChoiceField(choices(State))
    text = serializers.CharField()
    lookalike = serializers.BooleanField(
        help_text="What becomes of it depends on `lookalikes`."
    )


class ImportSerializer(serializers.Serializer[Any]):
    created = serializers.IntegerField()
    updated = serializers.IntegerField()
    unchanged = serializers.IntegerField()
    notes = serializers.ListField(
        child=serializers.CharField(), source="spreadsheet.notes"
    )


class ImportPreviewSerializer(ImportSerializer):
    rows = ImportRowSerializer(many=True, source="lines")
    headings = serializers.ListField(
        child=serializers.CharField(), source="spreadsheet.table.headings"
    )
    mapping = ColumnsField(
        source="spreadsheet.mapping",
        help_text="The place in `headings` of each thing that was read.",
    )
    tabs = serializers.ListField(
        child=serializers.CharField(), source="spreadsheet.table.tabs"
    )
    digest = serializers.CharField()
