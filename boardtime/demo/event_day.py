"""The desk at the demo's big day, where one coach has not come, and earlier events that are closed."""

from boardtime.demo.cast import Club
from boardtime.event_day.closing import close_event
from league.rules.access import Role
from tournaments.services.attendance import check_in


def desk_and_closing(club: Club) -> None:
    director, events = club.staff(Role.DIRECTOR), club.league.tournaments
    for name in ("Winter League", "Summer Shootout"):
        close_event(director, events.get(name=name))
    event = events.get(name="Great Lakes Open")
    late = event.entries.get(name="Spin Cycles")
    for entry in event.entries.exclude(id=late.id):
        check_in(director, entry)
