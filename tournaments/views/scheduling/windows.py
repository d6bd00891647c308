from functools import partial

from django.http import HttpResponse
from django.urls import reverse

from league.queries.access import authorize
from league.rules.access import Action
from league.views.forms import confirm_page, form_page, posted
from league.views.pages import Request, page
from tournaments.forms.timetables import AwayForm, HoursForm
from tournaments.models import Entry, Tournament, Window
from tournaments.services.scheduling import windows
from tournaments.views.scheduling.schedules import schedule_form

TEMPLATE = "tournaments/schedules/windows.html"


@page
def hours(request: Request, tournament: Tournament) -> HttpResponse:
    return schedule_form(
        request,
        tournament,
        HoursForm(**posted(request)),
        partial(windows.add_window, request.actor, tournament),
        title="Hours and boards",
        intro="Add the playing hours of each day, and any breaks. "
        "With no playing hours, all hours are open.",
        button="Add",
        then=request.path,
        template=TEMPLATE,
        windows=tournament.windows.visible_to(request.actor),
        boards=tournament.boards.all(),
    )


@page
def away(request: Request, entry: Entry) -> HttpResponse:
    tournament = entry.tournament
    authorize(request.actor, Action.SAY_AWAY, tournament, entry.parties)
    return form_page(
        request,
        AwayForm(**posted(request)),
        partial(
            windows.add_window, request.actor, tournament, Window.Kind.AWAY, entry=entry
        ),
        title=f"When {entry} cannot play",
        intro="The schedule is planned around these times. "
        "The director hears of any clash.",
        button="Add",
        back=entry.get_absolute_url(),
        then=request.path,
        template=TEMPLATE,
        tournament=tournament,
        zone=tournament.zone,
        entry=entry,
        windows=entry.absences.visible_to(request.actor),
    )


@page
def remove(request: Request, window: Window) -> HttpResponse:
    action, parties = windows.right_to_set_window(window.entry)
    authorize(request.actor, action, window.tournament, parties)
    back = (
        reverse("away", args=[window.entry_id])
        if window.entry
        else reverse("hours", args=[window.tournament_id])
    )
    return confirm_page(
        request,
        partial(windows.remove_window, request.actor, window),
        title="Remove this from the schedule?",
        intro=f"{window}.",
        button="Remove",
        back=back,
        tournament=window.tournament,
    )
