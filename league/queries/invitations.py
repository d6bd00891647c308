from django.utils import timezone

from league.errors import Conflict, NotFound
from league.models import Invitation, Person
from league.queries.roles import check_named


def check_unclaimed(person: Person) -> None:
    if person.guardian_id:
        raise Conflict(f"A guardian signs in for {person}.")
    if person.account_id:
        raise Conflict(f"{person} already has an account.")
    check_named(person)


def invited_person(token: str) -> Person:
    invitation = (
        Invitation.matching(token)
        .filter(expires_at__gt=timezone.now(), person__account=None)
        .first()
    )
    if invitation is None:
        raise NotFound(
            "This invitation has been used, replaced or has run out. Ask your league for a new one."
        )
    return invitation.person
