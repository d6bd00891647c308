from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response

from games.api.serializers.strategy import (
    PlayChartInputSerializer,
    PlayChartPreviewSerializer,
    PlayChartSerializer,
)
from games.models import UploadedChart
from games.queries.strategy.charts import described, readable_uploads
from games.services.strategy.charts import import_chart, preview_chart, retire_chart
from league.api.base import ApiView
from league.errors import Invalid
from league.queries.access import find
from league.rules.spreadsheets.limits import MAX_BYTES
from league.services.imports import Import
from tournaments.models import Tournament

TAGS = ["Football Strategy"]


def _wanted(data: dict[str, Any]) -> Import:
    file, text = data.get("file"), data.get("text", "")
    if bool(file) == bool(text):
        raise Invalid("Send either a file or text.", "file")
    content = file.read(MAX_BYTES + 1) if file else text
    return Import(content, tab=data.get("tab", ""), encoding=data.get("encoding", ""))


@extend_schema(tags=TAGS)
class PlayChartsView(ApiView):
    serializer_class = PlayChartSerializer

    @extend_schema(
        operation_id="list_play_charts", responses=PlayChartSerializer(many=True)
    )
    def get(self, request: Request, **ids: str) -> Response:
        """Latest first. With none, games are played on the built-in charts."""
        tournament = find(Tournament, self.actor, ids["tournament"])
        return self.list_response(readable_uploads(self.actor, tournament))

    @extend_schema(
        operation_id="upload_play_chart",
        request=PlayChartInputSerializer,
        responses={201: PlayChartSerializer},
    )
    def post(self, request: Request, **ids: str) -> Response:
        """It becomes the default, and replaces any chart of the same name."""
        tournament = find(Tournament, self.actor, ids["tournament"])
        data = self.validated(PlayChartInputSerializer)
        chart = import_chart(self.actor, tournament, _wanted(data), data["name"])
        return Response(self.get_serializer(chart).data, status=status.HTTP_201_CREATED)


@extend_schema(tags=TAGS)
class PreviewPlayChartView(ApiView):
    serializer_class = PlayChartPreviewSerializer

    @extend_schema(operation_id="preview_play_chart", request=PlayChartInputSerializer)
    def post(self, request: Request, **ids: str) -> Response:
        """The chart as it would be read. It changes nothing."""
        tournament = find(Tournament, self.actor, ids["tournament"])
        data = self.validated(PlayChartInputSerializer)
        preview = preview_chart(self.actor, tournament, _wanted(data), data["name"])
        chart = described(preview.chart) if preview.chart else None
        return Response(self.get_serializer({**vars(preview), "chart": chart}).data)


@extend_schema(tags=TAGS)
class PlayChartView(ApiView):
    @extend_schema(operation_id="remove_play_chart", responses={204: None})
    def delete(self, request: Request, **ids: str) -> Response:
        """A game that began with it keeps it."""
        retire_chart(self.actor, find(UploadedChart, self.actor, ids["play_chart"]))
        return Response(status=status.HTTP_204_NO_CONTENT)
