from django.urls import reverse
from django.utils.crypto import salted_hmac

from league.errors import NotFound
from league.models import Actor, CalendarFeed
from league.queries.mail import public_link


def calendar_link(feed: CalendarFeed) -> str:
    """Empty for a first-release address, which works but cannot be shown again."""
    token = feed_token(feed)
    return link_for(token) if CalendarFeed.matching(token).exists() else ""


def feed_token(feed: CalendarFeed) -> str:
    """Made with the secret key, so that it can be shown again without being stored."""
    return salted_hmac("calendar", feed.id, algorithm="sha256").hexdigest()[:40]


def link_for(token: str) -> str:
    return public_link(reverse("calendar_feed", args=[token]))


def calendar_owner(token: str) -> Actor:
    feed = CalendarFeed.opened_by(token, "account")
    if feed is None:
        raise NotFound(
            "This calendar address has been replaced or turned off. "
            "Get a new one under Account."
        )
    return Actor(feed.account)
