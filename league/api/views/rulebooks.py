from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import ApiView
from league.api.serializers.rulebooks import EditionSerializer
from league.models import Edition, League
from league.queries.access import find


@extend_schema(tags=["Rulebook and committee"])
class RulebookEditionsView(ApiView):
    serializer_class = EditionSerializer

    @extend_schema(
        operation_id="list_rulebook_editions", responses=EditionSerializer(many=True)
    )
    def get(self, request: Request, **ids: str) -> Response:
        league = find(League, self.actor, ids["league"])
        return self.list_response(league.editions.select_related("previous"))


@extend_schema(tags=["Leagues"])
class RulebookEditionView(ApiView):
    serializer_class = EditionSerializer

    @extend_schema(operation_id="get_rulebook_edition")
    def get(self, request: Request, **ids: str) -> Response:
        edition = find(Edition, self.actor, ids["edition"])
        return Response(self.get_serializer(edition).data)
