from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from games.api.serializers.calling import CallingInputSerializer
from games.services import calling
from league.api.base import ApiView
from league.queries.access import find
from tournaments.api.serializers.schedules import ScheduleSerializer
from tournaments.models import Tournament


@extend_schema(tags=["Schedules"])
class SetCallingView(ApiView):
    serializer_class = ScheduleSerializer

    @extend_schema(operation_id="set_calling", request=CallingInputSerializer)
    def post(self, request: Request, **ids: str) -> Response:
        """Play with no times: each free board calls the next ready match."""
        tournament = find(Tournament, self.actor, ids["tournament"])
        data = self.validated(CallingInputSerializer)
        timetable = calling.set_calling(self.actor, tournament, calling=data["calling"])
        return Response(self.get_serializer(timetable).data)
