from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response

from inspections.api.serializers.exceptions import (
    ChangesInputSerializer,
    ExceptionInputSerializer,
    ImpactSerializer,
)
from inspections.queries.waivers.exceptions import impact_of
from inspections.services.waivers import exceptions
from league.api.base import ApiView
from league.queries.access import find
from tournaments.api.serializers.announcements import AnnouncementSerializer
from tournaments.models import Tournament


@extend_schema(tags=["Announcements and exceptions"])
class PreviewExceptionView(ApiView):
    serializer_class = ImpactSerializer

    @extend_schema(operation_id="preview_exception", request=ChangesInputSerializer)
    def post(self, request: Request, **ids: str) -> Response:
        """Changes nothing."""
        tournament = find(Tournament, self.actor, ids["tournament"])
        data = self.validated(ChangesInputSerializer)
        impact = impact_of(
            self.actor, tournament, changes=data["changes"], stage=data.get("stage")
        )
        return Response(self.get_serializer(impact).data)


@extend_schema(tags=["Announcements and exceptions"])
class MakeExceptionView(ApiView):
    serializer_class = AnnouncementSerializer

    @extend_schema(
        operation_id="make_exception",
        request=ExceptionInputSerializer,
        responses={201: AnnouncementSerializer},
    )
    def post(self, request: Request, **ids: str) -> Response:
        """Figures whose pass or failure it reverses are called back for a recheck."""
        tournament = find(Tournament, self.actor, ids["tournament"])
        data = self.validated(ExceptionInputSerializer)
        announcement = exceptions.make_exception(
            self.actor,
            tournament,
            changes=data["changes"],
            text=data["text"],
            stage=data.get("stage"),
        )
        return Response(
            self.get_serializer(announcement).data, status=status.HTTP_201_CREATED
        )
