from inspections.models import Equipment
from inspections.queries.station.equipment import unlisted_boards
from inspections.rules.catalogue import Gear
from inspections.services.station.items import update_board
from inspections.services.waivers.petitions import close_requests
from league.errors import Invalid
from league.models import Actor
from league.rules.access import Action
from league.rules.phrases import say
from league.services.changes import Change, changing
from tournaments.models import Board, Entry, Tournament


def add_equipment(
    actor: Actor,
    tournament: Tournament,
    kind: str,
    name: str,
    entry: Entry | None = None,
    board: Board | None = None,
) -> Equipment:
    """A coach may add their own team's, but only an official ties it to a board."""
    action = Action.EDIT_ROSTER
    owners = entry.parties if entry and not board else ()
    with changing(actor, action, tournament, owners) as (change, tournament):
        for field, named in (("entry", entry), ("board", board)):
            if named and named.tournament_id != tournament.id:
                raise Invalid(f"{named} belongs to another tournament.", field)
        item = Equipment(tournament=tournament, entry=entry, board=board)
        return _add(change, item, kind, name)


def list_boards(actor: Actor, tournament: Tournament) -> list[Equipment]:
    """Puts each of the schedule's boards on the list to be inspected."""
    with changing(actor, Action.EDIT_ROSTER, tournament) as (change, tournament):
        listed = []
        for board in unlisted_boards(tournament):
            item = Equipment(tournament=tournament, board=board)
            listed.append(_add(change, item, Gear.BOARD, board.name))
        return listed


def _add(change: Change, item: Equipment, kind: str, name: str) -> Equipment:
    item.save_checked(kind=kind, name=name)
    change.audit(item, say("equipment.added", item=item))
    update_board(change, item)
    return item


def withdraw_equipment(actor: Actor, equipment: Equipment) -> Equipment:
    with changing(actor, Action.EDIT_ROSTER, equipment) as (change, equipment):
        change = _require_for_board(change, equipment)
        if not equipment.withdrawn:
            equipment.save_checked(withdrawn=True)
            change.audit(equipment, say("equipment.withdrawn", item=equipment))
            close_requests(change, equipment, "It was taken out of use.")
            update_board(change, equipment)
        return equipment


def restore_equipment(actor: Actor, equipment: Equipment) -> Equipment:
    """Undoes `withdraw_equipment`. Whatever it had failed, it still fails."""
    with changing(actor, Action.EDIT_ROSTER, equipment) as (change, equipment):
        change = _require_for_board(change, equipment)
        if equipment.withdrawn:
            equipment.save_checked(withdrawn=False)
            change.audit(equipment, say("equipment.restored", item=equipment))
            update_board(change, equipment)
        return equipment


def _require_for_board(change: Change, equipment: Equipment) -> Change:
    """Only an official takes a board out of service or puts it back."""
    if equipment.board_id:
        return change.require(Action.INSPECT, equipment.parties)
    return change
