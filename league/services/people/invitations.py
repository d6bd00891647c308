from datetime import timedelta

from django.conf import settings
from django.db import transaction
from django.urls import reverse
from django.utils import timezone

from league.errors import Conflict, Invalid
from league.models import Actor, Invitation, Person
from league.queries.invitations import check_unclaimed, invited_person
from league.queries.mail import public_link
from league.rules.access import Action
from league.services.changes import Change, begin_change
from league.services.leagues import lock_league
from league.services.limits import check_rate
from league.services.notices.mail import queue_email

LIFETIME = timedelta(days=14)


@transaction.atomic
def invite(actor: Actor, person: Person, by_email: bool = False) -> str:
    lock_league(person.league)
    return issue_invitation(
        begin_change(actor, Action.MANAGE_PEOPLE, person.league), person, by_email
    )


def issue_invitation(change: Change, person: Person, by_email: bool) -> str:
    """The link, which replaces any earlier one. The caller holds the league's lock."""
    person.refresh_from_db()
    check_unclaimed(person)
    if by_email and not person.email:
        raise Invalid(
            f"{person} has no email address. Add one, or copy a link instead.",
            "by_email",
        )
    if by_email and not settings.MAIL_ENABLED:
        raise Conflict(
            "This Boardtime has no mail server. Copy a link instead.", "by_email"
        )
    if by_email:
        check_rate("send an invitation", change.actor.signed_in().id, 300, minutes=60)
        check_rate("invite this address", person.email, 5, minutes=60)
    Invitation.objects.filter(person=person).cancel()
    token = Invitation.issue(
        person=person,
        issued_by=change.actor.signed_in(),
        scope_id=change.scope.id,
        expires_at=timezone.now() + LIFETIME,
    )
    link = public_link(reverse("invitation", args=[token]))
    if by_email:
        queue_email(
            person.email,
            f"Join {person.league} on Boardtime",
            f"{change.person} has invited you to {person.league}, as {person}.\n\n{link}\n\n"
            f"The link works once, for {LIFETIME.days} days.",
            person,
        )
    change.audit(
        person, f"Invited {person} {'by email' if by_email else 'with a link'}."
    )
    return link


def is_undelivered(person: Person) -> bool:
    """Whether they were invited by an email that has not gone out."""
    invitation = Invitation.objects.filter(
        person=person, expires_at__gt=timezone.now()
    ).first()
    return bool(
        settings.MAIL_ENABLED and invitation and invitation.unsent_mail().exists()
    )


@transaction.atomic
def accept_invitation(actor: Actor, token: str) -> Person:
    account = actor.signed_in()
    check_rate("accept an invitation", account.id, 20, minutes=1)
    lock_league(invited_person(token).league)
    person = invited_person(token)
    person.link(account)
    Change(actor, person.league, "accept_invitation", person).audit(
        person, "Accepted an invitation."
    )
    return person
