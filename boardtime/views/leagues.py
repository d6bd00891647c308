"""A league's public pages, which draw on all of its seasons."""

from typing import Any

from django.http import HttpResponse
from django.shortcuts import redirect, render

from boardtime.dashboard.leagues import featured, front_page
from games.queries.statistics.totals import Statistics
from league.models import League
from league.queries.access import rights_in
from league.rules.access import Action
from league.views.pages import Request, page, paged
from tournaments.models import Tournament
from tournaments.models.tournaments import AnyTournament
from tournaments.queries.entries.teams import seasons_of

EVENTS_A_PAGE = 8


@page
def home(request: Request, league: League) -> HttpResponse:
    return render(request, "boardtime/leagues/home.html", home_context(request, league))


def home_context(request: Request, league: League) -> dict[str, Any]:
    visible = Tournament.objects.visible_to(request.actor).filter(league=league)
    archive = "archived" in request.GET
    listed = visible.filter(archived=archive).select_related("champion")
    creating = rights_in(request.actor, AnyTournament(league))
    return {
        **front_page(request.actor, league),
        "league": league,
        "tournaments": paged(request, listed, EVENTS_A_PAGE),
        "archive": archive,
        "archived": visible.filter(archived=True).count(),
        "may_create": creating.may(Action.CREATE_TOURNAMENT),
    }


@page
def current(request: Request, league: League, route: str) -> HttpResponse:
    """A lasting address for the scores or standings of whichever season is on."""
    season = featured(seasons_of(request.actor, league))
    return redirect(route, season.id) if season else redirect(league)


@page
def teams(request: Request, league: League) -> HttpResponse:
    statistics = Statistics(seasons_of(request.actor, league))
    entries = sorted(statistics.teams.values(), key=lambda entry: entry.name.casefold())
    rows = [(entry, statistics.totals.teams.get(entry.team_id)) for entry in entries]
    context = {"league": league, "title": "Teams", "teams": paged(request, rows)}
    return render(request, "boardtime/leagues/teams.html", context)
