from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from games.api.serializers.leaders import LeadersSerializer
from games.queries.results.leaders import leaders_in
from league.api.base import ApiView
from league.models import League
from league.queries.access import find
from tournaments.models import Tournament


@extend_schema(tags=["Score sheets"])
class TournamentLeadersView(ApiView):
    serializer_class = LeadersSerializer

    @extend_schema(
        operation_id="list_tournament_leaders", responses=LeadersSerializer(many=True)
    )
    def get(self, request: Request, **ids: str) -> Response:
        tournament = find(Tournament, self.actor, ids["tournament"])
        rows = leaders_in(self.actor, Tournament.objects.filter(id=tournament.id))
        return self.list_response(rows)


@extend_schema(tags=["Score sheets"])
class LeagueLeadersView(ApiView):
    serializer_class = LeadersSerializer

    @extend_schema(
        operation_id="list_league_leaders", responses=LeadersSerializer(many=True)
    )
    def get(self, request: Request, **ids: str) -> Response:
        league = find(League, self.actor, ids["league"])
        return self.list_response(leaders_in(self.actor, league.tournaments.all()))
