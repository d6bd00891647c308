from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from games.api.serializers.statistics import (
    LeadersSerializer,
    RecordListSerializer,
    StatTableSerializer,
    TitleSerializer,
)
from games.queries.statistics.history import champions, record_lists
from games.queries.statistics.totals import Statistics
from league.api.base import ApiView
from league.models import League
from league.queries.access import find
from tournaments.models import Tournament
from tournaments.queries.entries.teams import seasons_of


@extend_schema(tags=["Statistics and history"])
class TournamentLeadersView(ApiView):
    serializer_class = LeadersSerializer

    @extend_schema(
        operation_id="list_tournament_leaders", responses=LeadersSerializer(many=True)
    )
    def get(self, request: Request, **ids: str) -> Response:
        tournament = find(Tournament, self.actor, ids["tournament"])
        return self.list_response(Statistics([tournament]).leaders())


@extend_schema(tags=["Statistics and history"])
class LeagueLeadersView(ApiView):
    serializer_class = LeadersSerializer

    @extend_schema(
        operation_id="list_league_leaders", responses=LeadersSerializer(many=True)
    )
    def get(self, request: Request, **ids: str) -> Response:
        league = find(League, self.actor, ids["league"])
        return self.list_response(Statistics(seasons_of(self.actor, league)).leaders())


@extend_schema(tags=["Statistics and history"])
class TournamentStatsView(ApiView):
    serializer_class = StatTableSerializer

    @extend_schema(
        operation_id="list_tournament_stats", responses=StatTableSerializer(many=True)
    )
    def get(self, request: Request, **ids: str) -> Response:
        """The teams' table, and one for each kind of play that was kept."""
        self.statistics = Statistics([find(Tournament, self.actor, ids["tournament"])])
        return self.list_response(self.statistics.tables)


@extend_schema(tags=["Statistics and history"])
class LeagueStatsView(ApiView):
    serializer_class = StatTableSerializer

    @extend_schema(
        operation_id="list_league_stats", responses=StatTableSerializer(many=True)
    )
    def get(self, request: Request, **ids: str) -> Response:
        """Careers and the all-time table."""
        league = find(League, self.actor, ids["league"])
        self.statistics = Statistics(seasons_of(self.actor, league))
        return self.list_response(self.statistics.tables)


@extend_schema(tags=["Statistics and history"])
class RecordBookView(ApiView):
    serializer_class = RecordListSerializer

    @extend_schema(
        operation_id="list_records", responses=RecordListSerializer(many=True)
    )
    def get(self, request: Request, **ids: str) -> Response:
        """The best single games and seasons."""
        league = find(League, self.actor, ids["league"])
        statistics = Statistics(seasons_of(self.actor, league))
        return self.list_response(record_lists(statistics.records))


@extend_schema(tags=["Statistics and history"])
class ChampionsView(ApiView):
    serializer_class = TitleSerializer

    @extend_schema(operation_id="list_champions", responses=TitleSerializer(many=True))
    def get(self, request: Request, **ids: str) -> Response:
        """Latest first."""
        league = find(League, self.actor, ids["league"])
        return self.list_response(champions(league, seasons_of(self.actor, league)))
