from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import ApiView
from league.api.serializers.leagues import (
    LeagueInputSerializer,
    LeagueSerializer,
    LeagueUpdateSerializer,
    PastChampionInputSerializer,
    PastChampionSerializer,
)
from league.api.serializers.photos import PhotoInputSerializer
from league.models import League, PastChampion
from league.queries.access import authorize, find
from league.rules.access import Action
from league.services import champions, leagues
from league.services.photos import prepare_logo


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
            self.actor, data["name"], data["time_zone"], data["kind"]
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
        data = self.validated(LeagueUpdateSerializer)
        kind = data.pop("kind", "")
        changes: leagues.LeagueChanges = data
        league = leagues.update_league(self.actor, league, kind, **changes)
        return Response(self.get_serializer(league).data)


@extend_schema(tags=["Leagues"])
class CrestView(ApiView):
    serializer_class = LeagueSerializer

    @extend_schema(operation_id="set_crest", request=PhotoInputSerializer)
    def post(self, request: Request, **ids: str) -> Response:
        league = find(League, self.actor, ids["league"])
        authorize(self.actor, Action.EDIT_LEAGUE, league)
        crest = prepare_logo(self.validated(PhotoInputSerializer)["file"])
        league = leagues.set_crest(self.actor, league, crest)
        return Response(self.get_serializer(league).data)

    @extend_schema(operation_id="remove_crest", responses={204: None})
    def delete(self, request: Request, **ids: str) -> Response:
        leagues.set_crest(self.actor, find(League, self.actor, ids["league"]), None)
        return Response(status=status.HTTP_204_NO_CONTENT)


@extend_schema(tags=["Statistics and history"])
class PastChampionsView(ApiView):
    serializer_class = PastChampionSerializer

    @extend_schema(
        operation_id="add_past_champion",
        request=PastChampionInputSerializer,
        responses={201: PastChampionSerializer},
    )
    def post(self, request: Request, **ids: str) -> Response:
        """A title from before the league kept its games here."""
        league = find(League, self.actor, ids["league"])
        data = self.validated(PastChampionInputSerializer)
        title = champions.add_past_champion(self.actor, league, **data)
        return Response(self.get_serializer(title).data, status=status.HTTP_201_CREATED)


@extend_schema(tags=["Statistics and history"])
class PastChampionView(ApiView):
    @extend_schema(operation_id="remove_past_champion", responses={204: None})
    def delete(self, request: Request, **ids: str) -> Response:
        title = find(PastChampion, self.actor, ids["title"])
        champions.remove_past_champion(self.actor, title)
        return Response(status=status.HTTP_204_NO_CONTENT)
