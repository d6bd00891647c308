from django.db import transaction

from inspections.models import Equipment
from inspections.queries.equipment import unlisted_boards
from inspections.rules.catalogue import Gear
from inspections.services.station.items import open_item, update_board
from inspections.services.waivers.petitions import close_requests
from league.errors import Invalid
from league.models import Actor
from league.queries.access import authorize
from league.rules.access import Action
from league.services.changes import Change, begin_change
from tournaments.models import Board, Entry, Tournament
from tournaments.services.locks import lock_tournament


@transaction.atomic
def add_equipment(
    actor: Actor,
    tournament: Tournament,
    kind: str,
    name: str,
    entry: Entry | None = None,
    board: Board | None = None,
) -> Equipment:
    """A coach may add their own team's, but only an official ties it to a board."""
    lock_tournament(tournament)
    change = begin_change(
        actor,
        Action.EDIT_ROSTER,
        tournament,
        entry.parties if entry and not board else (),
    )
    for field, named in (("entry", entry), ("board", board)):
        if named and named.tournament_id != tournament.id:
            raise Invalid(f"{named} belongs to another tournament.", field)
    item = Equipment(tournament=tournament, entry=entry, board=board).save_checked(
        kind=kind, name=name
    )
    change.audit(item, f"Added {item.title} to the equipment.")
    update_board(change, item)
    return item


@transaction.atomic
def list_boards(actor: Actor, tournament: Tournament) -> list[Equipment]:
    """Puts each of the schedule's boards on the list to be inspected."""
    lock_tournament(tournament)
    authorize(actor, Action.EDIT_ROSTER, tournament)
    return [
        add_equipment(actor, tournament, Gear.BOARD, b.name, board=b)
        for b in unlisted_boards(tournament)
    ]


@transaction.atomic
def withdraw_equipment(actor: Actor, equipment: Equipment) -> Equipment:
    change = _open(actor, equipment)
    if not equipment.withdrawn:
        change.audit(
            equipment.save_checked(withdrawn=True),
            f"Took {equipment.title} out of use.",
        )
        close_requests(change, equipment, "It was taken out of use.")
        update_board(change, equipment)
    return equipment


@transaction.atomic
def restore_equipment(actor: Actor, equipment: Equipment) -> Equipment:
    """Undoes `withdraw_equipment`. Whatever it had failed, it still fails."""
    change = _open(actor, equipment)
    if equipment.withdrawn:
        change.audit(
            equipment.save_checked(withdrawn=False),
            f"Put {equipment.title} back in use.",
        )
        update_board(change, equipment)
    return equipment


def _open(actor: Actor, equipment: Equipment) -> Change:
    change = open_item(actor, Action.EDIT_ROSTER, equipment)
    if equipment.board:
        # This can take a board out of service or put it back, which is not for its owner to do.
        return open_item(actor, Action.INSPECT, equipment)
    return change
