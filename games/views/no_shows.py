from functools import partial

from django.http import HttpResponse
from django.urls import reverse

from games.forms.no_shows import NoShowForm
from games.services.results.no_shows import PLAYING, check_not_begun, settle_no_show
from league.queries.access import authorize
from league.rules.access import Action
from league.views.forms import form_page, posted
from league.views.pages import Request, page
from tournaments.models import Match


@page
def settle(request: Request, match: Match) -> HttpResponse:
    authorize(request.actor, Action.RUN_EVENT, match.tournament)
    if request.method != "POST":
        check_not_begun(match)
    console = reverse("event_day", args=[match.tournament_id])
    return form_page(
        request,
        NoShowForm(match, **posted(request)),
        partial(settle_no_show, request.actor, match),
        title=f"A coach has not come for {match}",
        intro="Look at the board first: a game that is kept on paper may be under way.",
        button="Decide",
        back=console,
        then=console,
        done="Saved."
        if request.POST.get("decision") == PLAYING
        else "Both coaches have been told.",
        tournament=match.tournament,
    )
