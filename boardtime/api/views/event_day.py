from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from boardtime.api.serializers.event_day import (
    ClosingReportSerializer,
    ConsoleSerializer,
    NextGameSerializer,
    StepSerializer,
)
from boardtime.dashboard.event_day import closing
from boardtime.dashboard.event_day.console import read_console
from boardtime.dashboard.event_day.next_games import next_games
from boardtime.dashboard.event_day.report import closing_report
from league.api.base import ApiView
from league.errors import SignInNeeded
from league.queries.access import find
from tournaments.api.serializers.tournaments import TournamentSerializer
from tournaments.models import Tournament


@extend_schema(tags=["Event day"])
class EventDayView(ApiView):
    serializer_class = ConsoleSerializer

    @extend_schema(operation_id="get_event_day")
    def get(self, request: Request, **ids: str) -> Response:
        """The director's console."""
        tournament = find(Tournament, self.actor, ids["tournament"])
        console = read_console(self.actor, tournament, timezone.now())
        return Response(self.get_serializer(console).data)


@extend_schema(tags=["Event day"])
class NextGamesView(ApiView):
    serializer_class = NextGameSerializer

    @extend_schema(
        operation_id="list_next_games", responses=NextGameSerializer(many=True)
    )
    def get(self, request: Request) -> Response:
        """The caller's next few games as a coach."""
        if not self.actor.known:
            raise SignInNeeded
        return self.list_response(next_games(self.actor))


@extend_schema(tags=["Event day"])
class CloseEventView(ApiView):
    serializer_class = StepSerializer

    @extend_schema(
        operation_id="list_obstacles_to_closing", responses=StepSerializer(many=True)
    )
    def get(self, request: Request, **ids: str) -> Response:
        tournament = find(Tournament, self.actor, ids["tournament"])
        return self.list_response(closing.obstacles(self.actor, tournament))

    @extend_schema(
        operation_id="close_event", request=None, responses=TournamentSerializer
    )
    def post(self, request: Request, **ids: str) -> Response:
        """Settles the placings. Until it is reopened, a change to a result is a 409."""
        tournament = find(Tournament, self.actor, ids["tournament"])
        tournament = closing.close_event(self.actor, tournament)
        return Response(TournamentSerializer(tournament).data)


@extend_schema(tags=["Event day"])
class ReopenEventView(ApiView):
    serializer_class = TournamentSerializer

    @extend_schema(operation_id="reopen_event", request=None)
    def post(self, request: Request, **ids: str) -> Response:
        tournament = find(Tournament, self.actor, ids["tournament"])
        tournament = closing.reopen_event(self.actor, tournament)
        return Response(self.get_serializer(tournament).data)


@extend_schema(tags=["Event day"])
class ClosingReportView(ApiView):
    serializer_class = ClosingReportSerializer

    @extend_schema(operation_id="get_closing_report")
    def get(self, request: Request, **ids: str) -> Response:
        tournament = find(Tournament, self.actor, ids["tournament"])
        report = closing_report(self.actor, tournament)
        return Response(self.get_serializer(report).data)
