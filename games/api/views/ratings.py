from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from games.api.serializers.ratings import RatingSerializer, RatingStepSerializer
from games.queries.honors.ratings import rating_of, ratings_in
from league.api.base import ApiView
from league.errors import NotFound
from league.models import League
from league.queries.access import find
from tournaments.queries.entries.teams import seasons_of


@extend_schema(tags=["Circuits and ratings"])
class RatingsView(ApiView):
    serializer_class = RatingSerializer

    @extend_schema(operation_id="list_ratings", responses=RatingSerializer(many=True))
    def get(self, request: Request, **ids: str) -> Response:
        """Elo ratings, highest first, from the tournaments that the caller may see."""
        league = find(League, self.actor, ids["league"])
        return self.list_response(ratings_in(seasons_of(self.actor, league)))


@extend_schema(tags=["Circuits and ratings"])
class RatingHistoryView(ApiView):
    serializer_class = RatingStepSerializer

    @extend_schema(
        operation_id="list_rating_history", responses=RatingStepSerializer(many=True)
    )
    def get(self, request: Request, **ids: str) -> Response:
        """One coach's rating after each match, earliest first."""
        league = find(League, self.actor, ids["league"])
        rating = rating_of(ids["person"], seasons_of(self.actor, league))
        if rating is None:
            raise NotFound("That person has no rating.")
        return self.list_response(rating.steps)
