from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import ApiView
from league.queries.access import find
from tournaments.api.serializers.announcements import (
    AnnouncementInputSerializer,
    AnnouncementSerializer,
)
from tournaments.models import Tournament
from tournaments.services import announcements


@extend_schema(tags=["Announcements and exceptions"])
class AnnouncementsView(ApiView):
    serializer_class = AnnouncementSerializer

    @extend_schema(
        operation_id="list_announcements", responses=AnnouncementSerializer(many=True)
    )
    def get(self, request: Request, **ids: str) -> Response:
        tournament = find(Tournament, self.actor, ids["tournament"])
        return self.list_response(tournament.announcements.all())

    @extend_schema(
        operation_id="post_announcement",
        request=AnnouncementInputSerializer,
        responses={201: AnnouncementSerializer},
    )
    def post(self, request: Request, **ids: str) -> Response:
        tournament = find(Tournament, self.actor, ids["tournament"])
        data = self.validated(AnnouncementInputSerializer)
        announcement = announcements.announce(
            self.actor, tournament, data["text"], data["kind"]
        )
        return Response(
            self.get_serializer(announcement).data, status=status.HTTP_201_CREATED
        )
