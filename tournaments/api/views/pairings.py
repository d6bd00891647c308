from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import ApiView
from league.queries.access import authorize, find
from league.rules.access import Action
from tournaments.api.serializers.matches import MatchSerializer
from tournaments.api.serializers.pairings import (
    GameInputSerializer,
    KeepApartInputSerializer,
    KeptApartSerializer,
    PairingInputSerializer,
)
from tournaments.models import KeptApart, Match, Stage, Tournament
from tournaments.services.draws import pairings


@extend_schema(tags=["Matches"])
class SetPairingView(ApiView):
    serializer_class = MatchSerializer

    @extend_schema(operation_id="set_pairing", request=PairingInputSerializer)
    def post(self, request: Request, **ids: str) -> Response:
        """Takes the stage's participants.

        Each one brought in trades places with the one that it replaces.
        """
        match = find(Match, self.actor, ids["match"])
        data = self.validated(PairingInputSerializer)
        match = pairings.set_pairing(
            self.actor, match, home=data["home"], visitor=data.get("visitor")
        )
        return Response(self.get_serializer(match).data)


@extend_schema(tags=["Matches"])
class AddMatchView(ApiView):
    serializer_class = MatchSerializer

    @extend_schema(
        operation_id="add_match",
        request=GameInputSerializer,
        responses={201: MatchSerializer},
    )
    def post(self, request: Request, **ids: str) -> Response:
        """In open play, by either coach or a director.

        If the same game is waiting already, that is returned, unless the stage has
        `max_meetings` and the caller coaches neither team.
        """
        stage = find(Stage, self.actor, ids["stage"])
        data = self.validated(GameInputSerializer)
        match = pairings.add_game(
            self.actor,
            stage,
            home=data["home"],
            visitor=data["visitor"],
            day=data.get("day"),
        )
        return Response(self.get_serializer(match).data, status=status.HTTP_201_CREATED)


@extend_schema(tags=["Matches"])
class KeptApartView(ApiView):
    serializer_class = KeptApartSerializer

    @extend_schema(
        operation_id="list_kept_apart", responses=KeptApartSerializer(many=True)
    )
    def get(self, request: Request, **ids: str) -> Response:
        tournament = find(Tournament, self.actor, ids["tournament"])
        authorize(self.actor, Action.DRAW, tournament)
        return self.list_response(tournament.kept_apart.all())

    @extend_schema(
        operation_id="keep_apart",
        request=KeepApartInputSerializer,
        responses={201: KeptApartSerializer},
    )
    def post(self, request: Request, **ids: str) -> Response:
        tournament = find(Tournament, self.actor, ids["tournament"])
        data = self.validated(KeepApartInputSerializer)
        pair = pairings.keep_apart(self.actor, tournament, data["one"], data["other"])
        return Response(self.get_serializer(pair).data, status=status.HTTP_201_CREATED)


@extend_schema(tags=["Matches"])
class LetMeetView(ApiView):
    @extend_schema(operation_id="let_meet", responses={204: None})
    def delete(self, request: Request, **ids: str) -> Response:
        pair = find(KeptApart, self.actor, ids["pair"])
        pairings.let_meet(self.actor, pair)
        return Response(status=status.HTTP_204_NO_CONTENT)
