from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import ApiView
from league.queries.access import authorize, find
from league.rules.access import Action
from tournaments.api.serializers.forecasts import (
    CompareInputSerializer,
    ComparisonSerializer,
    ForecastSerializer,
)
from tournaments.models import Tournament
from tournaments.queries.scheduling.comparisons import format_comparisons
from tournaments.queries.scheduling.outlook import forecast_finish, on_deck
from tournaments.queries.versions import until_changed


@extend_schema(tags=["Schedules"])
class CompareFormatsView(ApiView):
    serializer_class = ComparisonSerializer

    @extend_schema(
        operation_id="compare_formats",
        request=CompareInputSerializer,
        responses=ComparisonSerializer(many=True),
    )
    def post(self, request: Request, **ids: str) -> Response:
        """Saves nothing."""
        tournament = find(Tournament, self.actor, ids["tournament"])
        data = self.validated(CompareInputSerializer)
        rows = format_comparisons(
            self.actor,
            tournament,
            teams=data["teams"],
            boards=data["boards"],
            starts_at=data["starts_at"],
            game_minutes=data["game_minutes"],
            rest_minutes=data["rest_minutes"],
        )
        return self.list_response(rows)


@extend_schema(tags=["Schedules"])
class ForecastView(ApiView):
    serializer_class = ForecastSerializer

    @extend_schema(operation_id="get_forecast")
    def get(self, request: Request, **ids: str) -> Response:
        tournament = find(Tournament, self.actor, ids["tournament"])
        authorize(self.actor, Action.SEE_RECORDS, tournament)
        forecast = {
            "finish": until_changed(
                [tournament],
                "finish",
                lambda: forecast_finish(tournament, timezone.now()),
            ),
            "on_deck": on_deck(tournament, timezone.now()),
        }
        return Response(self.get_serializer(forecast).data)
