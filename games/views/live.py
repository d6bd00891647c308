"""Pages for spectators: scoreboards, and a game play by play."""

from django.http import HttpResponse
from django.shortcuts import render

from games.models import ScoreSheet
from games.queries.sheets.live import board_state, game_state
from games.queries.sheets.paper import score_rows
from games.queries.statistics.box_scores import box_scores
from games.rules.sheets.event_types import is_timekeeping
from games.rules.sheets.public import without_note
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
    teams = [(sheet.names[side], team) for side, team in game.stats.items()]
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
        "box_scores": box_scores(match),
        "lines": [without_note(line) for line in plays],
    }
    return render(request, "games/live/stats.html", context)
