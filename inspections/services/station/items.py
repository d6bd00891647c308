"""What the services for figures and for equipment have in common."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeVar

from django.db.models import F
from django.utils.text import Truncator

from inspections.models import Equipment, Figure, Item
from inspections.rules.boards import Part, board_fault
from league.errors import Conflict, Invalid
from league.models import Actor, Person
from league.models.records import Record
from league.queries.access import rights_in
from league.rules.access import Action
from league.services.changes import Change, changing, publish
from tournaments.models import Entry, Tournament
from tournaments.services.scheduling.boards import mark_board

R = TypeVar("R", bound=Record)


def publish_weighing(tournament: Tournament) -> None:
    """Outdates only the few pages that show weighings, so no bracket is drawn again."""
    Tournament.objects.filter(id=tournament.id).update(weighings=F("weighings") + 1)


@contextmanager
def inspecting(actor: Actor, subject: R) -> Iterator[tuple[Change, R]]:
    """`changing`, for an official who weighs a figure, a team or the whole hall."""
    # Equipment can take a board out of service, which most pages show.
    shown = publish if isinstance(subject, Equipment) else publish_weighing
    with changing(actor, Action.INSPECT, subject, publish=shown) as (change, subject):
        yield change, subject


def credited(change: Change, subject: Item | Entry, inspector: Person | None) -> Person:
    """Who did the work: the caller, or the `inspector` whose paper is being typed."""
    if inspector is None:
        return change.person
    rights = rights_in(Actor(guest=inspector), subject.tournament)
    if not rights.may(Action.INSPECT, subject.parties):
        raise Invalid(f"{inspector} may not inspect {subject}.", "inspector")
    return inspector


def check_in_use(item: Item) -> None:
    if item.withdrawn:
        where = "out of use" if isinstance(item, Equipment) else "off the roster"
        raise Conflict(f"{item} has been taken {where}.")


def update_board(change: Change, item: Item) -> None:
    """Sets the fault of the item's board from its equipment.

    A director's own outages are kept apart.
    """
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
