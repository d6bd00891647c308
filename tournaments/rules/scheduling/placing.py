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
    """A game's earliest start and its board, which it waits for if it `insist`s."""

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
    timeline: Timeline,
    priority: Sequence[float],
    wishes: Mapping[int, Wish] | None = None,
) -> list[Seat]:
    """Takes the lowest `priority` first, but never a game before its feeders."""
    wishes = wishes or {}
    seats = [(NEVER, 0)] * len(timeline.tasks)
    boards = [list(busy) for busy in timeline.boards]
    if not boards:
        return seats
    # A coach is busy for the game and the rest after it.
    coaches: defaultdict[str, list[Interval]] = defaultdict(list)

    wished: defaultdict[int | None, list[Interval]] = defaultdict(list)
    for n, wish in wishes.items():
        insort(wished[wish.board], (wish.start, wish.start + timeline.tasks[n].minutes))

    def is_wished_for(board: int, start: int, minutes: int) -> bool:
        return board in wished and first_gap(wished[board], start, minutes)[0] != start

    @cache
    def fed_at(feeders: frozenset[int]) -> int:
        return max(
            (seats[n][0] + timeline.tasks[n].minutes + timeline.rest for n in feeders),
            default=0,
        )

    for n in _in_order(timeline, priority):
        task = timeline.tasks[n]
        wish = wishes.get(n, Wish())
        choices: Sequence[int] = range(len(boards))
        if wish.insist and wish.board is not None:
            choices = [wish.board]
        start = max(task.release, wish.start, fed_at(task.feeders))
        # Each constraint may push the start later, so go round until none does.
        tried = -1
        while start != tried:
            tried = start
            start, _ = first_gap(task.closed, start, task.minutes)
            for person in task.game.players:
                start, _ = first_gap(
                    coaches[person], start, task.minutes + timeline.rest
                )
            # Of the boards free soonest: its own, or one that no other game wishes for
            # then, or else the least idle, which leaves the others' gaps whole.
            options = []
            for board in choices:
                free_at, idle = first_gap(boards[board], start, task.minutes)
                wanted = is_wished_for(board, free_at, task.minutes)
                options.append((free_at, board != wish.board, wanted, idle, board))
            start, *_, board = min(options)
        if start < NEVER:
            seats[n] = start, board
            insort(boards[board], (start, start + task.minutes))
            for person in task.game.players:
                insort(coaches[person], (start, start + task.minutes + timeline.rest))
    return seats


def _in_order(timeline: Timeline, priority: Sequence[float]) -> list[int]:
    ranks = list(priority)

    @cache
    def last(feeders: frozenset[int]) -> float:
        return max(ranks[n] for n in feeders)

    for n, task in enumerate(timeline.tasks):
        if task.feeders:
            ranks[n] = max(ranks[n], last(task.feeders))
    return sorted(range(len(ranks)), key=ranks.__getitem__)


def score(timeline: Timeline, seats: Sequence[Seat]) -> Score:
    starts = [start for start, _ in seats]
    ends = [
        start + task.minutes for start, task in zip(starts, timeline.tasks, strict=True)
    ]
    return Score(
        missed=sum(
            end > task.deadline for end, task in zip(ends, timeline.tasks, strict=True)
        ),
        finish=max(ends, default=0),
        long_waits=sum(
            max(0, max(ends[n] for n in run) - min(starts[n] for n in run) - fair)
            for run, fair in timeline.waits
        ),
        starts=sum(starts),
    )


def latest_ends(timeline: Timeline, deadlines: Sequence[int]) -> list[int]:
    """When each task must end, for all that it feeds to meet their deadlines."""
    ends = list(deadlines)
    passed: dict[frozenset[int], int] = {}
    for n, task in reversed(list(enumerate(timeline.tasks))):
        due = ends[n] - task.minutes - timeline.rest
        if task.feeders not in passed or due < passed[task.feeders]:
            passed[task.feeders] = due
            for feeder in task.feeders:
                ends[feeder] = min(ends[feeder], due)
    return ends


def urgency(timeline: Timeline) -> list[int]:
    """Lowest for the game with most after it: games it feeds, and later rounds."""
    later = [0] * len(timeline.tasks)
    for run in timeline.coaches:
        left = 0
        for n in sorted(run, key=lambda n: -timeline.tasks[n].game.round):
            later[n] = max(later[n], left)
            left += timeline.tasks[n].minutes + timeline.rest
    ends = latest_ends(timeline, [task.deadline for task in timeline.tasks])
    return [ends[n] - task.minutes - later[n] for n, task in enumerate(timeline.tasks)]
