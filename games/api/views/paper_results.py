from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from games.api.serializers.paper_results import (
    PaperResultsInputSerializer,
    PaperResultsSerializer,
)
from games.services.results import paper_results
from league.api.base import ApiView
from league.queries.access import find
from tournaments.models import Tournament


@extend_schema(tags=["Event day"])
class EnterPaperResultsView(ApiView):
    serializer_class = PaperResultsSerializer

    @extend_schema(
        operation_id="enter_paper_results", request=PaperResultsInputSerializer
    )
    def post(self, request: Request, **ids: str) -> Response:
        """All or nothing: a 400 names each bad line.

        The same stack again changes nothing.
        """
        tournament = find(Tournament, self.actor, ids["tournament"])
        data = self.validated(PaperResultsInputSerializer)
        results = {
            "results": paper_results.enter_paper_results(
                self.actor, tournament, data["text"], data["preview"]
            )
        }
        return Response(self.get_serializer(results).data)
