"""The answer to a problem."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from tournaments.rules.scheduling.checker import Clash, check
from tournaments.rules.scheduling.problem import Schedule
from tournaments.rules.scheduling.timeline import NEVER, Seat, Timeline


@dataclass(frozen=True)
class Plan:
    """Holds the fixed games too. Games that do not fit run past closing time."""

    bookings: Schedule
    clashes: tuple[Clash, ...]
    # When the last booked game ends.
    finish: datetime
    # No schedule finishes sooner. If it equals `finish`, this one is the shortest.
    lower_bound: datetime

    @property
    def fits(self) -> bool:
        return not self.clashes


def plan_of(timeline: Timeline, bookings: Schedule, bound: int) -> Plan:
    problem = timeline.problem
    finish = max(
        (booking.ends_at for booking in bookings.values()), default=timeline.origin
    )
    soonest = max(
        [
            timeline.moment(min(bound, NEVER)),
            *(booking.ends_at for booking in problem.fixed.values()),
        ]
    )
    return Plan(bookings, tuple(check(problem, bookings)), finish, min(soonest, finish))


def seats_of(timeline: Timeline, bookings: Schedule) -> dict[int, Seat]:
    """By task, for those with a time. The board is -1 if the problem lacks it."""
    boards: Sequence[str | None] = [board.key for board in timeline.problem.boards]
    return {
        n: (
            timeline.interval(booking)[0],
            boards.index(booking.board) if booking.board in boards else -1,
        )
        for n, task in enumerate(timeline.tasks)
        if (booking := bookings.get(task.game.key))
    }
