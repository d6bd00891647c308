from django.http import HttpResponse
from django.shortcuts import render
from django.utils import timezone

from boardtime.dashboard.event_day.console import read_console
from boardtime.dashboard.event_day.next_games import check_in_todos, next_games
from boardtime.dashboard.event_day.today import directed_today
from boardtime.dashboard.todos import (
    first_tournament_todos,
    league_todos,
    own_leagues,
    own_tournaments,
    todos_for,
)
from boardtime.ops.hosting.backups import backup_warning
from league.queries.access import rights_across
from league.views.pages import Request, page, paged
from tournaments.models import Ban, Tournament

MOST_OWN = 20
MOST_OTHERS = 10


@page
def home(request: Request) -> HttpResponse:
    actor = request.actor
    public = Tournament.objects.current().filter(public=True)
    public = public.select_related("league", "champion")
    if not actor.known:
        context = {"tournaments": paged(request, public, 20)}
        return render(request, "boardtime/welcome.html", context)

    now = timezone.now()
    tournaments = list(own_tournaments(actor))
    leagues = own_leagues(actor)
    rights = rights_across(actor, [*leagues, *tournaments])
    games = next_games(actor)
    today = directed_today(tournaments, rights, now)
    console = read_console(actor, today[0], now) if today else None

    todos = check_in_todos(games, now)
    if tournaments:
        todos += todos_for(actor, tournaments)
    else:
        todos += first_tournament_todos(leagues, rights)
    if console:
        on_console = {alert.url for alert in console.pressing}
        todos = [todo for todo in todos if todo.url not in on_console]
    todos += league_todos(actor, leagues)

    own_ids = [tournament.id for tournament in tournaments]
    others = public.filter(champion=None).exclude(id__in=own_ids)
    if actor.guest:
        others = others.none()
    elif leagues:
        others = others.filter(league__in=leagues)
    return render(
        request,
        "boardtime/home.html",
        {
            "backup_warning": backup_warning(actor, [*leagues, *tournaments]),
            "next_games": games,
            "bans": Ban.objects.holding(actor),
            "day": console,
            "also_today": today[1:],
            "live": console or any(game.is_near(now) for game in games),
            "todos": todos,
            "tournaments": tournaments[:MOST_OWN],
            "others": others[:MOST_OTHERS],
            "leagues": [(league, rights[league.id].allowed()) for league in leagues],
        },
    )
