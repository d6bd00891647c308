"""A league's public pages, which draw on all of its seasons."""

from django.http import HttpResponse
from django.shortcuts import redirect, render

from boardtime.dashboard.leagues import featured, home_context
from games.queries.statistics.totals import Statistics
from league.models import League
from league.views.pages import Request, page, paged
from tournaments.queries.entries.teams import seasons_of


@page
def home(request: Request, league: League) -> HttpResponse:
    return render(request, "boardtime/leagues/home.html", home_context(request, league))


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
