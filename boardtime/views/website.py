from django.http import FileResponse, HttpResponse
from django.shortcuts import render

from boardtime.website.building import website_file
from league.models import League
from league.queries.access import authorize
from league.rules.access import Action
from league.views.pages import Request, page
from tournaments.models import Tournament


@page
def publish(request: Request, league: League) -> HttpResponse:
    authorize(request.actor, Action.PUBLISH_WEBSITE, league)
    tournaments = Tournament.objects.filter(league=league)
    context = {
        "league": league,
        "title": "Publish as a website",
        "public": tournaments.filter(public=True).count(),
        "private": tournaments.filter(public=False),
    }
    return render(request, "boardtime/website/publish.html", context)


@page
def download(request: Request, league: League) -> FileResponse:
    return website_file(request.actor, league)
