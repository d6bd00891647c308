from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response

from games.api.serializers.kicks import (
    ChartsInputSerializer,
    ChartsSerializer,
    KickInputSerializer,
    KickSerializer,
    OverrideInputSerializer,
)
from games.models import Kick, ScoreSheet
from games.queries.online.kicks import readable_charts
from games.services.online import kicks
from league.api.base import ApiView
from league.errors import NotFound
from league.queries.access import authorize, find
from league.rules.access import Action
from tournaments.models import Match, Tournament


@extend_schema(tags=["Online games"])
class KickChartsView(ApiView):
    serializer_class = ChartsSerializer

    @extend_schema(operation_id="get_kick_charts")
    def get(self, request: Request, **ids: str) -> Response:
        tournament = find(Tournament, self.actor, ids["tournament"])
        charts = readable_charts(self.actor, tournament)
        if charts is None:
            raise NotFound("The director has not entered the kicking charts yet.")
        return Response(self.get_serializer(charts).data)

    @extend_schema(
        operation_id="enter_kick_charts",
        request=ChartsInputSerializer,
        responses={201: ChartsSerializer},
    )
    def post(self, request: Request, **ids: str) -> Response:
        tournament = find(Tournament, self.actor, ids["tournament"])
        data = self.validated(ChartsInputSerializer)
        charts = kicks.enter_charts(
            self.actor,
            tournament,
            source=data["source"],
            kickoff=data["kickoff"],
            long_gain=data["long_gain"],
            field_goal=data["field_goal"],
            extra_point=data["extra_point"],
        )
        return Response(
            self.get_serializer(charts).data, status=status.HTTP_201_CREATED
        )


@extend_schema(tags=["Online games"])
class KicksView(ApiView):
    serializer_class = KickSerializer

    @extend_schema(operation_id="list_kicks", responses=KickSerializer(many=True))
    def get(self, request: Request, **ids: str) -> Response:
        match = find(Match, self.actor, ids["match"])
        authorize(self.actor, Action.SEE_RECORDS, match.tournament, match.parties)
        rows = Kick.objects.filter(sheet_id=ScoreSheet.of(match).id)
        return self.list_response(rows)

    @extend_schema(
        operation_id="take_kick",
        request=KickInputSerializer,
        responses={201: KickSerializer},
    )
    def post(self, request: Request, **ids: str) -> Response:
        """The server rolls, and writes the outcome on the score sheet."""
        match = find(Match, self.actor, ids["match"])
        data = self.validated(KickInputSerializer)
        kick = kicks.take_kick(
            self.actor,
            match,
            number=data["number"],
            kind=data["kind"],
            side=data["side"],
            distance=data.get("distance"),
            yards=data.get("yards"),
            returned=data.get("returned"),
            long_gain=data["long_gain"],
        )
        return Response(self.get_serializer(kick).data, status=status.HTTP_201_CREATED)


@extend_schema(tags=["Online games"])
class OverrideKickoffView(ApiView):
    serializer_class = KickSerializer

    @extend_schema(operation_id="override_kickoff", request=OverrideInputSerializer)
    def post(self, request: Request, **ids: str) -> Response:
        kick = find(Kick, self.actor, ids["kick"])
        data = self.validated(OverrideInputSerializer)
        kick = kicks.override_kick(
            self.actor,
            kick,
            side=data["side"],
            spot=data["spot"],
            reason=data["reason"],
        )
        return Response(self.get_serializer(kick).data)
