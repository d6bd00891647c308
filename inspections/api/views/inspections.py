from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response

from inspections.api.serializers.inspections import (
    InspectionInputSerializer,
    InspectionSerializer,
    TrayInputSerializer,
)
from inspections.models import Figure
from inspections.services.station.inspections import inspect_figure, inspect_tray
from league.api.base import ApiView
from league.errors import Invalid
from league.queries.access import find
from tournaments.models import Entry


@extend_schema(tags=["Inspections"])
class InspectionsView(ApiView):
    serializer_class = InspectionSerializer

    @extend_schema(
        operation_id="list_inspections", responses=InspectionSerializer(many=True)
    )
    def get(self, request: Request, **ids: str) -> Response:
        figure = find(Figure, self.actor, ids["figure"])
        return self.list_response(figure.inspections.all())

    @extend_schema(
        operation_id="record_inspection",
        request=InspectionInputSerializer,
        responses={201: InspectionSerializer},
    )
    def post(self, request: Request, **ids: str) -> Response:
        figure = find(Figure, self.actor, ids["figure"])
        data = self.validated(InspectionInputSerializer)
        inspection = inspect_figure(
            self.actor,
            figure,
            data["id"],
            readings=data["readings"],
            attested=data["attested"],
            faults=data["faults"],
            note=data["note"],
            supersedes=data.get("supersedes"),
            undoes=data.get("undoes"),
            scale=data.get("scale", ""),
        )
        return Response(
            self.get_serializer(inspection).data, status=status.HTTP_201_CREATED
        )


@extend_schema(tags=["Inspections"])
class RecordTrayView(ApiView):
    serializer_class = InspectionSerializer

    @extend_schema(
        operation_id="record_tray",
        request=TrayInputSerializer,
        responses={201: InspectionSerializer(many=True)},
    )
    def post(self, request: Request, **ids: str) -> Response:
        """A whole team in one step, all or nothing."""
        entry = find(Entry, self.actor, ids["entry"])
        data = self.validated(TrayInputSerializer)
        figures = data["figures"]
        readings = {row["figure"]: row["readings"] for row in figures}
        if len(readings) < len(figures):
            raise Invalid("A figure is listed twice.", "figures")
        rows = inspect_tray(
            self.actor,
            entry,
            data["id"],
            readings,
            attested=data["attested"],
            inspector=data.get("inspector"),
        )
        return self.list_response(rows, status=status.HTTP_201_CREATED)
