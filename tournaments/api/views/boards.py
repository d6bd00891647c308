from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import ApiView
from league.queries.access import find
from tournaments.api.serializers.boards import (
    BoardInputSerializer,
    BoardSerializer,
    OutageInputSerializer,
)
from tournaments.api.serializers.schedules import ScheduleSerializer
from tournaments.models import Board, Tournament
from tournaments.services.scheduling import boards, delays


@extend_schema(tags=["Schedules"])
class BoardView(ApiView):
    serializer_class = BoardSerializer

    @extend_schema(operation_id="rename_board", request=BoardInputSerializer)
    def patch(self, request: Request, **ids: str) -> Response:
        board = find(Board, self.actor, ids["board"])
        data = self.validated(BoardInputSerializer)
        board = boards.rename_board(self.actor, board, data.get("name", board.name))
        return Response(self.get_serializer(board).data)

    @extend_schema(operation_id="remove_board", responses={204: None})
    def delete(self, request: Request, **ids: str) -> Response:
        """A 409 once a match has been played on it.

        Those to come keep their times, on spare boards or none.
        """
        board = find(Board, self.actor, ids["board"])
        boards.remove_board(self.actor, board)
        return Response(status=status.HTTP_204_NO_CONTENT)


@extend_schema(tags=["Schedules"])
class TakeBoardOutView(ApiView):
    serializer_class = ScheduleSerializer

    @extend_schema(operation_id="take_board_out", request=OutageInputSerializer)
    def post(self, request: Request, **ids: str) -> Response:
        """Adds a window, by default from now until further notice, and replans.

        Deleting it ends that.
        """
        board = find(Board, self.actor, ids["board"])
        data = self.validated(OutageInputSerializer)
        timetable = delays.take_board_out(
            self.actor,
            board,
            starts_at=data.get("starts_at"),
            ends_at=data.get("ends_at"),
            publish=data["publish"],
        )
        return Response(self.get_serializer(timetable).data)


@extend_schema(tags=["Tournaments"])
class BoardsView(ApiView):
    serializer_class = BoardSerializer

    @extend_schema(operation_id="list_boards", responses=BoardSerializer(many=True))
    def get(self, request: Request, **ids: str) -> Response:
        tournament = find(Tournament, self.actor, ids["tournament"])
        return self.list_response(tournament.boards.all())

    @extend_schema(
        operation_id="add_board",
        request=BoardInputSerializer,
        responses={201: BoardSerializer},
    )
    def post(self, request: Request, **ids: str) -> Response:
        tournament = find(Tournament, self.actor, ids["tournament"])
        data = self.validated(BoardInputSerializer)
        board = boards.add_board(self.actor, tournament, data["name"])
        return Response(self.get_serializer(board).data, status=status.HTTP_201_CREATED)
