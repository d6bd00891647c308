"""Statistics and history, for one tournament or a whole league."""

from dataclasses import replace
from typing import Any

from django.http import FileResponse, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from games.queries.statistics import history
from games.queries.statistics.lines import player_of
from games.queries.statistics.spreadsheets import spreadsheet_rows
from games.queries.statistics.totals import Statistics
from inspections.models import Figure
from league.downloads import csv_download
from league.errors import NotFound
from league.models import League
from league.queries.access import rights_in
from league.views.pages import Request, page, paged
from tournaments.models import Entry, Tournament
from tournaments.queries.entries.teams import seasons_of

ROWS_A_PAGE = 50


@page
def of_tournament(request: Request, tournament: Tournament) -> HttpResponse:
    context = {
        "tournament": tournament,
        "league": tournament.league,
        "title": "Stats",
        "download": reverse("stats_export", args=[tournament.id]),
    }
    return _statistics_page(request, Statistics([tournament]), context)


@page
def of_league(request: Request, league: League) -> HttpResponse:
    context = {
        "league": league,
        "title": "All-time stats",
        "download": reverse("league_stats_export", args=[league.id]),
    }
    statistics = Statistics(seasons_of(request.actor, league))
    return _statistics_page(request, statistics, context)


def _statistics_page(
    request: Request, statistics: Statistics, context: dict[str, Any]
) -> HttpResponse:
    """One table in full if the address names it, and otherwise the leaders of each."""
    table = statistics.table(request.GET.get("table", ""), request.GET.get("sort", ""))
    context["statistics"] = statistics
    if table:
        # The column that it is sorted by comes first, so a phone shows it.
        others = [column for column in table.columns if column != table.order]
        context["table"] = replace(table, columns=[table.order, *others])
        if table.order.key in ("wins", "losses", "ties"):
            # But wins stay beside losses, or games played would pass for a record.
            context["table"] = table
        context["rows"] = paged(request, table.rows, ROWS_A_PAGE)
    else:
        context["leaders"] = statistics.headlines()
        keys = ("streak", "margin")
        context["records"] = history.record_lists(statistics.records, keys)
    return render(request, "games/statistics/statistics.html", context)


@page
def tournament_file(request: Request, tournament: Tournament) -> FileResponse:
    return _file(request, Statistics([tournament]), tournament)


@page
def league_file(request: Request, league: League) -> FileResponse:
    return _file(request, Statistics(seasons_of(request.actor, league)), league)


def _file(request: Request, statistics: Statistics, name: object) -> FileResponse:
    key = request.GET.get("table", "teams")
    table = statistics.table(key, request.GET.get("sort", ""))
    if table is None:
        return csv_download(f"{name} stats", [["Nothing of this kind is on record."]])
    return csv_download(f"{name} {table.key}", spreadsheet_rows(statistics, table))


@page
def record_book(request: Request, league: League) -> HttpResponse:
    statistics = Statistics(seasons_of(request.actor, league))
    context = {
        "league": league,
        "title": "Record book",
        "section": "Stats",
        "records": history.record_lists(statistics.records),
    }
    return render(request, "games/statistics/records.html", context)


@page
def champions(request: Request, league: League) -> HttpResponse:
    context = {
        "league": league,
        "title": "Champions",
        "section": "Stats",
        "titles": history.champions(league, seasons_of(request.actor, league)),
        "may": rights_in(request.actor, league).allowed(),
    }
    return render(request, "games/statistics/champions.html", context)


@page
def player(request: Request, entry: Entry, player: str) -> HttpResponse:
    """`player` is a lasting figure's id. An earlier season's is found too."""
    seasons = seasons_of(request.actor, entry.tournament.league)
    appearances = Figure.objects.filter(
        team_figure=player, entry__team=entry.team_id, entry__tournament__in=seasons
    ).select_related("team_figure")
    figure = appearances.filter(entry=entry).first() or appearances.last()
    if figure is None:
        raise NotFound(f"{entry} has no such player.")
    who = player_of(figure)
    context = {
        "tournament": entry.tournament,
        "title": who.name,
        "section": "Teams",
        "entry": entry,
        "figure": figure,
        "player": who,
        "career": history.career_of(who, entry, seasons),
        "may": rights_in(request.actor, entry.tournament).allowed(entry.parties),
    }
    return render(request, "games/statistics/player.html", context)
