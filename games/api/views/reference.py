from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from games.api.serializers.reference import ReferenceSerializer
from games.rules.reference.articles import reference
from league.api.base import ApiView
from league.queries.access import find
from tournaments.models import Tournament


@extend_schema(tags=["Score sheets"])
class QuickReferenceView(ApiView):
    serializer_class = ReferenceSerializer

    @extend_schema(
        operation_id="list_quick_reference", responses=ReferenceSerializer(many=True)
    )
    def get(self, request: Request, **ids: str) -> Response:
        tournament = find(Tournament, self.actor, ids["tournament"])
        return self.list_response(reference(tournament.rules))
