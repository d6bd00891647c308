from typing import Any

from django.http import FileResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from boardtime.api.serializers.imports import (
    ImportInputSerializer,
    ImportPreviewSerializer,
    ImportSerializer,
    PreviewInputSerializer,
)
from boardtime.exports.import_templates import template_file
from games.services.results.imports import import_results
from inspections.services.rosters.imports import import_rosters
from league.api.base import ApiView
from league.errors import Invalid
from league.models import Actor
from league.queries.access import find
from league.rules.spreadsheets.limits import MAX_BYTES
from league.services.imports import Import, Imported
from tournaments.models import Tournament
from tournaments.services.draws.imports import import_fixtures
from tournaments.services.entries.imports import import_entries


@extend_schema(tags=["Imports and exports"])
class ImportView(ApiView):
    serializer_class = ImportSerializer

    @extend_schema(operation_id="import_sheet", request=ImportInputSerializer)
    def post(self, request: Request, **ids: str) -> Response:
        """All or nothing. The same file again adds nothing."""
        tournament = find(Tournament, self.actor, ids["tournament"])
        data = self.validated(ImportInputSerializer)
        imported = _run_import(
            self.actor, tournament, data, _wanted(data, preview=False)
        )
        return Response(self.get_serializer(imported).data)


@extend_schema(tags=["Imports and exports"])
class PreviewImportView(ApiView):
    serializer_class = ImportPreviewSerializer

    @extend_schema(operation_id="preview_import", request=PreviewInputSerializer)
    def post(self, request: Request, **ids: str) -> Response:
        """What would become of each row. It changes nothing."""
        tournament = find(Tournament, self.actor, ids["tournament"])
        data = self.validated(PreviewInputSerializer)
        imported = _run_import(
            self.actor, tournament, data, _wanted(data, preview=True)
        )
        return Response(self.get_serializer(imported).data)


@extend_schema(tags=["Imports and exports"])
class ImportTemplateView(ApiView):
    @extend_schema(
        operation_id="get_import_template",
        responses={(200, "text/csv"): OpenApiTypes.BINARY},
    )
    def get(self, request: Request, **ids: str) -> FileResponse:
        """`kind` is entries, rosters, fixtures or results."""
        return template_file(ids["kind"])


def _wanted(data: dict[str, Any], preview: bool) -> Import:
    file = data.get("file")
    text = data.get("text", "")
    if bool(file) == bool(text):
        raise Invalid("Send either a file or text.", "file")
    return Import(
        file.read(MAX_BYTES + 1) if file else text,
        preview=preview,
        mapping=data.get("mapping"),
        leave_out=data.get("leave_out", ()),
        tab=data.get("tab", ""),
        encoding=data.get("encoding", ""),
        day_first=data.get("day_first"),
        lookalikes=data.get("lookalikes", ""),
        previewed=data.get("previewed", ""),
    )


def _run_import(
    actor: Actor, tournament: Tournament, data: dict[str, Any], wanted: Import
) -> Imported:
    kind = data["kind"]
    if kind == "entries":
        return import_entries(actor, tournament, wanted)
    if kind == "rosters":
        entry = data.get("entry")
        if entry and entry.tournament_id != tournament.id:
            raise Invalid(f"{entry} is not in {tournament}.", "entry")
        return import_rosters(
            actor, tournament, wanted, entry, data["inspected"], data.get("uniform", "")
        )
    stage = data.get("stage")
    if stage is None or stage.tournament_id != tournament.id:
        raise Invalid(
            f"Name the stage of {tournament} that the {kind} belong to.", "stage"
        )
    if kind == "results":
        return import_results(actor, stage, wanted, data["add_teams"])
    return import_fixtures(actor, stage, wanted, data["add_teams"])
