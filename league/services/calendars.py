"""The secret address at which a calendar program reads someone's games."""

from django.db import transaction
from django.urls import reverse

from league.errors import NotFound
from league.models import Actor, CalendarFeed
from league.services.mail import public_link


@transaction.atomic
def issue_calendar_link(actor: Actor) -> str:
    """Any earlier address stops working."""
    revoke_calendar(actor)
    return public_link(reverse("calendar_feed", args=[CalendarFeed.issue(account=actor.signed_in())]))


def revoke_calendar(actor: Actor) -> None:
    CalendarFeed.objects.filter(account=actor.signed_in()).delete()


def calendar_owner(token: str) -> Actor:
    feed = CalendarFeed.opened_by(token, "account")
    if feed is None:
        raise NotFound("This calendar address has been replaced or turned off. Get a new one under Account.")
    return Actor(feed.account)
