"""Pages for spectators: scoreboards, statistics and leaders."""

from django.http import HttpResponse
from django.shortcuts import render

from games.models import ScoreSheet
from games.queries.results.leaders import leaders_in
from games.queries.sheets.live import board_state, game_state
from games.queries.sheets.paper import score_rows
from games.rules.sheets.event_types import is_timekeeping
from games.rules.sheets.public import without_note
from games.rules.statistics.stats import STATS, by_number
from league.models import League
from league.views.pages import Request, page
from tournaments.models import Board, Match, Tournament
from tournaments.models.matches import Status


@page
def game_screen(request: Request, match: Match, look: str = "wall") -> HttpResponse:
    context = {
        "tournament": match.tournament,
        "title": str(match),
        "look": look,
        "stream": f"/api/v1/matches/{match.id}/live/",
        "state": game_state(ScoreSheet.of(match)),
    }
    return render(request, "games/live/screen.html", context)


@page
def board_screen(request: Request, board: Board, look: str = "wall") -> HttpResponse:
    context = {
        "tournament": board.tournament,
        "title": board.name,
        "look": look,
        "stream": f"/api/v1/boards/{board.id}/live/",
        "state": board_state(board),
    }
    return render(request, "games/live/screen.html", context)


@page
def screens(request: Request, tournament: Tournament) -> HttpResponse:
    games = tournament.matches.visible_to(request.actor).filter(
        status__in=(Status.LIVE, Status.SUSPENDED)
    )
    context = {
        "tournament": tournament,
        "title": "Live",
        "games": games,
        "boards": tournament.boards.all(),
    }
    return render(request, "games/live/screens.html", context)


@page
def stats(request: Request, match: Match) -> HttpResponse:
    sheet = ScoreSheet.of(match)
    game = sheet.fold()
    teams = []
    for side, team in game.stats.items():
        kept = [
            key
            for key in STATS
            if any(row[key] is not None for row in team.figures.values())
        ]
        figures = [
            (n, [team.figures[n][key] for key in kept])
            for n in sorted(team.figures, key=by_number)
        ]
        teams.append((sheet.names[side], team, [STATS[key] for key in kept], figures))
    plays = [
        line
        for line in game.lines
        if line.period and (line.type == "timeout" or not is_timekeeping(line.type))
    ]
    context = {
        "tournament": match.tournament,
        "title": f"Statistics of {match}",
        "match": match,
        "rows": score_rows(sheet, game),
        "scoring": game.scoring,
        "teams": teams,
        "lines": [without_note(line) for line in plays],
    }
    return render(request, "games/live/stats.html", context)


@page
def tournament_leaders(request: Request, tournament: Tournament) -> HttpResponse:
    tables = leaders_in(request.actor, Tournament.objects.filter(id=tournament.id))
    return render(
        request,
        "games/live/leaders.html",
        {"tournament": tournament, "title": "Leaders", "tables": tables},
    )


@page
def league_leaders(request: Request, league: League) -> HttpResponse:
    tables = leaders_in(request.actor, league.tournaments.all())
    return render(
        request,
        "games/live/leaders.html",
        {"league": league, "title": "League leaders", "tables": tables},
    )
