from django.db import transaction
from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import ApiView
from league.queries.access import find
from tournaments.api.serializers.matches import (
    MatchFilter,
    MatchSerializer,
    MatchUpdateSerializer,
    PostponeInputSerializer,
)
from tournaments.models import Match, Tournament
from tournaments.queries.results.match_lists import matches_shown
from tournaments.services.draws import pairings
from tournaments.services.play_by import set_play_by
from tournaments.services.scheduling.places import PlaceChanges
from tournaments.services.scheduling.schedules import place_match, postpone


@extend_schema(tags=["Matches"])
class MatchesView(ApiView):
    serializer_class = MatchSerializer
    filterset_class = MatchFilter

    @extend_schema(operation_id="list_matches", responses=MatchSerializer(many=True))
    def get(self, request: Request, **ids: str) -> Response:
        tournament = find(Tournament, self.actor, ids["tournament"], joined=[])
        return self.list_response(matches_shown(self.actor, tournament))


@extend_schema(tags=["Matches"])
class MatchView(ApiView):
    serializer_class = MatchSerializer

    @extend_schema(operation_id="get_match")
    def get(self, request: Request, **ids: str) -> Response:
        match = find(Match, self.actor, ids["match"])
        return Response(self.get_serializer(match).data)

    @extend_schema(operation_id="change_match", request=MatchUpdateSerializer)
    def patch(self, request: Request, **ids: str) -> Response:
        match = find(Match, self.actor, ids["match"])
        data = self.validated(MatchUpdateSerializer)
        with transaction.atomic():
            if "deadline" in data:
                set_play_by(self.actor, match, data.pop("deadline"))
            changes: PlaceChanges = data
            match = place_match(self.actor, match, **changes)
        return Response(self.get_serializer(match).data)

    @extend_schema(operation_id="remove_match", responses={204: None})
    def delete(self, request: Request, **ids: str) -> Response:
        """An unplayed game in open play."""
        match = find(Match, self.actor, ids["match"])
        pairings.remove_game(self.actor, match)
        return Response(status=status.HTTP_204_NO_CONTENT)


@extend_schema(tags=["Matches"])
class PostponeMatchView(ApiView):
    serializer_class = MatchSerializer

    @extend_schema(operation_id="postpone_match", request=PostponeInputSerializer)
    def post(self, request: Request, **ids: str) -> Response:
        """It gives up its board and time. A new `starts_at` makes it ready again."""
        match = find(Match, self.actor, ids["match"])
        data = self.validated(PostponeInputSerializer)
        match = postpone(self.actor, match, data["reason"])
        return Response(self.get_serializer(match).data)
