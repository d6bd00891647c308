from typing import Any

from django.db.models import QuerySet
from rest_framework import serializers

from boardtime.api.routing import Routes
from boardtime.api.serializers import Body, Ref, Reply, Text
from boardtime.privacy import renaming
from boardtime.privacy.roles import remove_league_role
from games.services.sheets.signers import remove_tournament_role
from league.errors import Invalid, NotFound
from league.models import Actor, League, LeagueRole, Person
from league.models.records import choices
from league.queries.access import authorize, find
from league.queries.people import visible_people
from league.rules.access import TOURNAMENT_ROLES, Action, Role
from league.services.people import invitations, people, roles
from tournaments.models import Tournament, TournamentRole
from tournaments.models.tournaments import AnyTournament
from tournaments.services.roles import appoint, invite_to

route = Routes("People and roles")


class PersonBody(Body):
    name = serializers.CharField(max_length=100)
    email = Text(max_length=254)
    guest_from = Text(max_length=100, help_text="For a guest, their own league.")
    child = serializers.BooleanField(
        required=False, help_text="Shown to others by first name and initial."
    )
    guardian = Ref(
        Person,
        required=False,
        allow_null=True,
        help_text="The adult who acts for a child.",
    )


class PersonReply(Reply):
    claimed = serializers.SerializerMethodField(
        help_text="Whether an account acts as this person."
    )
    mail_goes_to = serializers.CharField(
        source="address",
        help_text="Their account's or their guardian's address, and otherwise `email`.",
    )

    class Meta:
        model = Person
        fields = [
            *("id", "league", "name", "email", "mail_goes_to"),
            *("guest_from", "claimed", "child", "guardian", "anonymised"),
        ]

    def get_claimed(self, person: Person) -> bool:
        return person.account_id is not None


class RoleBody(Body):
    person = Ref(Person)
    role = serializers.ChoiceField(choices(Role))
    tournament = Ref(Tournament, required=False, allow_null=True)
    every_tournament = serializers.BooleanField(
        default=False,
        help_text="Appoints a director, official, referee or timekeeper across the league.",
    )


class RoleReply(Body):
    id = serializers.CharField()
    person = serializers.CharField(source="person_id")
    role = serializers.ChoiceField(choices(Role))
    tournament = serializers.CharField(source="tournament_id", allow_null=True)


class InvitationBody(Body):
    by_email = serializers.BooleanField(default=False)
    tournament = Ref(
        Tournament,
        required=False,
        allow_null=True,
        help_text="For a director, the one they direct.",
    )


class InvitationReply(Body):
    url = serializers.CharField()


class AcceptanceBody(Body):
    token = serializers.CharField(help_text="The last part of the invitation's link.")


@route("GET leagues/<league>/people/", reply=[PersonReply])
def list_people(actor: Actor, league: League) -> QuerySet[Person]:
    return visible_people(actor, AnyTournament(league))


@route("POST leagues/<league>/people/", PersonBody, PersonReply)
def add_person(actor: Actor, league: League, **fields: Any) -> Person:
    """Any member may add a child, naming themselves as `guardian`."""
    return people.add_person(actor, AnyTournament(league), **fields)


@route("PATCH people/<person>/", PersonBody, PersonReply)
def change_person(actor: Actor, person: Person, **changes: Any) -> Person:
    return renaming.change_person(actor, person, **changes)


@route("POST people/<person>/invitations/", InvitationBody, InvitationReply)
def invite_person(
    actor: Actor, person: Person, by_email: bool, tournament: Tournament | None = None
) -> Any:
    """The link works once, and replaces any earlier one."""
    if tournament:
        return {"url": invite_to(actor, tournament, person, by_email)}
    return {"url": invitations.invite(actor, person, by_email)}


@route("POST invitations/accept/", AcceptanceBody, PersonReply, 200)
def accept_invitation(actor: Actor, token: str) -> Person:
    return invitations.accept_invitation(actor, token)


@route("GET leagues/<league>/roles/", reply=[RoleReply])
def list_roles(actor: Actor, league: League) -> list[LeagueRole | TournamentRole]:
    authorize(actor, Action.ADD_PERSON, AnyTournament(league))
    return [
        *league.roles.all(),
        *TournamentRole.objects.visible_to(actor).filter(tournament__league=league),
    ]


@route("POST leagues/<league>/roles/", RoleBody, RoleReply)
def give_role(
    actor: Actor,
    league: League,
    person: Person,
    role: str,
    every_tournament: bool,
    tournament: Tournament | None = None,
) -> LeagueRole | TournamentRole:
    if role in TOURNAMENT_ROLES and bool(tournament) == every_tournament:
        raise Invalid(
            f"For the role of {role}, give either a tournament or every_tournament.",
            "tournament",
        )
    if tournament is None:
        return roles.grant_role(actor, league, person, Role(role))
    if tournament.league != league:
        raise Invalid(f"{tournament} belongs to another league.", "tournament")
    return appoint(actor, tournament, person, Role(role))


@route("DELETE roles/<role>/")
def take_role_away(actor: Actor, role: str) -> None:
    try:
        held = find(LeagueRole, actor, role)
    except NotFound:
        return remove_tournament_role(actor, find(TournamentRole, actor, role))
    return remove_league_role(actor, held)
