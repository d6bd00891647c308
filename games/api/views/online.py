from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response

from games.api.serializers.online import (
    ArrangementSerializer,
    EndGameInputSerializer,
    ErrorAnswerInputSerializer,
    ErrorInputSerializer,
    ErrorSerializer,
    ProposalAnswerInputSerializer,
    ProposedTimeInputSerializer,
)
from games.models import Arrangement, ErrorReport
from games.queries.online.arrangements import arrangements as arrangements_of
from games.services.online import arrangements, online
from league.api.base import ApiView
from league.queries.access import authorize, find
from league.rules.access import Action
from tournaments.api.serializers.matches import MatchSerializer
from tournaments.models import Match


@extend_schema(tags=["Online games"])
class ArrangementsView(ApiView):
    serializer_class = ArrangementSerializer

    @extend_schema(
        operation_id="list_arrangements", responses=ArrangementSerializer(many=True)
    )
    def get(self, request: Request, **ids: str) -> Response:
        """Every time proposed and every answer, oldest first."""
        match = find(Match, self.actor, ids["match"])
        authorize(self.actor, Action.SEE_RECORDS, match.tournament, match.parties)
        return self.list_response(arrangements_of(match))


@extend_schema(tags=["Online games"])
class ProposeTimeView(ApiView):
    serializer_class = ArrangementSerializer

    @extend_schema(
        operation_id="propose_time",
        request=ProposedTimeInputSerializer,
        responses={201: ArrangementSerializer},
    )
    def post(self, request: Request, **ids: str) -> Response:
        match = find(Match, self.actor, ids["match"])
        data = self.validated(ProposedTimeInputSerializer)
        arrangement = arrangements.propose_time(
            self.actor,
            match,
            starts_at=data["starts_at"],
            note=data["note"],
            venue=data["venue"],
        )
        return Response(
            self.get_serializer(arrangement).data, status=status.HTTP_201_CREATED
        )


@extend_schema(tags=["Online games"])
class AnswerProposalView(ApiView):
    serializer_class = ArrangementSerializer

    @extend_schema(
        operation_id="answer_proposal",
        request=ProposalAnswerInputSerializer,
        responses={201: ArrangementSerializer},
    )
    def post(self, request: Request, **ids: str) -> Response:
        """Accepting sets the match's `starts_at`."""
        proposal = find(Arrangement, self.actor, ids["proposal"])
        data = self.validated(ProposalAnswerInputSerializer)
        arrangement = arrangements.answer_proposal(
            self.actor, proposal, accept=data["accept"], note=data["note"]
        )
        return Response(
            self.get_serializer(arrangement).data, status=status.HTTP_201_CREATED
        )


@extend_schema(tags=["Online games"])
class MarkOfficialView(ApiView):
    serializer_class = MatchSerializer

    @extend_schema(operation_id="mark_official", request=None)
    def post(self, request: Request, **ids: str) -> Response:
        """A coach's word that this game counts."""
        match = find(Match, self.actor, ids["match"])
        match = arrangements.mark_official(self.actor, match)
        return Response(self.get_serializer(match).data)


@extend_schema(tags=["Online games"])
class EndGameView(ApiView):
    serializer_class = MatchSerializer

    @extend_schema(operation_id="end_game", request=EndGameInputSerializer)
    def post(self, request: Request, **ids: str) -> Response:
        """The match is final once both coaches send the same score."""
        match = find(Match, self.actor, ids["match"])
        data = self.validated(EndGameInputSerializer)
        match = online.end_game(
            self.actor,
            match,
            home_score=data["home_score"],
            visitor_score=data["visitor_score"],
        )
        return Response(self.get_serializer(match).data)


@extend_schema(tags=["Online games"])
class ErrorReportsView(ApiView):
    serializer_class = ErrorSerializer

    @extend_schema(
        operation_id="list_error_reports", responses=ErrorSerializer(many=True)
    )
    def get(self, request: Request, **ids: str) -> Response:
        match = find(Match, self.actor, ids["match"])
        authorize(self.actor, Action.SEE_RECORDS, match.tournament, match.parties)
        return self.list_response(match.error_reports.all())

    @extend_schema(
        operation_id="report_error",
        request=ErrorInputSerializer,
        responses={201: ErrorSerializer},
    )
    def post(self, request: Request, **ids: str) -> Response:
        match = find(Match, self.actor, ids["match"])
        data = self.validated(ErrorInputSerializer)
        report = online.report_error(
            self.actor, match, text=data["text"], suspend=data["suspend"]
        )
        return Response(
            self.get_serializer(report).data, status=status.HTTP_201_CREATED
        )


@extend_schema(tags=["Online games"])
class AnswerErrorReportView(ApiView):
    serializer_class = ErrorSerializer

    @extend_schema(
        operation_id="answer_error_report", request=ErrorAnswerInputSerializer
    )
    def post(self, request: Request, **ids: str) -> Response:
        report = find(ErrorReport, self.actor, ids["report"])
        data = self.validated(ErrorAnswerInputSerializer)
        report = online.answer_error(self.actor, report, data["answer"])
        return Response(self.get_serializer(report).data)
