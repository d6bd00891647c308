from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response

from inspections.services.rosters.copying import copy_with_rosters
from league.api.base import ApiView
from league.queries.access import find
from tournaments.api.serializers.tournaments import (
    CopyInputSerializer,
    TournamentSerializer,
)
from tournaments.models import Tournament


@extend_schema(tags=["Tournaments"])
class CopyTournamentView(ApiView):
    serializer_class = TournamentSerializer

    @extend_schema(
        operation_id="copy_tournament",
        request=CopyInputSerializer,
        responses={201: TournamentSerializer},
    )
    def post(self, request: Request, **ids: str) -> Response:
        """A new tournament with the same settings, exceptions, boards and crew, and no
        games.
        """
        tournament = find(Tournament, self.actor, ids["tournament"])
        data = self.validated(CopyInputSerializer)
        tournament = copy_with_rosters(
            self.actor,
            tournament,
            name=data["name"],
            starts_on=data.get("starts_on"),
            teams=data["teams"],
            rosters=data["rosters"],
        )
        return Response(
            self.get_serializer(tournament).data, status=status.HTTP_201_CREATED
        )
