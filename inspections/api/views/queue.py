from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response

from inspections.api.serializers.queue import ProgressSerializer, RecallInputSerializer
from inspections.queries.station.queue import team_progress
from inspections.services.station import queue, rechecks
from league.api.base import ApiView
from league.queries.access import find
from tournaments.models import Entry, Tournament


@extend_schema(tags=["Inspections"])
class InspectionProgressView(ApiView):
    serializer_class = ProgressSerializer

    @extend_schema(
        operation_id="get_inspection_progress", responses=ProgressSerializer(many=True)
    )
    def get(self, request: Request, **ids: str) -> Response:
        tournament = find(Tournament, self.actor, ids["tournament"])
        return self.list_response(team_progress(tournament))


@extend_schema(tags=["Inspections"])
class RecallTeamsView(ApiView):
    serializer_class = ProgressSerializer

    @extend_schema(
        operation_id="recall_teams",
        request=RecallInputSerializer,
        responses=ProgressSerializer(many=True),
    )
    def post(self, request: Request, **ids: str) -> Response:
        """Calls teams back to be weighed again, and returns those that had a figure to
        recall.
        """
        tournament = find(Tournament, self.actor, ids["tournament"])
        data = self.validated(RecallInputSerializer)
        called = rechecks.recall_teams(
            self.actor, tournament, note=data["note"], entries=data.get("entries")
        )
        rows = [row for row in team_progress(tournament) if row.entry in called]
        return self.list_response(rows)


@extend_schema(tags=["Inspections"])
class QueueView(ApiView):
    @extend_schema(
        operation_id="join_inspection_queue", request=None, responses={204: None}
    )
    def post(self, request: Request, **ids: str) -> Response:
        entry = find(Entry, self.actor, ids["entry"])
        queue.join_queue(self.actor, entry)
        return Response(status=status.HTTP_204_NO_CONTENT)

    @extend_schema(operation_id="leave_inspection_queue", responses={204: None})
    def delete(self, request: Request, **ids: str) -> Response:
        entry = find(Entry, self.actor, ids["entry"])
        queue.leave_queue(self.actor, entry)
        return Response(status=status.HTTP_204_NO_CONTENT)
