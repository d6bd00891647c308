from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response

from games.api.serializers.contests import (
    AttemptsInputSerializer,
    ContestInputSerializer,
    ContestRankingSerializer,
    ContestSerializer,
    ContestUpdateSerializer,
)
from games.models import Contest
from games.queries.honors.contests import read_ranking
from games.services.honors import contests
from league.api.base import ApiView
from league.queries.access import find
from tournaments.models import Tournament

TAGS = ["Awards and contests"]


@extend_schema(tags=TAGS)
class ContestsView(ApiView):
    serializer_class = ContestSerializer

    @extend_schema(operation_id="list_contests", responses=ContestSerializer(many=True))
    def get(self, request: Request, **ids: str) -> Response:
        tournament = find(Tournament, self.actor, ids["tournament"])
        return self.list_response(tournament.contests.all())

    @extend_schema(
        operation_id="add_contest",
        request=ContestInputSerializer,
        responses={201: ContestSerializer},
    )
    def post(self, request: Request, **ids: str) -> Response:
        """Whatever is left out is as usual for the `kind`."""
        tournament = find(Tournament, self.actor, ids["tournament"])
        data = self.validated(ContestInputSerializer)
        contest = contests.add_contest(self.actor, tournament, **data)
        return Response(
            self.get_serializer(contest).data, status=status.HTTP_201_CREATED
        )


@extend_schema(tags=TAGS)
class ContestView(ApiView):
    serializer_class = ContestSerializer

    @extend_schema(operation_id="get_contest")
    def get(self, request: Request, **ids: str) -> Response:
        contest = find(Contest, self.actor, ids["contest"])
        return Response(self.get_serializer(contest).data)

    @extend_schema(operation_id="update_contest", request=ContestUpdateSerializer)
    def patch(self, request: Request, **ids: str) -> Response:
        """It has a winner once it is `finished`, or its tournament is closed."""
        contest = find(Contest, self.actor, ids["contest"])
        data = self.validated(ContestUpdateSerializer)
        contest = contests.update_contest(self.actor, contest, **data)
        return Response(self.get_serializer(contest).data)

    @extend_schema(operation_id="remove_contest", responses={204: None})
    def delete(self, request: Request, **ids: str) -> Response:
        """A 409 while it has attempts."""
        contests.remove_contest(self.actor, find(Contest, self.actor, ids["contest"]))
        return Response(status=status.HTTP_204_NO_CONTENT)


@extend_schema(tags=TAGS)
class ContestRankingView(ApiView):
    serializer_class = ContestRankingSerializer

    @extend_schema(
        operation_id="list_contest_ranking",
        responses=ContestRankingSerializer(many=True),
    )
    def get(self, request: Request, **ids: str) -> Response:
        contest = find(Contest, self.actor, ids["contest"])
        return self.list_response(read_ranking(contest))


@extend_schema(tags=TAGS)
class RecordAttemptsView(ApiView):
    @extend_schema(
        operation_id="record_attempts",
        request=AttemptsInputSerializer,
        responses={204: None},
    )
    def post(self, request: Request, **ids: str) -> Response:
        """Replaces the entry's attempts. An empty list takes it out of the contest."""
        contest = find(Contest, self.actor, ids["contest"])
        data = self.validated(AttemptsInputSerializer)
        contests.record_attempts(self.actor, contest, **data)
        return Response(status=status.HTTP_204_NO_CONTENT)
