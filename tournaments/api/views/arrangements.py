from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import ApiView
from league.queries.access import find
from tournaments.api.serializers.arrangements import FieldUpdateSerializer
from tournaments.models import Tournament
from tournaments.services.entries.arranging import Division, arrange


@extend_schema(tags=["Entries"])
class ArrangeFieldView(ApiView):
    @extend_schema(
        operation_id="arrange_field",
        request=FieldUpdateSerializer,
        responses={204: None},
    )
    def patch(self, request: Request, **ids: str) -> Response:
        """Sets every entry's seed, or division, or both."""
        tournament = find(Tournament, self.actor, ids["tournament"])
        data = self.validated(FieldUpdateSerializer)
        divisions = None
        if "divisions" in data:
            divisions = [
                Division(
                    each.get("name", ""),
                    each.get("conference", ""),
                    each.get("entries", []),
                )
                for each in data["divisions"]
            ]
        arrange(self.actor, tournament, data.get("seeds"), divisions)
        return Response(status=status.HTTP_204_NO_CONTENT)
