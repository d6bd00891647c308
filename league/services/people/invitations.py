from datetime import timedelta

from django.conf import settings
from django.urls import reverse
from django.utils import timezone

from league.errors import Conflict, Invalid
from league.models import Actor, Invitation, Person
from league.queries.invitations import invited_person
from league.queries.mail import public_link
from league.queries.people import check_unclaimed
from league.rules.access import Action
from league.rules.phrases import say
from league.services.changes import Change, changing, locked, publish, reload
from league.services.limits import check_rate
from league.services.notices.mail import queue_email

LIFETIME = timedelta(days=14)


def invite(actor: Actor, person: Person, by_email: bool = False) -> str:
    with changing(actor, Action.MANAGE_PEOPLE, person) as (change, person):
        return issue_invitation(change, person, by_email)


def issue_invitation(change: Change, person: Person, by_email: bool) -> str:
    """The link, which replaces any earlier one. The caller holds the league's lock."""
    person = reload(person)
    check_unclaimed(person)
    if by_email:
        _check_can_email(change, person)
    Invitation.objects.filter(person=person).cancel()
    token = Invitation.issue(
        person=person,
        issued_by=change.actor.signed_in(),
        scope_id=change.scope.id,
        expires_at=timezone.now() + LIFETIME,
    )
    link = public_link(reverse("invitation", args=[token]))
    if by_email:
        body = (
            f"{change.person} has invited you to {person.league}, as {person}.\n\n"
            f"{link}\n\n"
            f"The link works once, for {LIFETIME.days} days."
        )
        queue_email(person.email, f"Join {person.league} on Boardtime", body, person)
        change.audit(person, say("invitation.emailed", person=person))
    else:
        change.audit(person, say("invitation.linked", person=person))
    return link


def invite_newcomer(person: Person, subject: str) -> None:
    """For someone who has just signed themselves up. Only the email holds the link.

    It repeats nothing that they typed, since the address may be someone else's.
    """
    if not settings.MAIL_ENABLED:
        return
    # With no scope, it is canceled as soon as the person is given any role.
    token = Invitation.issue(person=person, expires_at=timezone.now() + LIFETIME)
    link = public_link(reverse("invitation", args=[token]))
    body = (
        f"{subject}.\n\n"
        "To manage your team and report scores, finish your account:\n\n"
        f"{link}\n\n"
        f"The link works once, for {LIFETIME.days} days. "
        "If you did not sign up, ignore this message."
    )
    queue_email(person.email, subject, body, person)


def _check_can_email(change: Change, person: Person) -> None:
    if not person.email:
        raise Invalid(
            f"{person} has no email address. Add one, or copy a link instead.",
            "by_email",
        )
    if not settings.MAIL_ENABLED:
        raise Conflict(
            "This Boardtime has no mail server. Copy a link instead.", "by_email"
        )
    check_rate("send an invitation", change.actor.signed_in().id, 300, minutes=60)
    check_rate("invite this address", person.email, 5, minutes=60)


def accept_invitation(actor: Actor, token: str) -> Person:
    account = actor.signed_in()
    check_rate("accept an invitation", account.id, 20, minutes=1)
    with locked(invited_person(token).league) as league:
        # Again, since someone else may have used the link before the lock was taken.
        person = invited_person(token)
        person.link(account)
        change = Change(actor, league, "accept_invitation", person)
        change.audit(person, say("invitation.accepted"))
        publish(league)
    return person
