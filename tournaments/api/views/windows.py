from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import ApiView
from league.queries.access import find
from tournaments.api.serializers.windows import WindowInputSerializer, WindowSerializer
from tournaments.models import Tournament, Window
from tournaments.services.scheduling import windows


@extend_schema(tags=["Schedules"])
class WindowsView(ApiView):
    serializer_class = WindowSerializer

    @extend_schema(operation_id="list_windows", responses=WindowSerializer(many=True))
    def get(self, request: Request, **ids: str) -> Response:
        """Playing hours, breaks and boards out of service.

        Only its coach and directors see a team's.
        """
        tournament = find(Tournament, self.actor, ids["tournament"])
        return self.list_response(tournament.windows.visible_to(self.actor))

    @extend_schema(
        operation_id="add_window",
        request=WindowInputSerializer,
        responses={201: WindowSerializer},
    )
    def post(self, request: Request, **ids: str) -> Response:
        """A coach may add `away` for their own entry."""
        tournament = find(Tournament, self.actor, ids["tournament"])
        data = self.validated(WindowInputSerializer)
        window = windows.add_window(
            self.actor,
            tournament,
            kind=data["kind"],
            starts_at=data["starts_at"],
            ends_at=data.get("ends_at"),
            board=data.get("board"),
            entry=data.get("entry"),
        )
        return Response(
            self.get_serializer(window).data, status=status.HTTP_201_CREATED
        )


@extend_schema(tags=["Schedules"])
class RemoveWindowView(ApiView):
    @extend_schema(operation_id="remove_window", responses={204: None})
    def delete(self, request: Request, **ids: str) -> Response:
        window = find(Window, self.actor, ids["window"])
        windows.remove_window(self.actor, window)
        return Response(status=status.HTTP_204_NO_CONTENT)
