from functools import partial

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import ApiView
from league.errors import Conflict
from league.queries.access import authorize, find
from league.rules.access import Action
from tournaments.api.serializers.previews import PreviewSerializer
from tournaments.api.serializers.stages import StageSerializer
from tournaments.api.serializers.standings import (
    LotsInputSerializer,
    StandingSerializer,
)
from tournaments.models import Stage
from tournaments.queries.results.standings import standings_of, with_form
from tournaments.services.draws import stages
from tournaments.services.results.previews import preview


@extend_schema(tags=["Stages"])
class StandingsView(ApiView):
    serializer_class = StandingSerializer

    @extend_schema(
        operation_id="list_standings", responses=StandingSerializer(many=True)
    )
    def get(self, request: Request, **ids: str) -> Response:
        stage = find(Stage, self.actor, ids["stage"])
        if not stage.has_table:
            raise Conflict(
                f"{stage} is a bracket, so it has no standings. "
                "Each entry has its placing."
            )
        return self.list_response(with_form(stage, standings_of(stage)))


@extend_schema(tags=["Stages"])
class ReplaceLotsView(ApiView):
    serializer_class = StageSerializer

    @extend_schema(operation_id="replace_lots", request=LotsInputSerializer)
    def post(self, request: Request, **ids: str) -> Response:
        """Orders these entries wherever every tiebreaker leaves them level."""
        stage = find(Stage, self.actor, ids["stage"])
        data = self.validated(LotsInputSerializer)
        stage = stages.replace_lots(
            self.actor,
            stage,
            entries=data["entries"],
            reason=data["reason"],
            later_games=data.get("later_games"),
        )
        return Response(self.get_serializer(stage).data)


@extend_schema(tags=["Stages"])
class PreviewReplaceLotsView(ApiView):
    serializer_class = PreviewSerializer

    @extend_schema(operation_id="preview_replace_lots", request=LotsInputSerializer)
    def post(self, request: Request, **ids: str) -> Response:
        """Changes nothing."""
        stage = find(Stage, self.actor, ids["stage"])
        data = self.validated(LotsInputSerializer)
        # A preview tells of drafts too.
        authorize(self.actor, Action.DRAW, stage.tournament)
        effects = preview(
            stage.tournament,
            partial(
                stages.replace_lots,
                self.actor,
                stage,
                entries=data["entries"],
                reason=data["reason"],
            ),
        )
        return Response(self.get_serializer(effects).data)
