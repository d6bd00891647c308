"""List scheduling: each game in turn takes the first gap that suits it."""

from bisect import insort
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from tournaments.rules.scheduling.timeline import (
    NEVER,
    Interval,
    Seat,
    Timeline,
    first_gap,
)


class Wish(NamedTuple):
    """Start no earlier than this, and on this board if no other is free sooner, or if `insist`."""

    start: int = 0
    board: int | None = None
    insist: bool = False


class Score(NamedTuple):
    """Lower is better."""

    # Games with no place, or too late for the pinned game they feed.
    missed: int
    finish: int
    long_waits: int
    # So that, other things equal, nobody starts later than they need to.
    starts: int


def place(
    line: Timeline, priority: Sequence[float], wishes: Mapping[int, Wish] | None = None
) -> list[Seat]:
    """Takes the lowest `priority` first, but never a game before its feeders."""
    seats = [(NEVER, 0)] * len(line.tasks)
    boards = [list(busy) for busy in line.boards]
    # A coach is busy for the game and the rest after it.
    coaches: defaultdict[str, list[Interval]] = defaultdict(list)

    wished: defaultdict[int | None, list[Interval]] = defaultdict(list)
    for n, wish in (wishes or {}).items():
        insort(wished[wish.board], (wish.start, wish.start + line.tasks[n].minutes))

    def is_wished_for(board: int, start: int, minutes: int) -> bool:
        return board in wished and first_gap(wished[board], start, minutes)[0] != start

    @cache
    def fed_at(feeders: frozenset[int]) -> int:
        return max(
            (seats[n][0] + line.tasks[n].minutes + line.rest for n in feeders),
            default=0,
        )

    for n in _in_order(line, priority) if boards else ():
        task, wish = line.tasks[n], (wishes or {}).get(n, Wish())
        choices = (
            [wish.board]
            if wish.insist and wish.board is not None
            else range(len(boards))
        )
        start, tried = max(task.release, wish.start, fed_at(task.feeders)), -1
        while start != tried:
            tried = start
            start, _ = first_gap(task.closed, start, task.minutes)
            for person in task.game.players:
                start, _ = first_gap(coaches[person], start, task.minutes + line.rest)
            gaps = [
                (first_gap(boards[board], start, task.minutes), board)
                for board in choices
            ]
            # Its own board, or one that no other game wishes for then, or else the one that has stood idle
            # least, which leaves the others' gaps whole.
            start, *_, board = min(
                (
                    at,
                    board != wish.board,
                    is_wished_for(board, at, task.minutes),
                    idle,
                    board,
                )
                for (at, idle), board in gaps
            )
        if start < NEVER:
            seats[n] = start, board
            insort(boards[board], (start, start + task.minutes))
            for person in task.game.players:
                insort(coaches[person], (start, start + task.minutes + line.rest))
    return seats


def _in_order(line: Timeline, priority: Sequence[float]) -> list[int]:
    ranks = list(priority)

    @cache
    def last(feeders: frozenset[int]) -> float:
        return max(ranks[n] for n in feeders)

    for n, task in enumerate(line.tasks):
        if task.feeders:
            ranks[n] = max(ranks[n], last(task.feeders))
    return sorted(range(len(ranks)), key=ranks.__getitem__)


def score(line: Timeline, seats: Sequence[Seat]) -> Score:
    starts = [start for start, _ in seats]
    ends = [
        start + task.minutes for start, task in zip(starts, line.tasks, strict=True)
    ]
    return Score(
        missed=sum(
            end > task.deadline for end, task in zip(ends, line.tasks, strict=True)
        ),
        finish=max(ends, default=0),
        long_waits=sum(
            max(0, max(ends[n] for n in run) - min(starts[n] for n in run) - fair)
            for run, fair in line.waits
        ),
        starts=sum(starts),
    )


def latest_ends(line: Timeline, deadlines: Sequence[int]) -> list[int]:
    """The critical path: when each task must end for all that it feeds to meet their deadlines."""
    ends = list(deadlines)
    passed: dict[frozenset[int], int] = {}
    for n, task in reversed(list(enumerate(line.tasks))):
        due = ends[n] - task.minutes - line.rest
        if task.feeders not in passed or due < passed[task.feeders]:
            passed[task.feeders] = due
            for feeder in task.feeders:
                ends[feeder] = min(ends[feeder], due)
    return ends


def urgency(line: Timeline) -> list[int]:
    """Lowest for the game with most still to come after it: games it feeds, and its coaches' later rounds."""
    later = [0] * len(line.tasks)
    for run in line.coaches:
        left = 0
        for n in sorted(run, key=lambda n: -line.tasks[n].game.round):
            later[n] = max(later[n], left)
            left += line.tasks[n].minutes + line.rest
    ends = latest_ends(line, [task.deadline for task in line.tasks])
    return [ends[n] - task.minutes - later[n] for n, task in enumerate(line.tasks)]
