from django.http import FileResponse, HttpResponse
from django.shortcuts import render

from games.queries.honors.ratings import ratings_in
from games.queries.honors.spreadsheets import rating_rows
from games.rules.honors.ratings import MOST_CHANGE, SPREAD, START
from league.downloads import csv_download
from league.models import League
from league.views.pages import Request, page, paged
from tournaments.queries.entries.teams import seasons_of


@page
def ratings(request: Request, league: League) -> HttpResponse:
    seasons = seasons_of(request.actor, league)
    context = {
        "league": league,
        "title": "Ratings",
        "ratings": paged(request, ratings_in(seasons)),
        "has_private": any(not season.public for season in seasons),
        "method": {"start": START, "most_change": MOST_CHANGE, "spread": SPREAD},
    }
    return render(request, "games/honors/ratings/list.html", context)


@page
def download(request: Request, league: League) -> FileResponse:
    rows = rating_rows(ratings_in(seasons_of(request.actor, league)))
    return csv_download(f"{league} ratings", rows)
