"""A tournament's boards: adding, renaming and removing them, and taking one out of service."""

from itertools import count, islice

from django.db import transaction
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from league.errors import Conflict, Invalid, WayOut
from league.models import Actor
from league.queries.access import deciders
from league.queries.people import same_name
from league.rules import words
from league.rules.access import Action
from league.services.changes import Change, begin_change
from league.services.notices.notices import notify
from tournaments.models import Board, Match, Move, Timetable, Tournament
from tournaments.queries.scheduling.under_way import at_boards, under_way
from tournaments.services.locks import lock_tournament
from tournaments.services.scheduling.drafts import open_schedule, tell_of_moves
from tournaments.services.scheduling.outages import (
    find_other_boards,
    mend_schedule,
    move_games_under_way,
)
from tournaments.services.scheduling.windows import forget_advice

MOST_BOARDS = 256


@transaction.atomic
def add_board(actor: Actor, tournament: Tournament, name: str) -> Board:
    lock_tournament(tournament)
    change = begin_change(actor, Action.SCHEDULE, tournament)
    if tournament.boards.count() >= MOST_BOARDS:
        raise Conflict(f"A tournament has at most {MOST_BOARDS} boards.")
    board = Board(tournament=tournament, name=name)
    _check_board(board)
    board.save()
    forget_advice(tournament)
    change.audit(board, f"Added {board}.")
    return board


@transaction.atomic
def add_boards(actor: Actor, tournament: Tournament, how_many: int) -> None:
    taken = {
        name.casefold() for name in tournament.boards.values_list("name", flat=True)
    }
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
    begin_change(actor, Action.SCHEDULE, board.tournament).update(
        board, changes, _check_board
    )
    return board


@transaction.atomic
def remove_board(actor: Actor, board: Board) -> None:
    """Its games to come go to boards that are free at their times, or wait to be fitted in."""
    tournament, now = board.tournament, timezone.now()
    change = open_schedule(actor, tournament, board)
    begun = board.matches.begun().values("id")
    if played := board.matches.filter(
        Q(id__in=begun) | Q(id__in=under_way(tournament, now))
    ).first():
        out = reverse("board_out", args=[tournament.id], query={"board": board.id})
        raise Conflict(
            f"{board} has been used for {played}, so it stays on record. You can take it out of service.",
            way_out=WayOut("Take it out of service", out),
        )
    _set_fault(board, "It has been removed.", f"{board} has been removed.")
    change.audit(board, f"Removed {board}.")
    board.delete()


def mark_board(change: Change, board: Board, fault: str) -> None:
    """Takes a board out of service, or with no fault puts it back. The caller holds the lock."""
    tournament, was_out = board.tournament, bool(board.fault)
    if fault == board.fault:
        return
    forget_advice(tournament)
    news = f"{board} is out of service." if fault else f"{board} is back in service."
    changed = _set_fault(board, fault, news)
    change.audit(board, f"{news} {fault}".strip())
    if (
        was_out != bool(fault)
        and tournament.matches.to_play().exclude(starts_at=None).exists()
    ):
        # One who did the inspecting is told too, since that page says nothing of the schedule.
        directors = deciders(tournament, Action.SCHEDULE, ())
        notify(
            directors,
            "game_moved",
            _for_directors(news, fault, changed),
            Timetable.of(tournament),
        )


def _for_directors(news: str, fault: str, changed: list[Match]) -> str:
    sentences = [news, fault]
    if housed := [match for match in changed if match.board]:
        sentences.append(
            f"{words.count(len(housed), 'game has', 'games have')} a new board or time."
        )
    if waiting := [match for match in changed if match.starts_at and not match.board]:
        games = words.count(len(waiting), "game has", "games have")
        sentences.append(f"{games} no board until it passes, or you replan.")
    if not fault:
        sentences.append(
            "If games were moved off it, plan afresh to make full use of it."
        )
    return " ".join(filter(None, sentences))


def _set_fault(board: Board, fault: str, news: str) -> list[Match]:
    """Returns the games to come that changed. There is no draft: nobody may be sent to a failed board."""
    tournament, now = board.tournament, timezone.now()
    playing = at_boards(tournament, now)
    board.save_checked(fault=fault)
    if fault:
        Move.objects.filter(board=board).delete()
    seated = [
        game for game in move_games_under_way(tournament, now, playing) if game.board
    ]
    changed = {
        match.id: match
        for match in find_other_boards(tournament, now, None if fault else board)
    }
    if seated or (changed and not fault):
        changed |= {match.id: match for match in mend_schedule(tournament, now)}
    tell_of_moves(list(changed.values()), news)
    return list(changed.values())
