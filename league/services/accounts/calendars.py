"""The secret address at which a calendar program reads someone's games."""

from django.db import transaction

from league.models import Actor, CalendarFeed
from league.queries.calendars import feed_token, link_for


@transaction.atomic
def issue_calendar_link(actor: Actor) -> str:
    """Any earlier address stops working."""
    revoke_calendar(actor)
    feed = CalendarFeed(account=actor.signed_in())
    return link_for(feed.renew(feed_token(feed)))


@transaction.atomic
def start_calendar(actor: Actor) -> None:
    """Leaves alone an address that the caller already has, as from another tab."""
    if not CalendarFeed.objects.filter(account=actor.signed_in()).exists():
        issue_calendar_link(actor)


def revoke_calendar(actor: Actor) -> None:
    CalendarFeed.objects.filter(account=actor.signed_in()).delete()
