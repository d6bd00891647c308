from functools import cached_property
from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response

from inspections.api.serializers.figures import NoteInputSerializer
from inspections.api.serializers.station import (
    ReceiptSerializer,
    StationInspectionInputSerializer,
    StationMetalInputSerializer,
    StationSerializer,
)
from inspections.models import Figure, Shift
from inspections.queries.station.cards import cards
from inspections.queries.station.tablets import check_station
from inspections.services.rosters import rosters
from inspections.services.station import queue, rechecks, station, uploads
from inspections.services.waivers import waivers
from league.api.base import ApiView
from league.models import Actor
from league.queries.access import find
from tournaments.models import Entry, Tournament


class StationApiView(ApiView):
    """The only views that a paired tablet's PIN opens."""

    accepts_pin = True

    @property
    def shift(self) -> Shift | None:
        if isinstance(self.request.auth, Shift):
            return self.request.auth
        return None

    @cached_property
    def actor(self) -> Actor:
        if self.shift:
            return self.shift.actor
        return super().actor


@extend_schema(tags=["Inspection station"])
class LoadStationView(StationApiView):
    serializer_class = StationSerializer

    @extend_schema(operation_id="load_station")
    def get(self, request: Request, **ids: str) -> Response:
        """All that a station needs in order to work offline."""
        tournament = find(Tournament, self.actor, ids["tournament"])
        contents = station.station(self.actor, self.shift, tournament)
        return Response(self.get_serializer(contents).data)


@extend_schema(tags=["Inspection station"])
class CallTeamView(StationApiView):
    @extend_schema(operation_id="call_team", request=None, responses={204: None})
    def post(self, request: Request, **ids: str) -> Response:
        """Calls a team in the queue to the scale."""
        entry = find(Entry, self.actor, ids["entry"])
        check_station(self.actor, self.shift, entry.tournament)
        queue.call_team(self.actor, entry)
        return Response(status=status.HTTP_204_NO_CONTENT)


@extend_schema(tags=["Inspection station"])
class FillRosterAtStationView(StationApiView):
    @extend_schema(
        operation_id="fill_roster_at_station", request=None, responses={204: None}
    )
    def post(self, request: Request, **ids: str) -> Response:
        entry = find(Entry, self.actor, ids["entry"])
        check_station(self.actor, self.shift, entry.tournament)
        rosters.fill_roster(self.actor, entry)
        return Response(status=status.HTTP_204_NO_CONTENT)


@extend_schema(tags=["Inspection station"])
class DisqualifyAtStationView(StationApiView):
    @extend_schema(
        operation_id="disqualify_at_station",
        request=NoteInputSerializer,
        responses={204: None},
    )
    def post(self, request: Request, **ids: str) -> Response:
        figure = find(Figure, self.actor, ids["figure"])
        data = self.validated(NoteInputSerializer)
        check_station(self.actor, self.shift, figure.tournament)
        rechecks.disqualify_figure(self.actor, figure, data["note"])
        return Response(status=status.HTTP_204_NO_CONTENT)


@extend_schema(tags=["Inspection station"])
class RequestWaiversAtStationView(StationApiView):
    @extend_schema(
        operation_id="request_waivers_at_station",
        request=NoteInputSerializer,
        responses={204: None},
    )
    def post(self, request: Request, **ids: str) -> Response:
        """Asks, for the coach, that each of the figure's failures be waived for this
        tournament.
        """
        figure = find(Figure, self.actor, ids["figure"])
        data = self.validated(NoteInputSerializer)
        check_station(self.actor, self.shift, figure.tournament)
        waivers.request_for_failures(self.actor, figure, data["note"])
        return Response(status=status.HTTP_204_NO_CONTENT)


@extend_schema(tags=["Inspection station"])
class UploadInspectionView(StationApiView):
    serializer_class = ReceiptSerializer

    @extend_schema(
        operation_id="upload_inspection",
        request=StationInspectionInputSerializer,
        responses={201: ReceiptSerializer},
    )
    def post(self, request: Request, **ids: str) -> Response:
        entry = find(Entry, self.actor, ids["entry"])
        data = self.validated(StationInspectionInputSerializer)
        receipt = _receive(self.actor, self.shift, entry, data)
        return Response(
            self.get_serializer(receipt).data, status=status.HTTP_201_CREATED
        )


@extend_schema(tags=["Inspection station"])
class UploadMetalCheckView(StationApiView):
    serializer_class = ReceiptSerializer

    @extend_schema(
        operation_id="upload_metal_check",
        request=StationMetalInputSerializer,
        responses={201: ReceiptSerializer},
    )
    def post(self, request: Request, **ids: str) -> Response:
        entry = find(Entry, self.actor, ids["entry"])
        data = self.validated(StationMetalInputSerializer)
        receipt = _receive(self.actor, self.shift, entry, data)
        return Response(
            self.get_serializer(receipt).data, status=status.HTTP_201_CREATED
        )


def _receive(
    actor: Actor, shift: Shift | None, entry: Entry, data: dict[str, Any]
) -> dict[str, Any]:
    observation = dict(data)
    client_id = observation.pop("id")
    tablet = observation.pop("tablet", "")
    figures = uploads.receive(actor, shift, entry, client_id, observation, tablet)
    return {"held": figures is None, "figures": cards(figures or [])}
