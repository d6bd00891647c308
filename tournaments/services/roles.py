from league.errors import Forbidden, Invalid
from league.models import Actor, Person
from league.queries.people import check_member
from league.rules.access import TOURNAMENT_ROLES, Action, Role
from league.services.changes import changing, lock, publish, reload
from league.services.people.invitations import issue_invitation
from league.services.people.roles import announce_grant, announce_revocation
from tournaments.models import Tournament, TournamentRole
from tournaments.queries.roles import appointing
from tournaments.services.scheduling.duties import release_duties


def appoint(
    actor: Actor, tournament: Tournament, person: Person, role: Role
) -> TournamentRole:
    action = appointing(role) if role in TOURNAMENT_ROLES else Action.APPOINT
    with changing(actor, action, tournament) as (change, tournament):
        if role not in TOURNAMENT_ROLES:
            raise Invalid(
                f"A {role.label} serves the whole league, not one tournament.",
                "tournament",
            )
        lock(tournament.league)
        person = reload(person)
        check_member(tournament.league, person)
        held, is_new = TournamentRole.objects.get_or_create(
            tournament=tournament, person=person, role=role
        )
        if is_new:
            announce_grant(change, tournament, person, role)
        publish(tournament.league)
    return held


def dismiss(actor: Actor, held: TournamentRole) -> None:
    with changing(actor, appointing(held.role), held, parties=()) as (change, held):
        announce_revocation(change, held.tournament, held.person, Role(held.role))
        held.delete()
        release_duties(change, held.person, [held.tournament])


def invite_to(
    actor: Actor, tournament: Tournament, person: Person, by_email: bool = False
) -> str:
    """A director may invite someone who holds nothing that they could not give."""
    with changing(actor, Action.ADD_PERSON, tournament) as (change, tournament):
        lock(tournament.league)
        person = reload(person)
        check_member(tournament.league, person)
        may_invite_anyone = change.rights.may(Action.MANAGE_PEOPLE)
        if not may_invite_anyone and _reaches_beyond(actor, person):
            raise Forbidden(
                f"{person} has a role or a team beyond this tournament, "
                "so a commissioner must invite them."
            )
        link = issue_invitation(change, person, by_email)
        publish(tournament.league)
    return link


def _reaches_beyond(actor: Actor, person: Person) -> bool:
    directed = Tournament.objects.where_may(actor, Action.APPOINT_CREW)
    return (
        person.league_roles.exists()
        or person.tournament_roles.filter(role=Role.DIRECTOR).exists()
        or person.tournament_roles.exclude(tournament__in=directed).exists()
        or person.entries.exclude(tournament__in=directed).exists()
        or any(_reaches_beyond(actor, ward) for ward in person.wards.all())
    )
