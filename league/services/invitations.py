from datetime import timedelta

from django.conf import settings
from django.db import transaction
from django.urls import reverse
from django.utils import timezone

from league.errors import Conflict, Invalid, NotFound
from league.models import Actor, Invitation, Person
from league.rules.access import Action
from league.services.access import Authority, authorize
from league.services.leagues import lock_league
from league.services.limits import check_rate
from league.services.mail import public_link, queue_email
from league.services.roles import check_named

LIFETIME = timedelta(days=14)


@transaction.atomic
def invite(actor: Actor, person: Person, by_email: bool = False) -> str:
    lock_league(person.league)
    return issue_invitation(authorize(actor, Action.MANAGE_PEOPLE, person.league), person, by_email)


def issue_invitation(authority: Authority, person: Person, by_email: bool) -> str:
    """The link, which replaces any earlier one. The caller holds the league's lock."""
    person.refresh_from_db()
    check_unclaimed(person)
    if by_email and not person.email:
        raise Invalid(f"{person} has no email address. Add one, or copy a link instead.", "by_email")
    if by_email and not settings.MAIL_ENABLED:
        raise Conflict("This Boardtime has no mail server. Copy a link instead.", "by_email")
    if by_email:
        check_rate("send an invitation", authority.actor.signed_in().id, 300, minutes=60)
        check_rate("invite this address", person.email, 5, minutes=60)
    Invitation.objects.filter(person=person).cancel()
    token = Invitation.issue(
        person=person,
        issued_by=authority.actor.signed_in(),
        scope_id=authority.scope.id,
        expires_at=timezone.now() + LIFETIME,
    )
    link = public_link(reverse("invitation", args=[token]))
    if by_email:
        queue_email(
            person.email,
            f"Join {person.league} on Boardtime",
            f"{authority.person} has invited you to {person.league}, as {person}.\n\n{link}\n\n"
            f"The link works once, for {LIFETIME.days} days.",
            person,
        )
    authority.audit(person, f"Invited {person} {'by email' if by_email else 'with a link'}.")
    return link


def is_undelivered(person: Person) -> bool:
    """Whether they were invited by an email that has not gone out."""
    invitation = Invitation.objects.filter(person=person, expires_at__gt=timezone.now()).first()
    return bool(settings.MAIL_ENABLED and invitation and invitation.unsent_mail().exists())


def check_unclaimed(person: Person) -> None:
    if person.guardian_id:
        raise Conflict(f"A guardian signs in for {person}.")
    if person.account_id:
        raise Conflict(f"{person} already has an account.")
    check_named(person)


def invited_person(token: str) -> Person:
    invitation = (
        Invitation.matching(token).filter(expires_at__gt=timezone.now(), person__account=None).first()
    )
    if invitation is None:
        raise NotFound(
            "This invitation has been used, replaced or has run out. Ask your league for a new one."
        )
    return invitation.person


@transaction.atomic
def accept_invitation(actor: Actor, token: str) -> Person:
    account = actor.signed_in()
    check_rate("accept an invitation", account.id, 20, minutes=1)
    lock_league(invited_person(token).league)
    person = invited_person(token)
    person.link(account)
    Authority(actor, person.league, "accept_invitation", person).audit(person, "Accepted an invitation.")
    return person
