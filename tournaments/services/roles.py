from django.db import transaction

from league.errors import Forbidden, Invalid
from league.models import Actor, Person
from league.queries.access import rights_in
from league.queries.people import check_member
from league.rules.access import TOURNAMENT_ROLES, Action, Role
from league.services.changes import begin_change
from league.services.leagues import lock_league
from league.services.people.invitations import issue_invitation
from league.services.people.roles import announce_grant, announce_revocation
from tournaments.models import Tournament, TournamentRole
from tournaments.queries.roles import appointing
from tournaments.services.locks import lock_tournament
from tournaments.services.scheduling.duties import release_duties


@transaction.atomic
def appoint(
    actor: Actor, tournament: Tournament, person: Person, role: Role
) -> TournamentRole:
    lock_tournament(tournament)
    lock_league(tournament.league)
    change = begin_change(
        actor,
        appointing(role) if role in TOURNAMENT_ROLES else Action.APPOINT,
        tournament,
    )
    if role not in TOURNAMENT_ROLES:
        raise Invalid(
            f"A {role.label} serves the whole league, not one tournament.", "tournament"
        )
    check_member(tournament.league, person)
    held, new = TournamentRole.objects.get_or_create(
        tournament=tournament, person=person, role=role
    )
    if new:
        announce_grant(change, tournament, person, role)
    return held


@transaction.atomic
def dismiss(actor: Actor, held: TournamentRole) -> None:
    lock_tournament(held.tournament, held)
    change = begin_change(actor, appointing(held.role), held.tournament)
    announce_revocation(change, held.tournament, held.person, Role(held.role))
    held.delete()
    release_duties(change, held.person, [held.tournament])


@transaction.atomic
def invite_to(
    actor: Actor, tournament: Tournament, person: Person, by_email: bool = False
) -> str:
    """A director's invitation, for someone who holds nothing that this director could not give."""
    lock_tournament(tournament)
    lock_league(tournament.league)
    change = begin_change(actor, Action.ADD_PERSON, tournament)
    check_member(tournament.league, person)
    if not rights_in(actor, tournament).may(Action.MANAGE_PEOPLE) and _reaches_beyond(
        actor, person
    ):
        raise Forbidden(
            f"{person} has a role or a team beyond this tournament, so a commissioner must invite them."
        )
    return issue_invitation(change, person, by_email)


def _reaches_beyond(actor: Actor, person: Person) -> bool:
    directed = Tournament.objects.where_may(actor, Action.APPOINT_CREW)
    return (
        person.league_roles.exists()
        or person.tournament_roles.filter(role=Role.DIRECTOR).exists()
        or person.tournament_roles.exclude(tournament__in=directed).exists()
        or person.entries.exclude(tournament__in=directed).exists()
        or any(_reaches_beyond(actor, ward) for ward in person.wards.all())
    )
