from functools import partial

from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import ApiView
from league.queries.access import authorize, find
from league.rules.access import Action
from tournaments.api.serializers.previews import (
    CorrectionInputSerializer,
    PreviewSerializer,
)
from tournaments.api.serializers.standings import (
    AdjustmentInputSerializer,
    AdjustmentSerializer,
)
from tournaments.models import Adjustment, Stage
from tournaments.services.results.adjustments import adjust, lift_adjustment
from tournaments.services.results.previews import preview


@extend_schema(tags=["Stages"])
class AdjustmentsView(ApiView):
    serializer_class = AdjustmentSerializer

    @extend_schema(
        operation_id="list_adjustments", responses=AdjustmentSerializer(many=True)
    )
    def get(self, request: Request, **ids: str) -> Response:
        stage = find(Stage, self.actor, ids["stage"])
        return self.list_response(stage.adjustments.filter(lifted=False))

    @extend_schema(
        operation_id="adjust_points",
        request=AdjustmentInputSerializer,
        responses={201: AdjustmentSerializer},
    )
    def post(self, request: Request, **ids: str) -> Response:
        """A deduction has `points` below zero. The stage must have `win_points`."""
        stage = find(Stage, self.actor, ids["stage"])
        data = self.validated(AdjustmentInputSerializer)
        adjustment = adjust(self.actor, stage, **data)
        reply = self.get_serializer(adjustment).data
        return Response(reply, status=status.HTTP_201_CREATED)


@extend_schema(tags=["Stages"])
class PreviewAdjustmentView(ApiView):
    serializer_class = PreviewSerializer

    @extend_schema(
        operation_id="preview_adjust_points", request=AdjustmentInputSerializer
    )
    def post(self, request: Request, **ids: str) -> Response:
        """Changes nothing."""
        stage = find(Stage, self.actor, ids["stage"])
        data = self.validated(AdjustmentInputSerializer)
        # A preview tells of drafts too.
        authorize(self.actor, Action.DRAW, stage.tournament)
        effects = preview(stage.tournament, partial(adjust, self.actor, stage, **data))
        return Response(self.get_serializer(effects).data)


@extend_schema(tags=["Stages"])
class LiftAdjustmentView(ApiView):
    @extend_schema(
        operation_id="lift_adjustment",
        request=CorrectionInputSerializer,
        responses={204: None},
    )
    def post(self, request: Request, **ids: str) -> Response:
        adjustment = find(Adjustment, self.actor, ids["adjustment"])
        data = self.validated(CorrectionInputSerializer)
        lift_adjustment(self.actor, adjustment, data.get("later_games"))
        return Response(status=status.HTTP_204_NO_CONTENT)


@extend_schema(tags=["Stages"])
class PreviewLiftAdjustmentView(ApiView):
    serializer_class = PreviewSerializer

    @extend_schema(operation_id="preview_lift_adjustment", request=None)
    def post(self, request: Request, **ids: str) -> Response:
        """Changes nothing."""
        adjustment = find(Adjustment, self.actor, ids["adjustment"])
        authorize(self.actor, Action.DRAW, adjustment.tournament)
        lift = partial(lift_adjustment, self.actor, adjustment)
        return Response(self.get_serializer(preview(adjustment.tournament, lift)).data)
