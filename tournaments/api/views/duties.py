from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import ApiView
from league.queries.access import authorize, find
from league.rules.access import Action
from tournaments.api.serializers.duties import (
    DutySerializer,
    OfferSerializer,
    ShareInputSerializer,
)
from tournaments.models import Match, Tournament
from tournaments.queries.scheduling.duties import free_for
from tournaments.services.scheduling.duties import share_duties


@extend_schema(tags=["Score sheets"])
class FreeOfficialsView(ApiView):
    serializer_class = OfferSerializer

    @extend_schema(
        operation_id="list_free_officials", responses=OfferSerializer(many=True)
    )
    def get(self, request: Request, **ids: str) -> Response:
        """The referees, timekeepers and coaches who are free at its time."""
        match = find(Match, self.actor, ids["match"])
        authorize(self.actor, Action.ASSIGN_DUTY, match.tournament)
        rows = [
            {**vars(offer), "name": str(person)} for person, offer in free_for(match)
        ]
        return self.list_response(rows)


@extend_schema(tags=["Score sheets"])
class ShareOutDutiesView(ApiView):
    serializer_class = DutySerializer

    @extend_schema(
        operation_id="share_out_duties",
        request=ShareInputSerializer,
        responses={201: DutySerializer(many=True)},
    )
    def post(self, request: Request, **ids: str) -> Response:
        """Fills empty posts evenly from these people, and returns the new duties."""
        tournament = find(Tournament, self.actor, ids["tournament"])
        data = self.validated(ShareInputSerializer)
        rows = share_duties(
            self.actor,
            tournament,
            referees=data.get("referees", ()),
            timekeepers=data.get("timekeepers", ()),
        )
        return self.list_response(rows, status=status.HTTP_201_CREATED)
