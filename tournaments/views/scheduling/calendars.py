from django.http import HttpResponse
from django.utils import timezone

from league.queries.calendars import calendar_owner
from league.rules.calendars import as_icalendar
from league.views.pages import Request, page
from tournaments.queries.scheduling.calendars import appointments


@page
def feed(request: Request, token: str) -> HttpResponse:
    calendar = as_icalendar(appointments(calendar_owner(token)), timezone.now())
    return HttpResponse(
        calendar, "text/calendar; charset=utf-8", headers={"Cache-Control": "no-store"}
    )
