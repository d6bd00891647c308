from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response

from boardtime.api.serializers.deadlines import (
    DeadlineSerializer,
    ExtensionInputSerializer,
    SettleInputSerializer,
)
from boardtime.dashboard.deadlines.queries import visible_deadlines
from boardtime.dashboard.deadlines.services import extend_deadline, settle_deadline
from league.api.base import ApiView
from league.queries.access import find
from tournaments.models import Deadline, Tournament


@extend_schema(tags=["Deadlines"])
class DeadlinesView(ApiView):
    serializer_class = DeadlineSerializer

    @extend_schema(
        operation_id="list_deadlines", responses=DeadlineSerializer(many=True)
    )
    def get(self, request: Request, **ids: str) -> Response:
        """Those that still matter, the earliest first."""
        tournament = find(Tournament, self.actor, ids["tournament"])
        return self.list_response(visible_deadlines(self.actor, tournament))


@extend_schema(tags=["Deadlines"])
class ExtendDeadlineView(ApiView):
    serializer_class = DeadlineSerializer

    @extend_schema(operation_id="extend", request=ExtensionInputSerializer)
    def post(self, request: Request, **ids: str) -> Response:
        deadline = find(Deadline, self.actor, ids["deadline"])
        data = self.validated(ExtensionInputSerializer)
        pending = extend_deadline(
            self.actor, deadline, due_at=data["due_at"], reason=data["reason"]
        )
        return Response(self.get_serializer(pending).data)


@extend_schema(tags=["Deadlines"])
class SettleDeadlineView(ApiView):
    @extend_schema(
        operation_id="settle", request=SettleInputSerializer, responses={204: None}
    )
    def post(self, request: Request, **ids: str) -> Response:
        """Ends the task that a passed deadline made."""
        deadline = find(Deadline, self.actor, ids["deadline"])
        data = self.validated(SettleInputSerializer)
        settle_deadline(self.actor, deadline, data["alike"])
        return Response(status=status.HTTP_204_NO_CONTENT)
