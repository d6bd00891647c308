from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response

from games.api.serializers.sheets import (
    AttemptQuerySerializer,
    BoardGameSerializer,
    EventInputSerializer,
    EventTypeSerializer,
    GameRulingSerializer,
    GameSerializer,
    LateEventSerializer,
    LineSerializer,
    MoveInputSerializer,
    TimeSerializer,
)
from games.models import Ruling, ScoreSheet
from games.queries.sheets.game_time import now_ms, time_on
from games.queries.sheets.live import board_state, game_state
from games.rules.sheets.event_types import TYPES
from games.services.sheets.crossings import Origin
from games.services.sheets.sheets import move_game, record_event
from league.api.base import ApiView
from league.queries.access import authorize, find
from league.rules.access import Action
from tournaments.models import Board, Match


@extend_schema(tags=["Score sheets"])
class GameView(ApiView):
    serializer_class = GameSerializer

    @extend_schema(operation_id="get_game")
    def get(self, request: Request, **ids: str) -> Response:
        """`GET /matches/{id}/live/` sends the same as server-sent events: at once, and
        then at each change.
        """
        match = find(Match, self.actor, ids["match"])
        state = game_state(ScoreSheet.of(match))
        return Response(self.get_serializer(state).data)


@extend_schema(tags=["Score sheets"])
class GameOnBoardView(ApiView):
    serializer_class = BoardGameSerializer

    @extend_schema(operation_id="get_game_on_board")
    def get(self, request: Request, **ids: str) -> Response:
        """`GET /boards/{id}/live/` sends the same as server-sent events."""
        board = find(Board, self.actor, ids["board"])
        state = board_state(board)
        return Response(self.get_serializer(state).data)


@extend_schema(tags=["Score sheets"])
class EventsView(ApiView):
    serializer_class = LineSerializer
    own_parameters = ("attempt",)

    @extend_schema(
        operation_id="list_events",
        parameters=[AttemptQuerySerializer],
        responses=LineSerializer(many=True),
    )
    def get(self, request: Request, **ids: str) -> Response:
        """The whole log in the order recorded, each event as last corrected."""
        match = find(Match, self.actor, ids["match"])
        query = AttemptQuerySerializer(data=request.query_params)
        query.is_valid(raise_exception=True)
        attempt = query.validated_data.get("attempt")
        authorize(self.actor, Action.SEE_RECORDS, match.tournament, match.parties)
        if attempt is None or attempt == match.attempt:
            sheet = ScoreSheet.of(match)
        else:
            sheet = ScoreSheet.of_attempt(match, attempt)
        lines = sheet.fold().lines
        authors = dict(sheet.events.values_list("client_id", "author__name"))
        rows = [
            {**vars(line), "details": line.fields, "author": authors[line.id]}
            for line in lines
        ]
        return self.list_response(rows)

    @extend_schema(
        operation_id="log_event",
        request=EventInputSerializer,
        responses={201: GameSerializer},
    )
    def post(self, request: Request, **ids: str) -> Response:
        """From the match's officials, or its coaches if it has no referee.

        Sent again, it counts once.
        """
        match = find(Match, self.actor, ids["match"])
        data = self.validated(EventInputSerializer)
        origin = Origin(
            device=data.get("device", ""),
            version=data.get("version"),
            sheet=data.get("sheet", ""),
        )
        sheet = record_event(
            self.actor,
            match,
            str(data["id"]),
            data["type"],
            data["details"],
            data.get("at"),
            origin,
        )
        state = game_state(sheet)
        return Response(GameSerializer(state).data, status=status.HTTP_201_CREATED)


@extend_schema(tags=["Score sheets"])
class LateEventsView(ApiView):
    serializer_class = LateEventSerializer

    @extend_schema(
        operation_id="list_late_events", responses=LateEventSerializer(many=True)
    )
    def get(self, request: Request, **ids: str) -> Response:
        """Those that arrived after the sheet had closed, and changed nothing."""
        match = find(Match, self.actor, ids["match"])
        authorize(self.actor, Action.SEE_RECORDS, match.tournament, match.parties)
        return self.list_response(match.late_events.all())


@extend_schema(tags=["Score sheets"])
class GameRulingsView(ApiView):
    serializer_class = GameRulingSerializer

    @extend_schema(
        operation_id="list_game_rulings", responses=GameRulingSerializer(many=True)
    )
    def get(self, request: Request, **ids: str) -> Response:
        """What has been ruled on this game's protests, oldest first, in words for its
        referee.
        """
        match = find(Match, self.actor, ids["match"])
        authorize(self.actor, Action.SEE_RECORDS, match.tournament, match.parties)
        rulings = Ruling.objects.filter(protest__match=match).with_details()
        rows = [{"id": ruling.id, "text": ruling.for_referee} for ruling in rulings]
        return self.list_response(rows)


@extend_schema(tags=["Score sheets"])
class MoveToBoardView(ApiView):
    serializer_class = GameSerializer

    @extend_schema(operation_id="move_to_board", request=MoveInputSerializer)
    def post(self, request: Request, **ids: str) -> Response:
        match = find(Match, self.actor, ids["match"])
        data = self.validated(MoveInputSerializer)
        match = move_game(self.actor, match, data["board"])
        state = game_state(ScoreSheet.of(match))
        return Response(self.get_serializer(state).data)


@extend_schema(tags=["Score sheets"])
class EventTypesView(ApiView):
    serializer_class = EventTypeSerializer

    @extend_schema(
        operation_id="list_event_types", responses=EventTypeSerializer(many=True)
    )
    def get(self, request: Request) -> Response:
        rows = [
            {
                "type": type,
                "group": kind.group,
                "help": kind.help,
                "details": kind.described,
            }
            for type, kind in TYPES.items()
        ]
        return self.list_response(rows)


@extend_schema(tags=["Score sheets"])
class TimeView(ApiView):
    serializer_class = TimeSerializer

    @extend_schema(operation_id="get_time")
    def get(self, request: Request) -> Response:
        """The server's clock in milliseconds."""
        clock = {"now": now_ms()}
        return Response(self.get_serializer(clock).data)


@extend_schema(tags=["Score sheets"])
class GameTimeView(ApiView):
    serializer_class = TimeSerializer

    @extend_schema(operation_id="get_game_time")
    def get(self, request: Request, **ids: str) -> Response:
        """What the game's clocks run by, and a device corrects its own by.

        It is the same as `GET /time/`, except that it goes on if the server's clock is
        set back.
        """
        match = find(Match, self.actor, ids["match"])
        clock = {"now": time_on(ScoreSheet.of(match))}
        return Response(self.get_serializer(clock).data)
