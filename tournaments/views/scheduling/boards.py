from functools import partial

from django.http import HttpResponse
from django.urls import reverse

from league.queries.access import authorize
from league.rules.access import Action
from league.rules.words import count
from league.views.forms import confirm_page, posted
from league.views.pages import Request, page
from tournaments.forms.schedules import BoardNameForm, BoardsForm
from tournaments.models import Board, Tournament
from tournaments.services.scheduling import boards
from tournaments.views.scheduling.schedules import schedule_form


@page
def add(request: Request, tournament: Tournament) -> HttpResponse:
    origin = request.GET.get("from")
    back = reverse(
        origin if origin in ("hours", "places") else "schedule", args=[tournament.id]
    )
    return schedule_form(
        request,
        tournament,
        BoardsForm(**posted(request)),
        partial(boards.add_boards, request.actor, tournament),
        title="Add boards",
        intro="They are numbered for you. You can rename them under Hours and boards.",
        button="Add boards",
        back=back,
        then=back,
    )


@page
def rename(request: Request, board: Board) -> HttpResponse:
    back = reverse("hours", args=[board.tournament_id])
    return schedule_form(
        request,
        board.tournament,
        BoardNameForm(initial={"name": board.name}, **posted(request)),
        partial(boards.rename_board, request.actor, board),
        title=f"Rename {board}",
        intro="Its games stay on it. Print its card again if you have put one out.",
        button="Save",
        back=back,
        then=back,
    )


@page
def remove(request: Request, board: Board) -> HttpResponse:
    authorize(request.actor, Action.SCHEDULE, board.tournament)
    games = board.matches.to_play().count()
    intro = "No game is waiting for it."
    if games:
        intro = (
            f"It has {count(games, 'game')} to come. "
            "Each goes to a board that is free at its time, or waits "
            "for you to fit it in. The coaches are told."
        )
    return confirm_page(
        request,
        partial(boards.remove_board, request.actor, board),
        title=f"Remove {board}?",
        intro=intro,
        button="Remove",
        danger=True,
        back=reverse("hours", args=[board.tournament_id]),
        done=f"{board} is removed.",
        tournament=board.tournament,
    )
