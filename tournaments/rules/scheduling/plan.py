"""The answer to a problem."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from tournaments.rules.scheduling.checker import Clash, check
from tournaments.rules.scheduling.problem import Schedule
from tournaments.rules.scheduling.timeline import NEVER, Seat, Timeline


@dataclass(frozen=True)
class Plan:
    """Holds the fixed games too. Games that do not fit run on past the last closing time, and clash."""

    bookings: Schedule
    clashes: tuple[Clash, ...]
    # When the last booked game ends.
    finish: datetime
    # No schedule finishes sooner. If it equals `finish`, the day is as short as it can be.
    lower_bound: datetime

    @property
    def fits(self) -> bool:
        return not self.clashes


def plan_of(line: Timeline, bookings: Schedule, bound: int) -> Plan:
    problem = line.problem
    finish = max(
        (booking.ends_at for booking in bookings.values()), default=line.origin
    )
    soonest = max(
        [
            line.moment(min(bound, NEVER)),
            *(booking.ends_at for booking in problem.fixed.values()),
        ]
    )
    return Plan(bookings, tuple(check(problem, bookings)), finish, min(soonest, finish))


def seats_of(line: Timeline, bookings: Schedule) -> dict[int, Seat]:
    """By task, for those that have a time. The board is -1 if it is not one of the problem's."""
    boards: Sequence[str | None] = [board.key for board in line.problem.boards]
    return {
        n: (
            line.interval(booking)[0],
            boards.index(booking.board) if booking.board in boards else -1,
        )
        for n, task in enumerate(line.tasks)
        if (booking := bookings.get(task.game.key))
    }
