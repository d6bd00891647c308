from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import ApiView
from league.queries.access import find
from tournaments.api.serializers.messages import GroupSerializer, MessageInputSerializer
from tournaments.models import Tournament
from tournaments.queries.messages import groups
from tournaments.services.messages import write_to


@extend_schema(tags=["Notices and tasks"])
class GroupsView(ApiView):
    serializer_class = GroupSerializer

    @extend_schema(operation_id="list_groups", responses=GroupSerializer(many=True))
    def get(self, request: Request, **ids: str) -> Response:
        """Whom a director can write to, and how each would be reached."""
        tournament = find(Tournament, self.actor, ids["tournament"])
        return self.list_response(groups(self.actor, tournament))


@extend_schema(tags=["Notices and tasks"])
class SendMessageView(ApiView):
    @extend_schema(
        operation_id="send_message",
        request=MessageInputSerializer,
        responses={204: None},
    )
    def post(self, request: Request, **ids: str) -> Response:
        tournament = find(Tournament, self.actor, ids["tournament"])
        data = self.validated(MessageInputSerializer)
        write_to(self.actor, tournament, data["people"], data["text"])
        return Response(status=status.HTTP_204_NO_CONTENT)
