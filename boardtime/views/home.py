from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone

from boardtime.dashboard.event_day.console import directed_today, read_console
from boardtime.dashboard.event_day.next_games import check_in_todos, next_games
from boardtime.dashboard.todos import (
    league_todos,
    own_leagues,
    own_tournaments,
    todos_for,
)
from boardtime.ops.hosting.backups import backup_warning
from league.queries.access import rights_across
from league.queries.todos import Todo
from league.rules.access import Action
from league.views.pages import Request, page, paged
from tournaments.models import Ban, Tournament


@page
def home(request: Request) -> HttpResponse:
    actor = request.actor
    public = (
        Tournament.objects.current()
        .filter(public=True)
        .select_related("league", "champion")
    )
    if not actor.known:
        return render(
            request,
            "boardtime/welcome.html",
            {"tournaments": paged(request, public, 20)},
        )

    tournaments = list(own_tournaments(actor))
    leagues = own_leagues(actor)
    rights = rights_across(actor, leagues)
    now = timezone.now()
    games = next_games(actor)
    today = directed_today(tournaments, rights_across(actor, tournaments), now)
    day = read_console(actor, today[0], now) if today else None
    on_console = {line.url for line in day.pressing} if day else set()
    others = public.filter(champion=None).exclude(
        id__in=[tournament.id for tournament in tournaments]
    )
    first_steps = [
        Todo(
            league.name,
            "There are no tournaments yet.",
            "Create the first",
            reverse("tournament_create", args=[league.id]),
        )
        for league in leagues
        if rights[league.id].may(Action.CREATE_TOURNAMENT)
        and not tournaments
        and not league.tournaments.exists()
    ]
    tasks = check_in_todos(games, now) + (
        todos_for(actor, tournaments) if tournaments else first_steps
    )
    context = {
        "backup_warning": backup_warning(actor, [*leagues, *tournaments]),
        "next_games": games,
        "bans": Ban.objects.holding(actor),
        "day": day,
        "also_today": today[1:],
        "live": day or any(game.is_near(now) for game in games),
        "tasks": [task for task in tasks if task.url not in on_console]
        + league_todos(actor, leagues),
        "tournaments": tournaments[:20],
        "others": (others.filter(league__in=leagues) if leagues else others)[:10],
        "leagues": [(league, rights[league.id].allowed()) for league in leagues],
    }
    return render(request, "boardtime/home.html", context)
