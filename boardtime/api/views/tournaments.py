from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response

from boardtime.removal import services as removal
from league.api.base import ApiView
from league.queries.access import find
from tournaments.api.serializers.tournaments import (
    TournamentSerializer,
    TournamentUpdateSerializer,
)
from tournaments.models import Tournament
from tournaments.services import tournaments


@extend_schema(tags=["Tournaments"])
class TournamentView(ApiView):
    serializer_class = TournamentSerializer

    @extend_schema(operation_id="get_tournament")
    def get(self, request: Request, **ids: str) -> Response:
        tournament = find(Tournament, self.actor, ids["tournament"])
        return Response(self.get_serializer(tournament).data)

    @extend_schema(operation_id="change_tournament", request=TournamentUpdateSerializer)
    def patch(self, request: Request, **ids: str) -> Response:
        tournament = find(Tournament, self.actor, ids["tournament"])
        data = self.validated(TournamentUpdateSerializer)
        rulebook = data.pop("rulebook", "")
        move_schedule = data.pop("move_schedule", False)
        changes: tournaments.TournamentChanges = data
        tournament = tournaments.update_tournament(
            self.actor, tournament, rulebook, move_schedule, **changes
        )
        return Response(self.get_serializer(tournament).data)

    @extend_schema(operation_id="delete_tournament", responses={204: None})
    def delete(self, request: Request, **ids: str) -> Response:
        """With its teams, rosters and draws.

        409 once a match has begun: set `archived` instead.
        """
        tournament = find(Tournament, self.actor, ids["tournament"])
        removal.delete_tournament(self.actor, tournament)
        return Response(status=status.HTTP_204_NO_CONTENT)
