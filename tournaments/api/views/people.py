from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import ApiView
from league.api.serializers.people import (
    ClaimInputSerializer,
    ClaimSerializer,
    PersonFilter,
    PersonInputSerializer,
    PersonSerializer,
)
from league.models import League, Person
from league.queries.access import find
from league.queries.claims import coach_to_claim
from league.queries.people import visible_people
from league.services.people import claims, invitations, people
from tournaments.api.serializers.people import (
    InvitationInputSerializer,
    InvitationSerializer,
)
from tournaments.models import Entry
from tournaments.models.tournaments import AnyTournament
from tournaments.services.roles import invite_to


@extend_schema(tags=["People and roles"])
class PeopleView(ApiView):
    serializer_class = PersonSerializer
    filterset_class = PersonFilter

    @extend_schema(operation_id="list_people", responses=PersonSerializer(many=True))
    def get(self, request: Request, **ids: str) -> Response:
        league = find(League, self.actor, ids["league"])
        return self.list_response(visible_people(self.actor, AnyTournament(league)))

    @extend_schema(
        operation_id="add_person",
        request=PersonInputSerializer,
        responses={201: PersonSerializer},
    )
    def post(self, request: Request, **ids: str) -> Response:
        """Any member may add a child, naming themselves as `guardian`."""
        league = find(League, self.actor, ids["league"])
        data = self.validated(PersonInputSerializer)
        person = people.add_person(
            self.actor,
            AnyTournament(league),
            name=data["name"],
            email=data.get("email", ""),
            child=data.get("child", False),
            guardian=data.get("guardian"),
            guest_from=data.get("guest_from", ""),
        )
        return Response(
            self.get_serializer(person).data, status=status.HTTP_201_CREATED
        )


@extend_schema(tags=["People and roles"])
class InvitePersonView(ApiView):
    serializer_class = InvitationSerializer

    @extend_schema(
        operation_id="invite_person",
        request=InvitationInputSerializer,
        responses={201: InvitationSerializer},
    )
    def post(self, request: Request, **ids: str) -> Response:
        """The link works once, and replaces any earlier one."""
        person = find(Person, self.actor, ids["person"])
        data = self.validated(InvitationInputSerializer)
        by_email = data["by_email"]
        tournament = data.get("tournament")
        if tournament:
            url = invite_to(self.actor, tournament, person, by_email)
        else:
            url = invitations.invite(self.actor, person, by_email)
        invitation = {"url": url}
        return Response(
            self.get_serializer(invitation).data, status=status.HTTP_201_CREATED
        )


@extend_schema(tags=["People and roles"])
class ClaimCoachView(ApiView):
    serializer_class = ClaimSerializer

    @extend_schema(
        operation_id="claim_coach",
        request=ClaimInputSerializer,
        responses={201: ClaimSerializer},
    )
    def post(self, request: Request, **ids: str) -> Response:
        """Asks for the record of the team's coach.

        It links nothing until a commissioner accepts.
        """
        entry = find(Entry, self.actor, ids["entry"])
        data = self.validated(ClaimInputSerializer)
        claim = claims.claim_record(
            self.actor, coach_to_claim(entry.coach), data.get("note", "")
        )
        return Response(self.get_serializer(claim).data, status=status.HTTP_201_CREATED)
