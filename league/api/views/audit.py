from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import ApiView
from league.api.serializers.audit import AuditFilter, AuditSerializer
from league.models import League
from league.queries.access import find
from league.queries.audit import audit_trail


@extend_schema(tags=["Leagues"])
class LeagueAuditView(ApiView):
    serializer_class = AuditSerializer
    filterset_class = AuditFilter

    @extend_schema(
        operation_id="list_league_audit", responses=AuditSerializer(many=True)
    )
    def get(self, request: Request, **ids: str) -> Response:
        league = find(League, self.actor, ids["league"])
        return self.list_response(audit_trail(self.actor, league))
