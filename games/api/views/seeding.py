from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from games.api.serializers.seeding import (
    RankedSeedSerializer,
    RankedSeedsInputSerializer,
)
from games.services.honors.seeding import seed_entries
from league.api.base import ApiView
from league.queries.access import find
from tournaments.models import Tournament


@extend_schema(tags=["Circuits and ratings"])
class RankedSeedsView(ApiView):
    serializer_class = RankedSeedSerializer

    @extend_schema(
        operation_id="seed_by_rating_or_circuit",
        request=RankedSeedsInputSerializer,
        responses=RankedSeedSerializer(many=True),
    )
    def post(self, request: Request, **ids: str) -> Response:
        """Sets the entries' seeds. A public tournament uses only public results."""
        tournament = find(Tournament, self.actor, ids["tournament"])
        data = self.validated(RankedSeedsInputSerializer)
        return self.list_response(seed_entries(self.actor, tournament, **data))
