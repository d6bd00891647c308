from collections.abc import Collection

from django.db import transaction
from django.urls import reverse

from league.errors import Conflict, WayOut
from league.models import Actor, Invitation, League, LeagueRole, Person
from league.models.records import Record
from league.queries.people import check_member
from league.rules.access import Action, Role
from league.rules.phrases import say
from league.services.changes import Change, changing, reload
from league.services.notices.notices import notify


def grant_role(actor: Actor, league: League, person: Person, role: Role) -> LeagueRole:
    with changing(actor, Action.APPOINT, league) as (change, league):
        person = reload(person)
        check_member(league, person)
        held, created = league.roles.get_or_create(person=person, role=role)
        if created:
            announce_grant(change, league, person, role)
    return held


def revoke_role(actor: Actor, held: LeagueRole) -> None:
    with changing(actor, Action.APPOINT, held) as (change, held):
        check_successor(held)
        announce_revocation(change, held.league, held.person, Role(held.role))
        held.delete()


@transaction.atomic
def set_roles(actor: Actor, person: Person, roles: Collection[Role]) -> None:
    for role in roles:
        grant_role(actor, person.league, person, role)
    lost = person.league_roles.exclude(role__in=roles)
    # The commissioner's role goes last, since the caller may be giving up their own.
    for held in sorted(lost, key=lambda held: held.role == Role.COMMISSIONER):
        revoke_role(actor, held)


def check_successor(held: LeagueRole) -> None:
    """Refuses to let the last commissioner who can sign in go."""
    if held.role != Role.COMMISSIONER:
        return
    others = held.league.roles.filter(role=Role.COMMISSIONER).exclude(id=held.id)
    if not others.filter(person__account__isnull=False).exists():
        people = reverse("people", args=[held.league_id])
        raise Conflict(
            f"{held.league} needs a commissioner who can sign in. "
            "Appoint another one first.",
            way_out=WayOut("Open the league's people", people),
        )


def announce_grant(change: Change, place: Record, person: Person, role: Role) -> None:
    # An invitation must not carry a role that its issuer could not have given.
    invitations = Invitation.objects.filter(person__in=[person.id, person.guardian_id])
    invitations.exclude(scope_id__in=[person.league_id, place.id]).cancel()
    phrase = say("role.granted", person=person, role=role.label, place=place)
    change.audit(person, phrase)
    if person != change.person:
        phrase = say("role.yours_granted", role=role.label, place=place)
        notify([person.id], "role_granted", phrase, place)


def announce_revocation(
    change: Change, place: Record, person: Person, role: Role
) -> None:
    if person.account_id and role in Action.ADD_PERSON.roles:
        # Links that they copied would otherwise outlive the role.
        Invitation.objects.filter(
            person__league=person.league_id, issued_by=person.account_id
        ).cancel()
    phrase = say("role.revoked", person=person, role=role.label, place=place)
    change.audit(person, phrase)
    if person != change.person:
        phrase = say("role.yours_revoked", role=role.label, place=place)
        # A private tournament may be closed to them now, so this leads to the league.
        path = person.league.get_absolute_url()
        notify([person.id], "role_revoked", phrase, place, path)
