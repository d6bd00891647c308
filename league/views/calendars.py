from functools import partial

from django.http import HttpResponse
from django.urls import reverse

from league.models import CalendarFeed
from league.queries.calendars import calendar_link
from league.services.accounts.calendars import (
    issue_calendar_link,
    revoke_calendar,
    start_calendar,
)
from league.views.forms import confirm_page
from league.views.pages import Request, page


@page
def calendar(request: Request) -> HttpResponse:
    feed = CalendarFeed.objects.filter(account=request.actor.signed_in()).first()
    link = calendar_link(feed) if feed else ""
    return confirm_page(
        request,
        partial(start_calendar, request.actor),
        title="Your calendar",
        button="Get an address",
        back=request.path,
        template="league/accounts/calendar.html",
        feed=feed,
        link=link,
        subscribe=f"webcal:{link.partition(':')[2]}",
    )


@page
def replace(request: Request) -> HttpResponse:
    request.actor.signed_in()
    return confirm_page(
        request,
        partial(issue_calendar_link, request.actor),
        title="Get a new address for your calendar?",
        intro="The old address stops working, "
        "so you will need to subscribe again on each device.",
        button="Get a new address",
        back=reverse("calendar"),
        done="Here is your new address. The old one no longer works.",
    )


@page
def revoke(request: Request) -> HttpResponse:
    request.actor.signed_in()
    return confirm_page(
        request,
        partial(revoke_calendar, request.actor),
        title="Turn your calendar's address off?",
        button="Turn it off",
        back=reverse("calendar"),
        done="The address no longer works.",
    )
