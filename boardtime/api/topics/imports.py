from typing import Any

from django.core.files.uploadedfile import UploadedFile
from django.http import FileResponse
from rest_framework import serializers

from boardtime.api.routing import CSV, Routes
from boardtime.api.serializers import Body, Ref
from boardtime.views.imports import TEMPLATES, template_file
from games.services.results.imports import import_results
from inspections.rules.rosters import Uniform
from inspections.services.rosters.imports import import_rosters
from league.errors import Invalid
from league.models import Actor
from league.models.records import choices
from league.rules.spreadsheets.limits import MAX_BYTES
from league.rules.spreadsheets.source import ENCODINGS
from league.services.imports import Import, Imported, Lookalikes, State
from tournaments.models import Entry, Stage, Tournament
from tournaments.services.draws.imports import import_fixtures
from tournaments.services.entries.imports import import_entries

route = Routes("Imports and exports")


class Columns(serializers.DictField):
    child = serializers.IntegerField(min_value=0)

    def get_value(self, dictionary: Any) -> Any:
        # A multipart body with no mapping would otherwise give an empty one, which reads no column.
        return super().get_value(dictionary) or serializers.empty


class PreviewBody(Body):
    kind = serializers.ChoiceField(list(TEMPLATES))
    file = serializers.FileField(required=False)
    text = serializers.CharField(
        required=False, trim_whitespace=False, help_text="Pasted cells, for a file."
    )
    stage = Ref(
        Stage,
        required=False,
        help_text="For fixtures and results: open play or a round robin.",
    )
    entry = Ref(
        Entry, required=False, help_text="For a roster whose rows name no team."
    )
    inspected = serializers.BooleanField(
        default=False,
        help_text="For rosters: the caller weighed the figures, and attests to them.",
    )
    uniform = serializers.ChoiceField(
        choices(Uniform), required=False, help_text="For players whose rows name none."
    )
    mapping = Columns(
        required=False,
        help_text="As in a preview's reply. In a multipart body, send `mapping.home=2` and so on.",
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
        help_text="For a row with the teams of a stored match, and only its date, time or score different: "
        "`correct` changes that match, and `add` makes another. A result in doubt is an error without it.",
    )


class ImportBody(PreviewBody):
    previewed = serializers.CharField(
        required=False,
        help_text="A preview's `digest`. If the outcome would now differ, the answer is 409.",
    )


class ImportRowReply(Body):
    row = serializers.IntegerField()
    state = serializers.ChoiceField(choices(State))
    text = serializers.CharField()
    lookalike = serializers.BooleanField(
        help_text="What becomes of it depends on `lookalikes`."
    )


class ImportReply(Body):
    created = serializers.IntegerField()
    updated = serializers.IntegerField()
    unchanged = serializers.IntegerField()
    notes = serializers.ListField(child=serializers.CharField(), source="sheet.notes")


class ImportPreviewReply(ImportReply):
    rows = ImportRowReply(many=True, source="lines")
    headings = serializers.ListField(
        child=serializers.CharField(), source="sheet.table.headings"
    )
    mapping = Columns(
        source="sheet.mapping",
        help_text="The place in `headings` of each thing that was read.",
    )
    tabs = serializers.ListField(
        child=serializers.CharField(), source="sheet.table.tabs"
    )
    digest = serializers.CharField()


@route("POST tournaments/<tournament>/imports/", ImportBody, ImportReply, 200)
def import_sheet(
    actor: Actor,
    tournament: Tournament,
    kind: str,
    inspected: bool,
    file: UploadedFile | None = None,
    text: str = "",
    uniform: str = "",
    stage: Stage | None = None,
    entry: Entry | None = None,
    **choices: Any,
) -> Imported:
    """All or nothing. The same file again adds nothing."""
    if bool(file) == bool(text):
        raise Invalid("Send either a file or text.", "file")
    wanted = Import(file.read(MAX_BYTES + 1) if file else text, **choices)
    if kind == "entries":
        return import_entries(actor, tournament, wanted)
    if kind == "rosters":
        if entry and entry.tournament_id != tournament.id:
            raise Invalid(f"{entry} is not in {tournament}.", "entry")
        return import_rosters(actor, tournament, wanted, entry, inspected, uniform)
    if stage is None or stage.tournament_id != tournament.id:
        raise Invalid(
            f"Name the stage of {tournament} that the {kind} belong to.", "stage"
        )
    return (import_results if kind == "results" else import_fixtures)(
        actor, stage, wanted
    )


@route(
    "POST tournaments/<tournament>/imports/preview/",
    PreviewBody,
    ImportPreviewReply,
    200,
)
def preview_import(actor: Actor, tournament: Tournament, **fields: Any) -> Imported:
    """What would become of each row. It changes nothing."""
    return import_sheet(actor, tournament, preview=True, **fields)


@route("GET imports/<kind>/template/", file=CSV)
def get_import_template(actor: Actor, kind: str) -> FileResponse:
    """`kind` is entries, rosters, fixtures or results."""
    return template_file(kind)
