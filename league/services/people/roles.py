from collections.abc import Collection

from django.db import transaction
from django.urls import reverse

from league.errors import Conflict, Invalid, WayOut
from league.models import Actor, Invitation, League, LeagueRole, Person
from league.models.records import Record
from league.queries.roles import check_named
from league.rules.access import Action, Role
from league.services.changes import Change, begin_change
from league.services.leagues import lock_league
from league.services.notices.notices import notify


@transaction.atomic
def grant_role(actor: Actor, league: League, person: Person, role: Role) -> LeagueRole:
    lock_league(league)
    change = begin_change(actor, Action.APPOINT, league)
    check_member(league, person)
    held, new = LeagueRole.objects.get_or_create(
        league=league, person=person, role=role
    )
    if new:
        announce_grant(change, league, person, role)
    return held


@transaction.atomic
def revoke_role(actor: Actor, held: LeagueRole) -> None:
    lock_league(held.league)
    change = begin_change(actor, Action.APPOINT, held.league)
    check_successor(held)
    announce_revocation(change, held.league, held.person, Role(held.role))
    held.delete()


def check_successor(held: LeagueRole) -> None:
    able = held.league.roles.filter(
        role=Role.COMMISSIONER, person__account__isnull=False
    )
    if held.role == Role.COMMISSIONER and not able.exclude(id=held.id).exists():
        raise Conflict(
            f"{held.league} needs a commissioner who can sign in. Appoint another one first.",
            way_out=WayOut(
                "Open the league's people", reverse("people", args=[held.league_id])
            ),
        )


@transaction.atomic
def set_roles(actor: Actor, person: Person, roles: Collection[Role]) -> None:
    for role in roles:
        grant_role(actor, person.league, person, role)
    # Last of all, since commissioners may be giving up their own role.
    for held in sorted(
        person.league_roles.exclude(role__in=roles),
        key=lambda h: h.role == Role.COMMISSIONER,
    ):
        revoke_role(actor, held)


def check_member(league: League, person: Person, field: str = "person") -> None:
    if person.league_id != league.id:
        raise Invalid(f"{person} is not in {league}.", field)
    check_named(person, field)


def announce_grant(change: Change, place: Record, person: Person, role: Role) -> None:
    # Another tournament's director could not have given this role, so their invitation must not carry it.
    opening = Invitation.objects.filter(person__in=[person.id, person.guardian_id])
    opening.exclude(scope_id__in=[person.league_id, place.id]).cancel()
    change.audit(person, f"Made {person} {role.label} of {place}.")
    if person != change.person:
        notify(
            [person.id], "role_granted", f"You are now {role.label} of {place}.", place
        )


def announce_revocation(
    change: Change, place: Record, person: Person, role: Role
) -> None:
    if person.account_id and role in Action.ADD_PERSON.roles:
        # Links that they copied would otherwise outlive the role.
        Invitation.objects.filter(
            person__league=person.league_id, issued_by=person.account_id
        ).cancel()
    change.audit(person, f"Took the role of {role.label} of {place} from {person}.")
    if person != change.person:
        # A private tournament may be closed to them now, so it leads to the league.
        text = f"You are no longer {role.label} of {place}."
        notify(
            [person.id], "role_revoked", text, place, person.league.get_absolute_url()
        )
