from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response

from inspections.api.serializers.figures import (
    ClearanceSerializer,
    FigureInputSerializer,
    FigureSerializer,
    NoteInputSerializer,
    NumberInputSerializer,
)
from inspections.models import Figure
from inspections.queries.rosters.clearance import clearances
from inspections.queries.rosters.rosters import roster
from inspections.services.rosters import rosters
from inspections.services.station import rechecks
from league.api.base import ApiView
from league.queries.access import authorize, find
from league.rules.access import Action
from tournaments.models import Entry


@extend_schema(tags=["Figures"])
class FiguresView(ApiView):
    serializer_class = FigureSerializer

    @extend_schema(operation_id="list_figures", responses=FigureSerializer(many=True))
    def get(self, request: Request, **ids: str) -> Response:
        entry = find(Entry, self.actor, ids["entry"])
        return self.list_response(roster(self.actor, entry))

    @extend_schema(
        operation_id="add_figure",
        request=FigureInputSerializer,
        responses={201: FigureSerializer},
    )
    def post(self, request: Request, **ids: str) -> Response:
        entry = find(Entry, self.actor, ids["entry"])
        data = self.validated(FigureInputSerializer)
        figure = rosters.add_figure(
            self.actor,
            entry,
            number=data["number"],
            kind=data["kind"],
            uniform=data.get("uniform"),
            plays=data.get("plays", ""),
            historic=data.get("historic", False),
            name=data.get("name", ""),
        )
        return Response(
            self.get_serializer(figure).data, status=status.HTTP_201_CREATED
        )


@extend_schema(tags=["Figures"])
class FillRosterView(ApiView):
    serializer_class = FigureSerializer

    @extend_schema(
        operation_id="fill_roster",
        request=None,
        responses={201: FigureSerializer(many=True)},
    )
    def post(self, request: Request, **ids: str) -> Response:
        """Adds whatever the roster lacks of the minimum, and
        returns the whole roster.
        """
        entry = find(Entry, self.actor, ids["entry"])
        rosters.fill_roster(self.actor, entry)
        rows = roster(self.actor, entry)
        return self.list_response(rows, status=status.HTTP_201_CREATED)


@extend_schema(tags=["Figures"])
class FigureView(ApiView):
    serializer_class = FigureSerializer

    @extend_schema(operation_id="get_figure")
    def get(self, request: Request, **ids: str) -> Response:
        figure = find(Figure, self.actor, ids["figure"])
        return Response(self.get_serializer(figure).data)

    @extend_schema(operation_id="change_figure", request=NumberInputSerializer)
    def patch(self, request: Request, **ids: str) -> Response:
        figure = find(Figure, self.actor, ids["figure"])
        data = self.validated(NumberInputSerializer)
        figure = rosters.change_figure(
            self.actor,
            figure,
            number=data.get("number"),
            plays=data.get("plays"),
            historic=data.get("historic"),
            name=data.get("name"),
        )
        return Response(self.get_serializer(figure).data)


@extend_schema(tags=["Figures"])
class WithdrawFigureView(ApiView):
    serializer_class = FigureSerializer

    @extend_schema(operation_id="withdraw_figure", request=None)
    def post(self, request: Request, **ids: str) -> Response:
        figure = find(Figure, self.actor, ids["figure"])
        figure = rosters.withdraw_figure(self.actor, figure)
        return Response(self.get_serializer(figure).data)


@extend_schema(tags=["Figures"])
class ReuseRosterView(ApiView):
    serializer_class = FigureSerializer

    @extend_schema(
        operation_id="reuse_roster",
        request=None,
        responses={201: FigureSerializer(many=True)},
    )
    def post(self, request: Request, **ids: str) -> Response:
        """Brings the figures of the team's last roster, and returns them."""
        entry = find(Entry, self.actor, ids["entry"])
        rows = rosters.reuse_roster(self.actor, entry)
        return self.list_response(rows, status=status.HTTP_201_CREATED)


@extend_schema(tags=["Figures"])
class ClearanceView(ApiView):
    serializer_class = ClearanceSerializer

    @extend_schema(operation_id="get_clearance")
    def get(self, request: Request, **ids: str) -> Response:
        entry = find(Entry, self.actor, ids["entry"])
        authorize(self.actor, Action.SEE_RECORDS, entry.tournament, entry.parties)
        clearance = clearances([entry])[entry.id]
        return Response(self.get_serializer(clearance).data)


@extend_schema(tags=["Figures"])
class ReportAlterationView(ApiView):
    serializer_class = FigureSerializer

    @extend_schema(operation_id="report_alteration", request=NoteInputSerializer)
    def post(self, request: Request, **ids: str) -> Response:
        """Cancels the figure's pass."""
        figure = find(Figure, self.actor, ids["figure"])
        data = self.validated(NoteInputSerializer)
        figure = rechecks.report_alteration(self.actor, figure, data["note"])
        return Response(self.get_serializer(figure).data)


@extend_schema(tags=["Figures"])
class RecallFigureView(ApiView):
    serializer_class = FigureSerializer

    @extend_schema(operation_id="recall_figure", request=NoteInputSerializer)
    def post(self, request: Request, **ids: str) -> Response:
        """Calls the figure back for a spot check."""
        figure = find(Figure, self.actor, ids["figure"])
        data = self.validated(NoteInputSerializer)
        figure = rechecks.recall_figure(self.actor, figure, data["note"])
        return Response(self.get_serializer(figure).data)


@extend_schema(tags=["Figures"])
class DisqualifyFigureView(ApiView):
    serializer_class = FigureSerializer

    @extend_schema(operation_id="disqualify_figure", request=NoteInputSerializer)
    def post(self, request: Request, **ids: str) -> Response:
        figure = find(Figure, self.actor, ids["figure"])
        data = self.validated(NoteInputSerializer)
        figure = rechecks.disqualify_figure(self.actor, figure, data["note"])
        return Response(self.get_serializer(figure).data)


@extend_schema(tags=["Figures"])
class ReinstateFigureView(ApiView):
    serializer_class = FigureSerializer

    @extend_schema(operation_id="reinstate_figure", request=NoteInputSerializer)
    def post(self, request: Request, **ids: str) -> Response:
        """Lifts a disqualification, or a bar for undeclared metal.

        The figure then needs a recheck.
        """
        figure = find(Figure, self.actor, ids["figure"])
        data = self.validated(NoteInputSerializer)
        figure = rechecks.reinstate_figure(self.actor, figure, data["note"])
        return Response(self.get_serializer(figure).data)
