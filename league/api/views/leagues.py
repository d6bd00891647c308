from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import ApiView
from league.api.serializers.leagues import (
    LeagueInputSerializer,
    LeagueSerializer,
    LeagueUpdateSerializer,
)
from league.models import League
from league.queries.access import find
from league.services import leagues


@extend_schema(tags=["Leagues"])
class LeaguesView(ApiView):
    serializer_class = LeagueSerializer

    @extend_schema(
        operation_id="list_own_leagues", responses=LeagueSerializer(many=True)
    )
    def get(self, request: Request) -> Response:
        self.actor.signed_in()
        return self.list_response(League.objects.joined_by(self.actor))

    @extend_schema(
        operation_id="create_league",
        request=LeagueInputSerializer,
        responses={201: LeagueSerializer},
    )
    def post(self, request: Request) -> Response:
        """The caller becomes its commissioner."""
        data = self.validated(LeagueInputSerializer)
        league = leagues.create_league(
            self.actor, name=data["name"], time_zone=data["time_zone"]
        )
        return Response(
            self.get_serializer(league).data, status=status.HTTP_201_CREATED
        )


@extend_schema(tags=["Leagues"])
class LeagueView(ApiView):
    serializer_class = LeagueSerializer

    @extend_schema(operation_id="get_league")
    def get(self, request: Request, **ids: str) -> Response:
        league = find(League, self.actor, ids["league"])
        return Response(self.get_serializer(league).data)

    @extend_schema(operation_id="change_league", request=LeagueUpdateSerializer)
    def patch(self, request: Request, **ids: str) -> Response:
        league = find(League, self.actor, ids["league"])
        changes: leagues.LeagueChanges = self.validated(LeagueUpdateSerializer)
        league = leagues.update_league(self.actor, league, **changes)
        return Response(self.get_serializer(league).data)
