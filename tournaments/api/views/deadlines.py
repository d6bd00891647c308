from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import ApiView
from league.queries.access import find
from tournaments.api.serializers.deadlines import (
    DeadlineSettingsSerializer,
    PlayByInputSerializer,
)
from tournaments.models import Stage, Tournament
from tournaments.queries.deadlines import deadline_settings
from tournaments.services.deadlines import DeadlineSettings, change_deadline_settings
from tournaments.services.play_by import set_round_play_by


@extend_schema(tags=["Deadlines"])
class DeadlineSettingsView(ApiView):
    serializer_class = DeadlineSettingsSerializer

    @extend_schema(operation_id="get_deadline_settings")
    def get(self, request: Request, **ids: str) -> Response:
        tournament = find(Tournament, self.actor, ids["tournament"])
        settings = deadline_settings(tournament)
        return Response(self.get_serializer(settings).data)

    @extend_schema(
        operation_id="set_deadline_settings", request=DeadlineSettingsSerializer
    )
    def patch(self, request: Request, **ids: str) -> Response:
        """Null is no limit. New hours apply to whatever starts from now on."""
        tournament = find(Tournament, self.actor, ids["tournament"])
        changes: DeadlineSettings = self.validated(DeadlineSettingsSerializer)
        change_deadline_settings(self.actor, tournament, **changes)
        settings = deadline_settings(tournament)
        return Response(self.get_serializer(settings).data)


@extend_schema(tags=["Deadlines"])
class SetRoundDeadlineView(ApiView):
    @extend_schema(
        operation_id="set_round_deadline",
        request=PlayByInputSerializer,
        responses={204: None},
    )
    def post(self, request: Request, **ids: str) -> Response:
        """Sets the `deadline` of each match in the round that is not over."""
        stage = find(Stage, self.actor, ids["stage"])
        data = self.validated(PlayByInputSerializer)
        set_round_play_by(
            self.actor,
            stage,
            round=data["round"],
            due_at=data["due_at"],
            later=data.get("later", ""),
            days_apart=data["days_apart"],
        )
        return Response(status=status.HTTP_204_NO_CONTENT)
