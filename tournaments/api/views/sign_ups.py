from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import ApiView
from league.queries.access import find
from tournaments.api.serializers.registration import (
    InvitationsSerializer,
    InviteEveryoneInputSerializer,
    NewEntrySerializer,
    SignUpInputSerializer,
)
from tournaments.models import Tournament
from tournaments.services.entries.invitations import cancel_invitations, invite_everyone
from tournaments.services.entries.sign_ups import sign_up


@extend_schema(tags=["Registration"])
class SignUpsView(ApiView):
    serializer_class = NewEntrySerializer
    takes_anonymous_posts = True

    @extend_schema(
        operation_id="sign_up",
        request=SignUpInputSerializer,
        responses={201: NewEntrySerializer},
    )
    def post(self, request: Request, **ids: str) -> Response:
        """Needs no token, where a public tournament is open to anyone.

        The coach is always a new person, and is emailed an invitation.
        """
        tournament = find(Tournament, self.actor, ids["tournament"])
        data = self.validated(SignUpInputSerializer)
        entry = sign_up(tournament, request.META.get("REMOTE_ADDR", ""), **data)
        return Response(self.get_serializer(entry).data, status=status.HTTP_201_CREATED)


@extend_schema(tags=["Registration"])
class InvitationsView(ApiView):
    serializer_class = InvitationsSerializer

    @extend_schema(
        operation_id="invite_everyone",
        request=InviteEveryoneInputSerializer,
        responses={201: InvitationsSerializer},
    )
    def post(self, request: Request, **ids: str) -> Response:
        """Its coaches and staff who cannot sign in, and have no link that works."""
        tournament = find(Tournament, self.actor, ids["tournament"])
        data = self.validated(InviteEveryoneInputSerializer)
        reply = {"invitations": invite_everyone(self.actor, tournament, **data)}
        return Response(self.get_serializer(reply).data, status=status.HTTP_201_CREATED)

    @extend_schema(operation_id="cancel_invitations", responses={204: None})
    def delete(self, request: Request, **ids: str) -> Response:
        """Every unused link that staff made from this tournament."""
        tournament = find(Tournament, self.actor, ids["tournament"])
        cancel_invitations(self.actor, tournament)
        return Response(status=status.HTTP_204_NO_CONTENT)
