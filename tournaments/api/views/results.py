from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import ApiView
from league.queries.access import authorize, find
from league.rules.access import Action
from tournaments.api.serializers.results import RevisionSerializer
from tournaments.models import Match


@extend_schema(tags=["Matches"])
class ResultRevisionsView(ApiView):
    serializer_class = RevisionSerializer

    @extend_schema(
        operation_id="list_result_revisions", responses=RevisionSerializer(many=True)
    )
    def get(self, request: Request, **ids: str) -> Response:
        """Every result that the match has had, oldest first."""
        match = find(Match, self.actor, ids["match"])
        authorize(self.actor, Action.SEE_RECORDS, match.tournament, match.parties)
        return self.list_response(match.revisions.all())
