from django.http import FileResponse
from django.urls import reverse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from boardtime.api.serializers.exports import SharingSerializer
from boardtime.exports.files import league_file, table_file
from boardtime.exports.forum import forum_text
from boardtime.exports.tables import audit_rows
from boardtime.website.building import website_file
from league.api.base import ApiView
from league.downloads import csv_download
from league.errors import Conflict
from league.models import League
from league.queries.access import find
from league.queries.mail import public_link
from tournaments.models import Stage, Tournament


@extend_schema(tags=["Imports and exports"])
class ExportTableView(ApiView):
    @extend_schema(
        operation_id="export_table", responses={(200, "text/csv"): OpenApiTypes.BINARY}
    )
    def get(self, request: Request, **ids: str) -> FileResponse:
        """`table` is entries, schedule, results, standings, rosters, readings, waivers,
        rulings or audit.
        """
        tournament = find(Tournament, self.actor, ids["tournament"])
        return table_file(self.actor, tournament, ids["table"])


@extend_schema(tags=["Imports and exports"])
class ExportStageTableView(ApiView):
    @extend_schema(
        operation_id="export_stage_table",
        responses={(200, "text/csv"): OpenApiTypes.BINARY},
    )
    def get(self, request: Request, **ids: str) -> FileResponse:
        """`table` is schedule, results or standings."""
        stage = find(Stage, self.actor, ids["stage"])
        return table_file(self.actor, stage.tournament, ids["table"], stage)


@extend_schema(tags=["Imports and exports"])
class ShareStageView(ApiView):
    serializer_class = SharingSerializer

    @extend_schema(operation_id="share_stage")
    def get(self, request: Request, **ids: str) -> Response:
        stage = find(Stage, self.actor, ids["stage"])
        if not stage.published:
            raise Conflict(f"{stage} is still a draft.")
        frame = public_link(reverse("stage_embed", args=[stage.id]))
        sharing = {
            "text": forum_text(stage),
            "embed_url": frame if stage.tournament.public else None,
        }
        return Response(self.get_serializer(sharing).data)


@extend_schema(tags=["Imports and exports"])
class ExportLeagueAuditView(ApiView):
    @extend_schema(
        operation_id="export_league_audit",
        responses={(200, "text/csv"): OpenApiTypes.BINARY},
    )
    def get(self, request: Request, **ids: str) -> FileResponse:
        league = find(League, self.actor, ids["league"])
        return csv_download(f"{league} audit", audit_rows(self.actor, league))


@extend_schema(tags=["Imports and exports"])
class ExportWholeLeagueView(ApiView):
    @extend_schema(
        operation_id="export_whole_league",
        responses={(200, "application/json"): OpenApiTypes.BINARY},
    )
    def get(self, request: Request, **ids: str) -> FileResponse:
        """Every record of the league's, in a file that describes its own tables."""
        league = find(League, self.actor, ids["league"])
        return league_file(self.actor, league)


@extend_schema(tags=["Imports and exports"])
class WebsiteView(ApiView):
    @extend_schema(
        operation_id="download_website",
        responses={(200, "application/zip"): OpenApiTypes.BINARY},
    )
    def get(self, request: Request, **ids: str) -> FileResponse:
        """The league's public pages and pictures, as static files."""
        league = find(League, self.actor, ids["league"])
        return website_file(self.actor, league)
