from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response

from inspections.api.serializers.scales import (
    CallBackSerializer,
    DoubtedFigureSerializer,
    ScaleCheckInputSerializer,
    ScaleCheckSerializer,
)
from inspections.api.views.station import StationApiView
from inspections.models import ScaleCheck
from inspections.queries.station.scales import doubted_figures
from inspections.queries.station.tablets import check_station
from inspections.services.station import scales
from league.api.base import ApiView
from league.queries.access import find
from tournaments.models import Tournament


@extend_schema(tags=["Scales"])
class ScaleChecksView(StationApiView):
    serializer_class = ScaleCheckSerializer

    @extend_schema(
        operation_id="list_scale_checks", responses=ScaleCheckSerializer(many=True)
    )
    def get(self, request: Request, **ids: str) -> Response:
        tournament = find(Tournament, self.actor, ids["tournament"])
        check_station(self.actor, self.shift, tournament)
        return self.list_response(tournament.scale_checks.all())

    @extend_schema(
        operation_id="check_scale",
        request=ScaleCheckInputSerializer,
        responses={201: ScaleCheckSerializer},
    )
    def post(self, request: Request, **ids: str) -> Response:
        """It passes within 0.02 g."""
        tournament = find(Tournament, self.actor, ids["tournament"])
        data = self.validated(ScaleCheckInputSerializer)
        check_station(self.actor, self.shift, tournament)
        check = scales.check_scale(self.actor, tournament, data.pop("id"), **data)
        return Response(self.get_serializer(check).data, status=status.HTTP_201_CREATED)


@extend_schema(tags=["Scales"])
class TakeBackScaleCheckView(ApiView):
    serializer_class = ScaleCheckSerializer

    @extend_schema(operation_id="take_back_scale_check", request=None)
    def post(self, request: Request, **ids: str) -> Response:
        """For a slip. A 409 while figures are called back for it."""
        check = find(ScaleCheck, self.actor, ids["check"])
        check = scales.take_back_check(self.actor, check)
        return Response(self.get_serializer(check).data)


@extend_schema(tags=["Scales"])
class DoubtedFiguresView(ApiView):
    serializer_class = DoubtedFigureSerializer

    @extend_schema(
        operation_id="list_doubted_figures",
        responses=DoubtedFigureSerializer(many=True),
    )
    def get(self, request: Request, **ids: str) -> Response:
        """Those weighed on a failed scale since its last good check, and not again."""
        check = find(ScaleCheck, self.actor, ids["check"])
        return self.list_response(doubted_figures(check))


@extend_schema(tags=["Scales"])
class CallBackView(ApiView):
    serializer_class = CallBackSerializer

    @extend_schema(operation_id="call_back_doubted_figures", request=None)
    def post(self, request: Request, **ids: str) -> Response:
        check = find(ScaleCheck, self.actor, ids["check"])
        called = scales.call_back(self.actor, check)
        return Response(self.get_serializer({"figures": called}).data)

    @extend_schema(operation_id="undo_call_back", responses={204: None})
    def delete(self, request: Request, **ids: str) -> Response:
        check = find(ScaleCheck, self.actor, ids["check"])
        scales.undo_call_back(self.actor, check)
        return Response(status=status.HTTP_204_NO_CONTENT)
