from django.db.models import F
from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse

from boardtime.tasks import own_tournaments, tasks_for
from league.models import League
from league.rules.access import Action
from league.services.access import rights_across
from league.services.claims import claim_tasks
from league.services.committee import committee_tasks
from league.services.tasks import Task
from league.views.pages import Request, page, paged
from tournaments.models import Match, Tournament
from tournaments.models.matches import TO_PLAY
from tournaments.views.matches import with_lines

NEXT_GAMES_SHOWN = 4


@page
def home(request: Request) -> HttpResponse:
    actor = request.actor
    public = Tournament.objects.filter(public=True).select_related("league", "champion")
    if not actor.known:
        return render(request, "boardtime/welcome.html", {"tournaments": paged(request, public, 20)})

    tournaments = list(own_tournaments(actor))
    leagues = list(League.objects.joined_by(actor).prefetch_related("roles"))
    rights = rights_across(actor, leagues)
    games = (
        Match.objects.coached_by(actor).filter(status__in=TO_PLAY).with_teams().select_related("tournament")
    )
    others = public.filter(champion=None).exclude(id__in=[tournament.id for tournament in tournaments])
    first_steps = [
        Task(
            league.name,
            "There are no tournaments yet.",
            "Create the first",
            reverse("tournament_create", args=[league.id]),
        )
        for league in leagues
        if rights[league.id].may(Action.CREATE_TOURNAMENT)
    ]
    context = {
        "next_games": with_lines(
            games.order_by(F("starts_at").asc(nulls_last=True), "position")[:NEXT_GAMES_SHOWN]
        ),
        "tasks": [
            *(tasks_for(actor, tournaments) if tournaments else first_steps),
            *committee_tasks(leagues, rights),
            *claim_tasks(actor),
        ],
        "tournaments": tournaments[:20],
        "others": (others.filter(league__in=leagues) if leagues else others)[:10],
        "leagues": [(league, rights[league.id].allowed()) for league in leagues],
    }
    return render(request, "boardtime/home.html", context)
