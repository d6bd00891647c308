from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response

from inspections.api.serializers.equipment import (
    EquipmentInputSerializer,
    EquipmentSerializer,
)
from inspections.api.serializers.inspections import (
    InspectionInputSerializer,
    InspectionSerializer,
)
from inspections.models import Equipment
from inspections.services.station import equipment as services
from inspections.services.station.inspections import inspect_figure
from league.api.base import ApiView
from league.queries.access import find
from tournaments.models import Tournament


@extend_schema(tags=["Equipment"])
class EquipmentListView(ApiView):
    serializer_class = EquipmentSerializer

    @extend_schema(
        operation_id="list_equipment", responses=EquipmentSerializer(many=True)
    )
    def get(self, request: Request, **ids: str) -> Response:
        tournament = find(Tournament, self.actor, ids["tournament"])
        self.actor.check_known()
        rows = (
            Equipment.objects.visible_to(self.actor)
            .filter(tournament=tournament)
            .with_history()
        )
        return self.list_response(rows)

    @extend_schema(
        operation_id="add_equipment",
        request=EquipmentInputSerializer,
        responses={201: EquipmentSerializer},
    )
    def post(self, request: Request, **ids: str) -> Response:
        tournament = find(Tournament, self.actor, ids["tournament"])
        data = self.validated(EquipmentInputSerializer)
        equipment = services.add_equipment(
            self.actor,
            tournament,
            kind=data["kind"],
            name=data["name"],
            entry=data.get("entry"),
            board=data.get("board"),
        )
        return Response(
            self.get_serializer(equipment).data, status=status.HTTP_201_CREATED
        )


@extend_schema(tags=["Equipment"])
class EquipmentView(ApiView):
    serializer_class = EquipmentSerializer

    @extend_schema(operation_id="get_equipment")
    def get(self, request: Request, **ids: str) -> Response:
        equipment = find(Equipment, self.actor, ids["equipment"])
        return Response(self.get_serializer(equipment).data)


@extend_schema(tags=["Equipment"])
class WithdrawEquipmentView(ApiView):
    serializer_class = EquipmentSerializer

    @extend_schema(operation_id="withdraw_equipment", request=None)
    def post(self, request: Request, **ids: str) -> Response:
        """A board stays out of service until it is restored or replaced.

        Any other part stops counting.
        """
        equipment = find(Equipment, self.actor, ids["equipment"])
        equipment = services.withdraw_equipment(self.actor, equipment)
        return Response(self.get_serializer(equipment).data)


@extend_schema(tags=["Equipment"])
class RestoreEquipmentView(ApiView):
    serializer_class = EquipmentSerializer

    @extend_schema(operation_id="restore_equipment", request=None)
    def post(self, request: Request, **ids: str) -> Response:
        """Puts it back in use. Whatever it had failed, it still fails."""
        equipment = find(Equipment, self.actor, ids["equipment"])
        equipment = services.restore_equipment(self.actor, equipment)
        return Response(self.get_serializer(equipment).data)


@extend_schema(tags=["Equipment"])
class EquipmentInspectionsView(ApiView):
    serializer_class = InspectionSerializer

    @extend_schema(
        operation_id="list_equipment_inspections",
        responses=InspectionSerializer(many=True),
    )
    def get(self, request: Request, **ids: str) -> Response:
        equipment = find(Equipment, self.actor, ids["equipment"])
        return self.list_response(equipment.inspections.all())

    @extend_schema(
        operation_id="inspect_equipment",
        request=InspectionInputSerializer,
        responses={201: InspectionSerializer},
    )
    def post(self, request: Request, **ids: str) -> Response:
        equipment = find(Equipment, self.actor, ids["equipment"])
        data = self.validated(InspectionInputSerializer)
        inspection = inspect_figure(
            self.actor,
            equipment,
            data["id"],
            readings=data["readings"],
            attested=data["attested"],
            faults=data["faults"],
            note=data["note"],
            supersedes=data.get("supersedes"),
            undoes=data.get("undoes"),
        )
        return Response(
            self.get_serializer(inspection).data, status=status.HTTP_201_CREATED
        )
