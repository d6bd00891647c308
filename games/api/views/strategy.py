from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response

from games.api.serializers.strategy import (
    CallInputSerializer,
    PlayedTurnSerializer,
    PracticeGameSerializer,
    PresenceSerializer,
    TurnSerializer,
)
from games.models import StrategyGame
from games.queries.strategy.tables import PRACTICE_SEATS, Table, table_of
from games.queries.strategy.turns import match_turn, own_turn, played_turns
from games.services.strategy.matches import make_call
from games.services.strategy.practice import make_practice_call, start_practice
from games.services.strategy.turns import Sent
from games.services.strategy.waiting import report_presence
from league.api.base import ApiView
from league.queries.access import find
from tournaments.models import Match

TAGS = ["Football Strategy"]


def _sent(data: dict[str, Any]) -> Sent:
    return Sent(str(data["id"]), data["turn"], data["call"], data.get("side", ""))


@extend_schema(tags=TAGS)
class TurnView(ApiView):
    serializer_class = TurnSerializer

    @extend_schema(operation_id="get_turn")
    def get(self, request: Request, **ids: str) -> Response:
        """Every choice is a turn, from agreeing that the game counts to ending it.

        `GET /matches/{id}/turn/live/` sends it as server-sent events, without the
        caller's own `sides`, `called`, `flag` and `options`.
        """
        match = find(Match, self.actor, ids["match"])
        return Response(self.get_serializer(match_turn(self.actor, match)).data)


@extend_schema(tags=TAGS)
class CallsView(ApiView):
    serializer_class = TurnSerializer

    @extend_schema(
        operation_id="make_call",
        request=CallInputSerializer,
        responses={201: TurnSerializer},
    )
    def post(self, request: Request, **ids: str) -> Response:
        """From one of the game's coaches. It is secret until the turn is played."""
        match = find(Match, self.actor, ids["match"])
        match = make_call(self.actor, match, _sent(self.validated(CallInputSerializer)))
        turn = self.get_serializer(match_turn(self.actor, match))
        return Response(turn.data, status=status.HTTP_201_CREATED)


@extend_schema(tags=TAGS)
class PlayedTurnsView(ApiView):
    serializer_class = PlayedTurnSerializer

    @extend_schema(operation_id="list_turns", responses=PlayedTurnSerializer(many=True))
    def get(self, request: Request, **ids: str) -> Response:
        """Every turn that has been played, with its calls and dice."""
        table = table_of(find(Match, self.actor, ids["match"]))
        return self.list_response(played_turns(table.game.turns.all(), table.names))


@extend_schema(tags=TAGS)
class PresenceView(ApiView):
    serializer_class = PresenceSerializer

    @extend_schema(operation_id="report_presence", request=None)
    def post(self, request: Request, **ids: str) -> Response:
        """A coach sends this every 10 seconds while at the table."""
        match = find(Match, self.actor, ids["match"])
        present = report_presence(self.actor, match)
        return Response(self.get_serializer({"present": present}).data)


@extend_schema(tags=TAGS)
class PracticeGamesView(ApiView):
    serializer_class = PracticeGameSerializer

    @extend_schema(
        operation_id="list_practice_games", responses=PracticeGameSerializer(many=True)
    )
    def get(self, request: Request, **ids: str) -> Response:
        self.actor.signed_in()
        return self.list_response(StrategyGame.objects.visible_to(self.actor))

    @extend_schema(
        operation_id="start_practice_game",
        request=None,
        responses={201: PracticeGameSerializer},
    )
    def post(self, request: Request, **ids: str) -> Response:
        """The caller is the home team, and the computer the visitors."""
        game = start_practice(self.actor)
        return Response(self.get_serializer(game).data, status=status.HTTP_201_CREATED)


@extend_schema(tags=TAGS)
class PracticeTurnView(ApiView):
    serializer_class = TurnSerializer

    @extend_schema(operation_id="get_practice_turn")
    def get(self, request: Request, **ids: str) -> Response:
        game = find(StrategyGame, self.actor, ids["practice"])
        return Response(self.get_serializer(own_turn(Table(game), PRACTICE_SEATS)).data)


@extend_schema(tags=TAGS)
class PracticeCallsView(ApiView):
    serializer_class = TurnSerializer

    @extend_schema(
        operation_id="make_practice_call",
        request=CallInputSerializer,
        responses={201: TurnSerializer},
    )
    def post(self, request: Request, **ids: str) -> Response:
        game = find(StrategyGame, self.actor, ids["practice"])
        sent = _sent(self.validated(CallInputSerializer))
        game = make_practice_call(self.actor, game, sent)
        turn = self.get_serializer(own_turn(Table(game), PRACTICE_SEATS))
        return Response(turn.data, status=status.HTTP_201_CREATED)


@extend_schema(tags=TAGS)
class PracticeTurnsView(ApiView):
    serializer_class = PlayedTurnSerializer

    @extend_schema(
        operation_id="list_practice_turns", responses=PlayedTurnSerializer(many=True)
    )
    def get(self, request: Request, **ids: str) -> Response:
        table = Table(find(StrategyGame, self.actor, ids["practice"]))
        return self.list_response(played_turns(table.game.turns.all(), table.names))
