from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response

from inspections.api.serializers.metal import MetalInputSerializer, MetalSerializer
from inspections.services.station.metal import record_metal
from league.api.base import ApiView
from league.queries.access import authorize, find
from league.rules.access import Action
from tournaments.models import Entry


@extend_schema(tags=["Inspections"])
class MetalChecksView(ApiView):
    serializer_class = MetalSerializer

    @extend_schema(
        operation_id="list_metal_checks", responses=MetalSerializer(many=True)
    )
    def get(self, request: Request, **ids: str) -> Response:
        entry = find(Entry, self.actor, ids["entry"])
        authorize(self.actor, Action.SEE_RECORDS, entry.tournament, entry.parties)
        rows = entry.metal_checks.prefetch_related("figures", "covers")
        return self.list_response(rows)

    @extend_schema(
        operation_id="record_metal_check",
        request=MetalInputSerializer,
        responses={201: MetalSerializer},
    )
    def post(self, request: Request, **ids: str) -> Response:
        """The coach's declaration must come before the detector's result."""
        entry = find(Entry, self.actor, ids["entry"])
        data = self.validated(MetalInputSerializer)
        check = record_metal(
            self.actor,
            entry,
            data["id"],
            step=data["step"],
            figures=data["figures"],
            note=data["note"],
            covers=data.get("covers"),
            knew_of=data.get("knew_of"),
        )
        return Response(self.get_serializer(check).data, status=status.HTTP_201_CREATED)
