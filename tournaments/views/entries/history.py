from django.http import HttpResponse
from django.shortcuts import render

from league.views.pages import Request, page
from tournaments.models import Entry, Tournament
from tournaments.models.entries import read_looks
from tournaments.queries.entries.history import history_of
from tournaments.queries.results.matches import with_lines


@page
def placings(request: Request, tournament: Tournament) -> HttpResponse:
    entries = (
        tournament.entries.exclude(placing=None)
        .select_related("coach", "team")
        .order_by("placing", "name")
    )
    return render(
        request,
        "tournaments/history/placings.html",
        {"tournament": tournament, "entries": entries},
    )


@page
def history(request: Request, entry: Entry) -> HttpResponse:
    history = history_of(request.actor, entry)
    read_looks(tally.entry for tally in (*history.tournaments, *history.rivals))
    context = {
        "league": entry.tournament.league,
        "section": "Teams",
        "entry": entry,
        "history": history,
        "titles": sum(tally.entry.placing == 1 for tally in history.tournaments),
    }
    return render(request, "tournaments/history/coach.html", context)


@page
def head_to_head(request: Request, entry: Entry, rival: Entry) -> HttpResponse:
    tally = history_of(request.actor, entry).against(rival)
    context = {
        "league": entry.tournament.league,
        "entry": entry,
        "rival": rival,
        "tally": tally,
    }
    return render(
        request,
        "tournaments/history/head_to_head.html",
        context | {"games": with_lines(tally.matches)},
    )
