from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import ApiView
from league.queries.access import find
from tournaments.api.serializers.cards import SignInCardSerializer
from tournaments.models import SignInCard, Tournament
from tournaments.queries.cards import Holder, holders
from tournaments.services import cards


@extend_schema(tags=["Registration"])
class CardsView(ApiView):
    serializer_class = SignInCardSerializer

    @extend_schema(operation_id="list_cards", responses=SignInCardSerializer(many=True))
    def get(self, request: Request, **ids: str) -> Response:
        tournament = find(Tournament, self.actor, ids["tournament"])
        return self.list_response(self.with_cards(tournament))

    @extend_schema(
        operation_id="make_cards",
        request=None,
        responses={201: SignInCardSerializer(many=True)},
    )
    def post(self, request: Request, **ids: str) -> Response:
        """Makes one for each coach and official who has none, and lists them all."""
        tournament = find(Tournament, self.actor, ids["tournament"])
        cards.make_cards(self.actor, tournament)
        return self.list_response(self.with_cards(tournament), status.HTTP_201_CREATED)

    @extend_schema(operation_id="revoke_cards", responses={204: None})
    def delete(self, request: Request, **ids: str) -> Response:
        tournament = find(Tournament, self.actor, ids["tournament"])
        cards.revoke_cards(self.actor, tournament)
        return Response(status=status.HTTP_204_NO_CONTENT)

    def with_cards(self, tournament: Tournament) -> list[Holder]:
        return [holder for holder in holders(self.actor, tournament) if holder.card]


@extend_schema(tags=["Registration"])
class CardView(ApiView):
    @extend_schema(operation_id="revoke_card", responses={204: None})
    def delete(self, request: Request, **ids: str) -> Response:
        card = find(SignInCard, self.actor, ids["card"])
        cards.revoke_card(self.actor, card)
        return Response(status=status.HTTP_204_NO_CONTENT)
