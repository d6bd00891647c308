from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import ApiView
from league.api.serializers.people import (
    AcceptanceInputSerializer,
    ClaimDecisionInputSerializer,
    ClaimSerializer,
    PersonSerializer,
)
from league.models import Claim, League
from league.queries.access import authorize, find
from league.rules.access import Action
from league.services.people import claims, invitations


@extend_schema(tags=["People and roles"])
class AcceptInvitationView(ApiView):
    serializer_class = PersonSerializer

    @extend_schema(operation_id="accept_invitation", request=AcceptanceInputSerializer)
    def post(self, request: Request) -> Response:
        data = self.validated(AcceptanceInputSerializer)
        person = invitations.accept_invitation(self.actor, data["token"])
        return Response(self.get_serializer(person).data)


@extend_schema(tags=["People and roles"])
class OwnPeopleView(ApiView):
    serializer_class = PersonSerializer

    @extend_schema(
        operation_id="list_own_people", responses=PersonSerializer(many=True)
    )
    def get(self, request: Request) -> Response:
        """The caller's records in every league, and their children's."""
        rows = self.actor.signed_in().people.select_related("account")
        return self.list_response(rows)


@extend_schema(tags=["People and roles"])
class ClaimsView(ApiView):
    serializer_class = ClaimSerializer

    @extend_schema(operation_id="list_claims", responses=ClaimSerializer(many=True))
    def get(self, request: Request, **ids: str) -> Response:
        league = find(League, self.actor, ids["league"])
        authorize(self.actor, Action.MANAGE_PEOPLE, league)
        rows = Claim.objects.visible_to(self.actor).filter(person__league=league)
        return self.list_response(rows)


@extend_schema(tags=["People and roles"])
class DecideClaimView(ApiView):
    serializer_class = PersonSerializer

    @extend_schema(operation_id="decide_claim", request=ClaimDecisionInputSerializer)
    def post(self, request: Request, **ids: str) -> Response:
        claim = find(Claim, self.actor, ids["claim"])
        data = self.validated(ClaimDecisionInputSerializer)
        person = claims.decide_claim(self.actor, claim, data["accept"])
        return Response(self.get_serializer(person).data)
