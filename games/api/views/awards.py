from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response

from games.api.serializers.awards import (
    AwardInputSerializer,
    AwardSerializer,
    AwardWinnerInputSerializer,
    HonorSerializer,
)
from games.models import Award, AwardWinner
from games.queries.honors.honors import award_honor, honors_at, league_honors
from games.services.honors import awards
from league.api.base import ApiView
from league.models import League
from league.queries.access import find
from tournaments.models import Tournament

TAGS = ["Awards and contests"]


@extend_schema(tags=TAGS)
class AwardsView(ApiView):
    serializer_class = AwardSerializer

    @extend_schema(operation_id="list_awards", responses=AwardSerializer(many=True))
    def get(self, request: Request, **ids: str) -> Response:
        league = find(League, self.actor, ids["league"])
        return self.list_response(league.awards.all())

    @extend_schema(
        operation_id="add_award",
        request=AwardInputSerializer,
        responses={201: AwardSerializer},
    )
    def post(self, request: Request, **ids: str) -> Response:
        league = find(League, self.actor, ids["league"])
        data = self.validated(AwardInputSerializer)
        award = awards.add_award(self.actor, league, **data)
        return Response(self.get_serializer(award).data, status=status.HTTP_201_CREATED)


@extend_schema(tags=TAGS)
class AwardView(ApiView):
    serializer_class = AwardSerializer

    @extend_schema(operation_id="update_award", request=AwardInputSerializer)
    def patch(self, request: Request, **ids: str) -> Response:
        award = find(Award, self.actor, ids["award"])
        data = self.validated(AwardInputSerializer)
        award = awards.update_award(self.actor, award, **data)
        return Response(self.get_serializer(award).data)

    @extend_schema(operation_id="remove_award", responses={204: None})
    def delete(self, request: Request, **ids: str) -> Response:
        """A 409 while it has a winner."""
        awards.remove_award(self.actor, find(Award, self.actor, ids["award"]))
        return Response(status=status.HTTP_204_NO_CONTENT)


@extend_schema(tags=TAGS)
class GiveAwardView(ApiView):
    serializer_class = HonorSerializer

    @extend_schema(
        operation_id="give_award",
        request=AwardWinnerInputSerializer,
        responses={201: HonorSerializer},
    )
    def post(self, request: Request, **ids: str) -> Response:
        """Send `figure` for an award that goes to a figure, and otherwise `entry`."""
        tournament = find(Tournament, self.actor, ids["tournament"])
        data = self.validated(AwardWinnerInputSerializer)
        honor = award_honor(awards.give_award(self.actor, tournament, **data))
        return Response(self.get_serializer(honor).data, status=status.HTTP_201_CREATED)


@extend_schema(tags=TAGS)
class TakeBackAwardView(ApiView):
    @extend_schema(operation_id="take_back_award", responses={204: None})
    def delete(self, request: Request, **ids: str) -> Response:
        winner = find(AwardWinner, self.actor, ids["winner"])
        awards.take_back_award(self.actor, winner)
        return Response(status=status.HTTP_204_NO_CONTENT)


@extend_schema(tags=TAGS)
class TournamentHonorsView(ApiView):
    serializer_class = HonorSerializer

    @extend_schema(operation_id="list_honors", responses=HonorSerializer(many=True))
    def get(self, request: Request, **ids: str) -> Response:
        """The champion, the awards, and the winners of contests that are over."""
        tournament = find(Tournament, self.actor, ids["tournament"])
        return self.list_response(honors_at(tournament))


@extend_schema(tags=TAGS)
class LeagueHonorsView(ApiView):
    serializer_class = HonorSerializer

    @extend_schema(
        operation_id="list_league_honors", responses=HonorSerializer(many=True)
    )
    def get(self, request: Request, **ids: str) -> Response:
        """Awards and contest winners, in every tournament that the caller may see."""
        league = find(League, self.actor, ids["league"])
        return self.list_response(league_honors(self.actor, league))
