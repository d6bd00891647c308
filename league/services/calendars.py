"""The secret address at which a calendar program reads someone's games."""

from django.db import transaction
from django.urls import reverse
from django.utils.crypto import salted_hmac

from league.errors import NotFound
from league.models import Actor, CalendarFeed
from league.services.mail import public_link


@transaction.atomic
def issue_calendar_link(actor: Actor) -> str:
    """Any earlier address stops working."""
    revoke_calendar(actor)
    feed = CalendarFeed(account=actor.signed_in())
    return _link(feed.renew(_token(feed)))


@transaction.atomic
def start_calendar(actor: Actor) -> None:
    """Leaves alone an address that the caller already has, as from another tab."""
    if not CalendarFeed.objects.filter(account=actor.signed_in()).exists():
        issue_calendar_link(actor)


def calendar_link(feed: CalendarFeed) -> str:
    """Empty for an address that was drawn at random, as the first release's were. It still works."""
    token = _token(feed)
    return _link(token) if CalendarFeed.matching(token).exists() else ""


def _token(feed: CalendarFeed) -> str:
    """Made with the secret key, so that it can be shown again without being stored."""
    return salted_hmac("calendar", feed.id, algorithm="sha256").hexdigest()[:40]


def _link(token: str) -> str:
    return public_link(reverse("calendar_feed", args=[token]))


def revoke_calendar(actor: Actor) -> None:
    CalendarFeed.objects.filter(account=actor.signed_in()).delete()


def calendar_owner(token: str) -> Actor:
    feed = CalendarFeed.opened_by(token, "account")
    if feed is None:
        raise NotFound("This calendar address has been replaced or turned off. Get a new one under Account.")
    return Actor(feed.account)
