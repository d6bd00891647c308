from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response

from games.api.serializers.circuits import (
    CircuitInputSerializer,
    CircuitSerializer,
    CircuitStandingSerializer,
    QualifierSerializer,
    StopInputSerializer,
    StopSerializer,
)
from games.models import Circuit, Stop
from games.queries.honors.circuits import circuit_table, final_of, stops_of
from games.queries.honors.finals import final_field
from games.services.honors import circuits, finals
from league.api.base import ApiView
from league.models import League
from league.queries.access import find

TAGS = ["Circuits and ratings"]


@extend_schema(tags=TAGS)
class CircuitsView(ApiView):
    serializer_class = CircuitSerializer

    @extend_schema(operation_id="list_circuits", responses=CircuitSerializer(many=True))
    def get(self, request: Request, **ids: str) -> Response:
        league = find(League, self.actor, ids["league"])
        return self.list_response(league.circuits.all())

    @extend_schema(
        operation_id="add_circuit",
        request=CircuitInputSerializer,
        responses={201: CircuitSerializer},
    )
    def post(self, request: Request, **ids: str) -> Response:
        league = find(League, self.actor, ids["league"])
        data = self.validated(CircuitInputSerializer)
        circuit = circuits.add_circuit(self.actor, league, **data)
        return Response(
            self.get_serializer(circuit).data, status=status.HTTP_201_CREATED
        )


@extend_schema(tags=TAGS)
class CircuitView(ApiView):
    serializer_class = CircuitSerializer

    @extend_schema(operation_id="get_circuit")
    def get(self, request: Request, **ids: str) -> Response:
        circuit = find(Circuit, self.actor, ids["circuit"])
        return Response(self.get_serializer(circuit).data)

    @extend_schema(operation_id="update_circuit", request=CircuitInputSerializer)
    def patch(self, request: Request, **ids: str) -> Response:
        circuit = find(Circuit, self.actor, ids["circuit"])
        data = self.validated(CircuitInputSerializer)
        circuit = circuits.update_circuit(self.actor, circuit, **data)
        return Response(self.get_serializer(circuit).data)

    @extend_schema(operation_id="remove_circuit", responses={204: None})
    def delete(self, request: Request, **ids: str) -> Response:
        """Its tournaments stay."""
        circuits.remove_circuit(self.actor, find(Circuit, self.actor, ids["circuit"]))
        return Response(status=status.HTTP_204_NO_CONTENT)


@extend_schema(tags=TAGS)
class StopsView(ApiView):
    serializer_class = StopSerializer

    @extend_schema(operation_id="list_stops", responses=StopSerializer(many=True))
    def get(self, request: Request, **ids: str) -> Response:
        circuit = find(Circuit, self.actor, ids["circuit"])
        return self.list_response(stops_of(self.actor, circuit))

    @extend_schema(
        operation_id="add_stop",
        request=StopInputSerializer,
        responses={201: StopSerializer},
    )
    def post(self, request: Request, **ids: str) -> Response:
        circuit = find(Circuit, self.actor, ids["circuit"])
        data = self.validated(StopInputSerializer)
        stop = circuits.add_stop(self.actor, circuit, **data)
        return Response(self.get_serializer(stop).data, status=status.HTTP_201_CREATED)


@extend_schema(tags=TAGS)
class RemoveStopView(ApiView):
    @extend_schema(operation_id="remove_stop", responses={204: None})
    def delete(self, request: Request, **ids: str) -> Response:
        circuits.remove_stop(self.actor, find(Stop, self.actor, ids["stop"]))
        return Response(status=status.HTTP_204_NO_CONTENT)


@extend_schema(tags=TAGS)
class CircuitStandingsView(ApiView):
    serializer_class = CircuitStandingSerializer

    @extend_schema(
        operation_id="list_circuit_standings",
        responses=CircuitStandingSerializer(many=True),
    )
    def get(self, request: Request, **ids: str) -> Response:
        """From the stops that the caller may see."""
        circuit = find(Circuit, self.actor, ids["circuit"])
        return self.list_response(circuit_table(self.actor, circuit).standings)


@extend_schema(tags=TAGS)
class QualifiersView(ApiView):
    serializer_class = QualifierSerializer

    @extend_schema(
        operation_id="list_qualifiers", responses=QualifierSerializer(many=True)
    )
    def get(self, request: Request, **ids: str) -> Response:
        """Who has a place in the final. Empty until the circuit has one."""
        circuit = find(Circuit, self.actor, ids["circuit"])
        final = final_of(self.actor, circuit)
        if final is None:
            return self.list_response([])
        field = final_field(circuit_table(self.actor, circuit), final)
        return self.list_response(field.qualifiers)


@extend_schema(tags=TAGS)
class FillFinalView(ApiView):
    @extend_schema(operation_id="fill_final", request=None, responses={204: None})
    def post(self, request: Request, **ids: str) -> Response:
        """Enters each qualifier whose place is certain. It takes nobody out."""
        finals.fill_final(self.actor, find(Circuit, self.actor, ids["circuit"]))
        return Response(status=status.HTTP_204_NO_CONTENT)
