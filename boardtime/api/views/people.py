from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response

from boardtime.api.serializers.people import MergeInputSerializer
from boardtime.privacy import renaming
from boardtime.privacy.anonymizing import anonymize
from boardtime.privacy.merging import merge_people
from boardtime.privacy.roles import remove_league_role
from boardtime.privacy.unlinking import unlink_account
from games.services.sheets.signers import remove_tournament_role
from league.api.base import ApiView
from league.api.serializers.people import PersonInputSerializer, PersonSerializer
from league.errors import NotFound
from league.models import LeagueRole, Person
from league.queries.access import find
from league.services.people.people import PersonChanges
from tournaments.models import TournamentRole


@extend_schema(tags=["People and roles"])
class PersonView(ApiView):
    serializer_class = PersonSerializer

    @extend_schema(operation_id="change_person", request=PersonInputSerializer)
    def patch(self, request: Request, **ids: str) -> Response:
        person = find(Person, self.actor, ids["person"])
        changes: PersonChanges = self.validated(PersonInputSerializer)
        person = renaming.change_person(self.actor, person, **changes)
        return Response(self.get_serializer(person).data)


@extend_schema(tags=["People and roles"])
class RoleView(ApiView):
    @extend_schema(operation_id="take_role_away", responses={204: None})
    def delete(self, request: Request, **ids: str) -> Response:
        try:
            held = find(LeagueRole, self.actor, ids["role"])
        except NotFound:
            remove_tournament_role(
                self.actor, find(TournamentRole, self.actor, ids["role"])
            )
        else:
            remove_league_role(self.actor, held)
        return Response(status=status.HTTP_204_NO_CONTENT)


@extend_schema(tags=["People and roles"])
class MergeDuplicateView(ApiView):
    serializer_class = PersonSerializer

    @extend_schema(operation_id="merge_duplicate", request=MergeInputSerializer)
    def post(self, request: Request, **ids: str) -> Response:
        """The person takes over everything of the duplicate's,
        whose record is removed.
        """
        person = find(Person, self.actor, ids["person"])
        data = self.validated(MergeInputSerializer)
        person = merge_people(self.actor, person, data["duplicate"])
        return Response(self.get_serializer(person).data)


@extend_schema(tags=["People and roles"])
class UnlinkPersonView(ApiView):
    serializer_class = PersonSerializer

    @extend_schema(operation_id="unlink_person", request=None)
    def post(self, request: Request, **ids: str) -> Response:
        """Takes the record from the account that acts as it, so that the right person
        can be invited.
        """
        person = find(Person, self.actor, ids["person"])
        person = unlink_account(self.actor, person)
        return Response(self.get_serializer(person).data)


@extend_schema(tags=["People and roles"])
class AnonymisePersonView(ApiView):
    serializer_class = PersonSerializer

    @extend_schema(operation_id="anonymise_person", request=None)
    def post(self, request: Request, **ids: str) -> Response:
        """Open to the person, their guardian and a commissioner. It cannot be undone.

        An account that is left with nothing else is deleted.
        """
        person = find(Person, self.actor, ids["person"])
        person = anonymize(self.actor, person)
        return Response(self.get_serializer(person).data)
