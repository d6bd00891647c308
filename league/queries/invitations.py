from django.conf import settings
from django.utils import timezone

from league.errors import NotFound
from league.models import Invitation, Person


def invited_person(token: str) -> Person:
    invitation = (
        Invitation.matching(token)
        .filter(expires_at__gt=timezone.now(), person__account=None)
        .first()
    )
    if invitation is None:
        raise NotFound(
            "This invitation has been used, replaced or has run out. "
            "Ask your league for a new one."
        )
    return invitation.person


def has_unsent_invitation(person: Person) -> bool:
    """Whether they were invited by an email that has not gone out."""
    if not settings.MAIL_ENABLED:
        return False
    invitations = Invitation.objects.filter(expires_at__gt=timezone.now())
    invitation = invitations.filter(person=person).first()
    return invitation is not None and invitation.unsent_mail().exists()
