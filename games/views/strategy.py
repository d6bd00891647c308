"""The table at which Football Strategy is played, watched and stepped through."""

from functools import partial
from typing import Any

from django import forms
from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie

from games.models import StrategyGame
from games.queries.sheets.sheets import may_keep
from games.queries.strategy.charts import described, may_read_charts
from games.queries.strategy.tables import (
    PRACTICE_SEATS,
    Table,
    seats_at,
    table_of,
)
from games.queries.strategy.turns import own_turn
from games.services.strategy.practice import start_practice
from league.queries.access import rights_in
from league.rules.access import Action
from league.views.forms import posted, submit
from league.views.pages import Request, page
from tournaments.models import Match
from tournaments.queries.results.playable import check_playable


@never_cache
@ensure_csrf_cookie
@page
def match_table(request: Request, match: Match) -> HttpResponse:
    check_playable(match)
    table, rights = table_of(match), rights_in(request.actor, match.tournament)
    seats = seats_at(match, rights, table.game.computer)
    readable = not table.game.chart_ids or may_read_charts(rights, match.tournament)
    context = {
        "tournament": match.tournament,
        "match": match,
        "title": str(match),
        "is_coach": rights.has_stake(match.parties),
        "may_suspend": seats and may_keep(rights, match, Action.KEEP_SHEET),
        "own_charts": table.game.chart_ids and readable,
        "built_in_charts": not table.game.chart_ids,
        "table": {
            "api": f"/api/v1/matches/{match.id}/",
            "live": True,
            "turn": own_turn(table, seats),
            "charts": _charts(table) if readable else {},
        },
    }
    return render(request, "games/strategy/table.html", context)


@never_cache
@ensure_csrf_cookie
@page
def practice_table(request: Request, practice: StrategyGame) -> HttpResponse:
    table = Table(practice)
    context = {
        "title": "Practice",
        "built_in_charts": True,
        "table": {
            "api": f"/api/v1/practice-games/{practice.id}/",
            "live": False,
            "turn": own_turn(table, PRACTICE_SEATS),
            "charts": _charts(table),
        },
    }
    return render(request, "games/strategy/table.html", context)


@page
def practice_games(request: Request) -> HttpResponse:
    request.actor.signed_in()
    form = forms.Form(**posted(request))
    started = submit(request, form, partial(start_practice, request.actor))
    if started:
        return started
    tables = [Table(game) for game in StrategyGame.objects.visible_to(request.actor)]
    context = {"title": "Play the computer", "form": form, "tables": tables}
    return render(request, "games/strategy/practice.html", context)


def _charts(table: Table) -> dict[str, Any]:
    return {call: described(chart) for call, chart in table.setup.charts.items()}
