"""The list of a tournament's games, and searching it."""

import re

from django.db.models import Q, QuerySet
from django.http import HttpResponse
from django.shortcuts import render

from league.views.pages import Request, page, paged
from tournaments.models import Match, Tournament
from tournaments.queries.results.matches import (
    GAMES_PER_PAGE,
    in_playing_order,
    public_grid,
    render_grid,
)


def _matching(matches: QuerySet[Match], sought: str) -> QuerySet[Match]:
    """By a game's number, its board, its round, or words from its teams' names."""
    if number := re.fullmatch(r"(?i)(?:game *)?([0-9]{1,6})", sought):
        return matches.filter(number=number[1])
    words = [
        word for word in sought.split() if word.lower() not in ("v", "vs", "vs.")
    ] or [sought]
    teams = Q(
        *(Q(home__name__icontains=w) | Q(visitor__name__icontains=w) for w in words)
    )
    places = Q(board__name__iexact=sought) | Q(round_name__icontains=sought)
    return matches.filter(teams | places) if sought else matches


@page
def match_list(request: Request, tournament: Tournament) -> HttpResponse:
    sought = request.GET.get("q", "").replace("\0", "").strip()[:100]
    visible = tournament.matches.visible_to(request.actor)
    games = paged(request, in_playing_order(_matching(visible, sought)), GAMES_PER_PAGE)
    live = (
        games.number == 1
        and not sought
        and not visible.filter(published=False).exists()
    )
    grid = (
        public_grid(tournament) if live else render_grid(tournament, games.object_list)
    )
    context = {"tournament": tournament, "games": games, "grid": grid, "live": live}
    return render(request, "tournaments/matches/list.html", context)
