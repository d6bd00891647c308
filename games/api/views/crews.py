from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from games.api.serializers.crews import CrewUpdateSerializer
from games.services.sheets import signers
from league.api.base import ApiView
from league.queries.access import find
from tournaments.api.serializers.duties import DutySerializer
from tournaments.models import Match
from tournaments.services.scheduling.duties import CrewChanges


@extend_schema(tags=["Score sheets"])
class CrewView(ApiView):
    serializer_class = DutySerializer

    @extend_schema(operation_id="list_crew", responses=DutySerializer(many=True))
    def get(self, request: Request, **ids: str) -> Response:
        match = find(Match, self.actor, ids["match"])
        return self.list_response(match.duties.select_related("person"))

    @extend_schema(
        operation_id="change_crew",
        request=CrewUpdateSerializer,
        responses=DutySerializer(many=True),
    )
    def patch(self, request: Request, **ids: str) -> Response:
        """Null empties a post. Someone who lacks the role for a post is given it.

        A finished sheet becomes final if everyone who is left has signed it.
        """
        match = find(Match, self.actor, ids["match"])
        changes: CrewChanges = self.validated(CrewUpdateSerializer)
        match = signers.change_crew(self.actor, match, **changes)
        return self.list_response(match.duties.select_related("person"))
