"""What the services for figures and for equipment have in common."""

from django.utils.text import Truncator

from inspections.models import Equipment, Figure, Item
from inspections.rules.boards import Part, board_fault
from league.errors import Conflict, Invalid
from league.models import Actor, Person
from league.queries.access import rights_in
from league.rules.access import Action
from league.services.changes import Change, begin_change
from tournaments.models import Entry
from tournaments.services.locks import lock_tournament
from tournaments.services.scheduling.boards import mark_board


def open_item(actor: Actor, action: Action, item: Item) -> Change:
    """Takes the lock, rereads the item and authorizes."""
    tournament = item.tournament
    weighing = action is Action.INSPECT and isinstance(item, Figure)
    lock_tournament(tournament, item, counts="weighings" if weighing else "version")
    if item.entry:
        item.entry.tournament = tournament
    return begin_change(actor, action, tournament, item.parties)


def credited(change: Change, subject: Item | Entry, inspector: Person | None) -> Person:
    """Who did the work: the person acting, or the `inspector` whose paper they are typing in."""
    if inspector and not rights_in(Actor(guest=inspector), subject.tournament).may(
        Action.INSPECT, subject.parties
    ):
        raise Invalid(f"{inspector} may not inspect {subject}.", "inspector")
    return inspector or change.person


def check_in_use(item: Item) -> None:
    if item.withdrawn:
        raise Conflict(
            f"{item} has been taken {'out of use' if isinstance(item, Equipment) else 'off the roster'}."
        )


def update_board(change: Change, item: Item) -> None:
    """Sets the fault of the item's board from its equipment. A director's own outages are kept apart."""
    if isinstance(item, Figure) or item.board is None:
        return
    board = item.board
    board.refresh_from_db(fields=["fault"])
    parts = [
        Part(each.sort, each.standing, not each.withdrawn)
        for each in board.equipment.with_history()
    ]
    fault = Truncator(board_fault(parts)).chars(200)
    if fault != board.fault:
        mark_board(change, board, fault)
