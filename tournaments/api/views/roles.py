from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import ApiView
from league.errors import Invalid
from league.models import League, LeagueRole
from league.queries.access import authorize, find
from league.rules.access import TOURNAMENT_ROLES, Action, Role
from league.services.people import roles
from tournaments.api.serializers.roles import RoleInputSerializer, RoleSerializer
from tournaments.models import TournamentRole
from tournaments.models.tournaments import AnyTournament
from tournaments.services.roles import appoint


@extend_schema(tags=["People and roles"])
class RolesView(ApiView):
    serializer_class = RoleSerializer

    @extend_schema(operation_id="list_roles", responses=RoleSerializer(many=True))
    def get(self, request: Request, **ids: str) -> Response:
        league = find(League, self.actor, ids["league"])
        authorize(self.actor, Action.ADD_PERSON, AnyTournament(league))
        rows = [
            *league.roles.all(),
            *TournamentRole.objects.visible_to(self.actor).filter(
                tournament__league=league
            ),
        ]
        return self.list_response(rows)

    @extend_schema(
        operation_id="give_role",
        request=RoleInputSerializer,
        responses={201: RoleSerializer},
    )
    def post(self, request: Request, **ids: str) -> Response:
        league = find(League, self.actor, ids["league"])
        data = self.validated(RoleInputSerializer)
        person = data["person"]
        role = data["role"]
        tournament = data.get("tournament")
        if role in TOURNAMENT_ROLES and bool(tournament) == data["every_tournament"]:
            raise Invalid(
                f"For the role of {role}, give either a tournament or "
                "every_tournament.",
                "tournament",
            )
        if tournament and tournament.league != league:
            raise Invalid(f"{tournament} belongs to another league.", "tournament")
        held: LeagueRole | TournamentRole
        if tournament:
            held = appoint(self.actor, tournament, person, Role(role))
        else:
            held = roles.grant_role(self.actor, league, person, Role(role))
        return Response(self.get_serializer(held).data, status=status.HTTP_201_CREATED)
