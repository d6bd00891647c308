from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import ApiView
from league.api.serializers.audit import AuditFilter, AuditSerializer
from league.models import League
from league.queries.access import find
from league.queries.audit import audit_trail
from tournaments.api.serializers.tournaments import (
    TournamentFilter,
    TournamentInputSerializer,
    TournamentSerializer,
)
from tournaments.models import Tournament
from tournaments.services import tournaments


@extend_schema(tags=["Tournaments"])
class TournamentsView(ApiView):
    serializer_class = TournamentSerializer
    filterset_class = TournamentFilter

    @extend_schema(
        operation_id="list_tournaments", responses=TournamentSerializer(many=True)
    )
    def get(self, request: Request, **ids: str) -> Response:
        """Add `?archived=false` for those that the league's page lists."""
        league = find(League, self.actor, ids["league"])
        rows = Tournament.objects.visible_to(self.actor).filter(league=league)
        return self.list_response(rows)

    @extend_schema(
        operation_id="create_tournament",
        request=TournamentInputSerializer,
        responses={201: TournamentSerializer},
    )
    def post(self, request: Request, **ids: str) -> Response:
        league = find(League, self.actor, ids["league"])
        data = self.validated(TournamentInputSerializer)
        name = data.pop("name")
        rulebook = data.pop("rulebook")
        limit_mg = int(data.pop("weight_limit_g", 0) * 1000)
        details: tournaments.TournamentDetails = data
        tournament = tournaments.create_tournament(
            self.actor, league, name, rulebook, limit_mg, **details
        )
        return Response(
            self.get_serializer(tournament).data, status=status.HTTP_201_CREATED
        )


@extend_schema(tags=["Tournaments"])
class TournamentAuditView(ApiView):
    serializer_class = AuditSerializer
    filterset_class = AuditFilter

    @extend_schema(
        operation_id="list_tournament_audit", responses=AuditSerializer(many=True)
    )
    def get(self, request: Request, **ids: str) -> Response:
        tournament = find(Tournament, self.actor, ids["tournament"])
        return self.list_response(audit_trail(self.actor, tournament))
