"""A tournament's boards: adding, renaming and removing them, and taking one out of service."""

from itertools import count, islice

from django.db import transaction
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from league.errors import Conflict, Invalid, WayOut
from league.models import Actor
from league.rules import words
from league.rules.access import Action
from league.services.access import Authority, authorize, deciders
from league.services.notices import notify
from league.services.people import same_name
from tournaments.models import Board, Match, Move, Timetable, Tournament
from tournaments.models.matches import TO_PLAY
from tournaments.services.drafts import open_schedule
from tournaments.services.locks import lock_tournament
from tournaments.services.outages import move_games_to_come, move_games_under_way
from tournaments.services.under_way import at_boards, under_way
from tournaments.services.windows import forget_advice

MOST_BOARDS = 256


@transaction.atomic
def add_board(actor: Actor, tournament: Tournament, name: str) -> Board:
    lock_tournament(tournament)
    authority = authorize(actor, Action.SCHEDULE, tournament)
    if tournament.boards.count() >= MOST_BOARDS:
        raise Conflict(f"A tournament has at most {MOST_BOARDS} boards.")
    board = Board(tournament=tournament, name=name)
    _check_board(board)
    board.save()
    forget_advice(tournament)
    authority.audit(board, f"Added {board}.")
    return board


@transaction.atomic
def add_boards(actor: Actor, tournament: Tournament, how_many: int) -> None:
    taken = {name.casefold() for name in tournament.boards.values_list("name", flat=True)}
    for number in islice((n for n in count(1) if f"board {n}" not in taken), how_many):
        add_board(actor, tournament, f"Board {number}")


def _check_board(board: Board) -> None:
    board.check_fields()
    for other in board.tournament.boards.exclude(id=board.id):
        if same_name(board.name, other.name):
            raise Invalid(f"There is already a board called {board}.", "name")


@transaction.atomic
def rename_board(actor: Actor, board: Board, **changes: str) -> Board:
    lock_tournament(board.tournament, board)
    authorize(actor, Action.SCHEDULE, board.tournament).change(board, changes, _check_board)
    return board


@transaction.atomic
def remove_board(actor: Actor, board: Board) -> None:
    """Its games to come go to other boards."""
    tournament, now = board.tournament, timezone.now()
    authority = open_schedule(actor, tournament, board)
    begun = board.matches.begun().values("id")
    if played := board.matches.filter(Q(id__in=begun) | Q(id__in=under_way(tournament, now))).first():
        out = reverse("board_out", args=[tournament.id], query={"board": board.id})
        raise Conflict(
            f"{board} has been used for {played}, so it stays on record. You can take it out of service.",
            way_out=WayOut("Take it out of service", out),
        )
    _take_out(board, "It has been removed.")
    authority.audit(board, f"Removed {board}.")
    board.delete()


def mark_board(authority: Authority, board: Board, fault: str) -> None:
    """Takes a board out of service, or with no fault puts it back. The caller holds the lock."""
    tournament, was_out = board.tournament, bool(board.fault)
    if fault == board.fault:
        return
    forget_advice(tournament)
    if fault:
        moved = _take_out(board, fault)
        text = f"{board} is out of service. {fault}"
        if moved:
            text += f" {words.count(len(moved), 'game')} changed, and the coaches have been told."
    else:
        board.save_checked(fault="")
        now = timezone.now()
        move_games_under_way(tournament, now, at_boards(tournament, now))
        text = f"{board} is back in service. Plan the games afresh to make full use of it."
    authority.audit(board, text)
    if was_out != bool(fault) and tournament.matches.to_play().exclude(starts_at=None).exists():
        directors = set(deciders(tournament, Action.SCHEDULE, ())) - {authority.person.id}
        notify(directors, "game_moved", text, Timetable.of(tournament))


def _take_out(board: Board, fault: str) -> list[Match]:
    """Returns the games to come that moved. There is no draft: nobody may be sent to such a board."""
    tournament, now = board.tournament, timezone.now()
    playing = at_boards(tournament, now)
    board.save_checked(fault=fault)
    Move.objects.filter(board=board).delete()
    if not board.matches.filter(Q(id__in=playing) | Q(status__in=TO_PLAY)).exists():
        return []
    move_games_under_way(tournament, now, playing)
    return move_games_to_come(tournament, now)
