"""The demo's missing coach and failed board, and its closed events."""

from uuid import uuid4

from boardtime.dashboard.event_day.closing import close_event
from boardtime.demo.cast import Club
from inspections.services.station.equipment import list_boards
from inspections.services.station.inspections import inspect_figure
from league.rules.access import Role
from tournaments.services.entries.attendance import check_in


def desk_and_closing(club: Club) -> None:
    director = club.staff(Role.DIRECTOR)
    events = club.league.tournaments
    for name in ("Winter League", "Summer Shootout"):
        close_event(director, events.get(name=name))
    event = events.get(name="Great Lakes Open")
    late = event.entries.get(name="Spin Cycles")
    for entry in event.entries.exclude(id=late.id):
        check_in(director, entry)


def failed_board(club: Club) -> None:
    """Fails a board in mid-game, so that the director has games to move."""
    official = club.staff(Role.OFFICIAL)
    event = club.league.tournaments.get(name="Great Lakes Open")
    *sound, frayed = list_boards(official, event)
    for board in sound:
        inspect_figure(official, board, uuid4(), {"crossing_s": "8"}, attested=True)
    inspect_figure(
        official, frayed, uuid4(), {"crossing_s": "8"}, attested=True, faults=["wiring"]
    )
