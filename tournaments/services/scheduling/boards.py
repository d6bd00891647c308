"""Adds, renames and removes a tournament's boards, and marks one as failed."""

from collections.abc import Sequence

from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from league.errors import Conflict, Invalid, WayOut
from league.models import Actor, AuditEntry
from league.queries.access import deciders
from league.queries.people import same_name
from league.rules.access import Action
from league.rules.names import name_key
from league.rules.phrases import Phrase, joined, say
from league.rules.words import count
from league.services.changes import Change, changing
from league.services.notices.notices import notify
from tournaments.models import Board, Match, Move, Timetable, Tournament
from tournaments.queries.scheduling.under_way import at_boards, under_way
from tournaments.services.scheduling.changes import changing_schedule
from tournaments.services.scheduling.mending import games_making_way
from tournaments.services.scheduling.notices import tell_of_moves
from tournaments.services.scheduling.outages import (
    find_other_boards,
    move_games_under_way,
)
from tournaments.services.scheduling.places import save_places
from tournaments.services.scheduling.windows import forget_advice

MOST_BOARDS = 256


def add_board(actor: Actor, tournament: Tournament, name: str) -> Board:
    with changing(actor, Action.SCHEDULE, tournament) as (change, tournament):
        _check_room_for(1, tournament)
        board = Board(tournament=tournament, name=name)
        _check_board(board)
        board.save()
        forget_advice(tournament)
        change.audit(board, say("board.added", board=board))
    return board


def add_boards(actor: Actor, tournament: Tournament, how_many: int) -> None:
    """Numbers them, passing over any number that is in use."""
    with changing(actor, Action.SCHEDULE, tournament) as (change, tournament):
        _check_room_for(how_many, tournament)
        taken = {name_key(board.name) for board in tournament.boards.all()}
        names = [f"Board {number + 1}" for number in range(len(taken) + how_many)]
        free = [name for name in names if name_key(name) not in taken]
        boards = Board.objects.bulk_create(
            Board(tournament=tournament, name=name) for name in free[:how_many]
        )
        forget_advice(tournament)
        AuditEntry.objects.bulk_create(
            change.audit_entry(board, say("board.added", board=board))
            for board in boards
        )


def _check_room_for(how_many: int, tournament: Tournament) -> None:
    if tournament.boards.count() + how_many > MOST_BOARDS:
        raise Conflict(f"A tournament has at most {MOST_BOARDS} boards.")


def _check_board(board: Board) -> None:
    board.check_fields()
    for other in board.tournament.boards.exclude(id=board.id):
        if same_name(board.name, other.name):
            raise Invalid(f"There is already a board called {board}.", "name")


def rename_board(actor: Actor, board: Board, name: str) -> Board:
    with changing(actor, Action.SCHEDULE, board) as (change, board):
        change.update(board, {"name": name}, _check_board)
    return board


def remove_board(actor: Actor, board: Board) -> None:
    """Its games go to boards that are free at their times, or wait to be fitted in."""
    with changing_schedule(actor, board) as (change, board):
        _check_unused(board)
        _set_fault(board, "It has been removed.", say("board.gone", board=board))
        change.audit(board, say("board.removed", board=board))
        board.delete()


def _check_unused(board: Board) -> None:
    begun = board.matches.begun().values("id")
    playing = under_way(board.tournament, timezone.now())
    played = board.matches.filter(Q(id__in=begun) | Q(id__in=playing)).first()
    if played:
        url = reverse(
            "board_out", args=[board.tournament_id], query={"board": board.id}
        )
        raise Conflict(
            f"{board} has been used for {played}, so it stays on record. "
            "You can take it out of service.",
            way_out=WayOut("Take it out of service", url),
        )


def mark_board(change: Change, board: Board, fault: str) -> None:
    """Takes a board out of service, or with no fault puts it back.

    The caller holds the lock.
    """
    if fault == board.fault:
        return
    tournament = board.tournament
    only_the_reason_changes = bool(fault and board.fault)
    if fault:
        news = say("board.out_of_service", board=board)
    else:
        news = say("board.back_in_service", board=board)
    forget_advice(tournament)
    changed = _set_fault(board, fault, news)
    change.audit(board, joined([news, fault], " "))

    timed_games = tournament.matches.to_play().exclude(starts_at=None)
    if not only_the_reason_changes and timed_games.exists():
        # Even a director who did the inspecting: that page does not show the schedule.
        directors = deciders(tournament, Action.SCHEDULE, ())
        phrase = _for_directors(news, fault, changed)
        notify(directors, "game_moved", phrase, Timetable.of(tournament))


def _for_directors(news: Phrase, fault: str, changed: Sequence[Match]) -> Phrase:
    sentences = [news, fault]
    placed = [match for match in changed if match.board]
    if placed:
        games_have = count(len(placed), "game has", "games have")
        sentences.append(say("board.games_placed", games_have=games_have))
    waiting = [match for match in changed if match.starts_at and not match.board]
    if waiting:
        games_have = count(len(waiting), "game has", "games have")
        sentences.append(say("board.games_waiting", games_have=games_have))
    if not fault:
        sentences.append(say("board.plan_afresh"))
    return joined(sentences, " ")


def _set_fault(board: Board, fault: str, news: Phrase) -> list[Match]:
    """Returns the games to come that changed.

    They change at once, with no draft, since nobody may be sent to a failed board.
    """
    tournament = board.tournament
    now = timezone.now()
    playing = at_boards(tournament, now)
    board.save_checked(fault=fault)
    if fault:
        Move.objects.filter(board=board).delete()
    interrupted = move_games_under_way(tournament, now, playing)
    repaired = None if fault else board
    changed = {game.id: game for game in find_other_boards(tournament, now, repaired)}
    if any(game.board for game in interrupted) or (repaired and changed):
        moved = games_making_way(tournament, now)
        save_places(moved)
        changed |= {game.id: game for game in moved}
    tell_of_moves(changed.values(), news)
    return list(changed.values())
