"""The problem in whole minutes. Fixed games become limits on the movable ones."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cache
from graphlib import TopologicalSorter
from itertools import pairwise
from operator import itemgetter

from tournaments.rules.scheduling.problem import (
    MINUTE,
    Booking,
    Game,
    Problem,
    Span,
    merged,
)

# A game that starts this late waits for something that is out until further notice.
NEVER = 10**8

Interval = tuple[int, int]
# A task's start and the index of its board.
Seat = tuple[int, int]


@dataclass(frozen=True)
class Task:
    """A movable game, with the limits on when it can be played."""

    game: Game
    minutes: int
    # Indexes of earlier tasks. Whole rounds share one set, so work on it is done once.
    feeders: frozenset[int]
    # The earliest that it can start, after the fixed games that feed it.
    release: int
    # When it must end, to feed a pinned game.
    deadline: int
    # When the hall is shut or one of its players cannot play.
    closed: list[Interval]


def first_gap(busy: Sequence[Interval], start: int, minutes: int) -> tuple[int, int]:
    """When `minutes` first fit from `start` on, and the idle time before that."""
    n = bisect_right(busy, start, key=itemgetter(1))
    while n < len(busy) and busy[n][0] < start + minutes:
        start = busy[n][1]
        n += 1
    return start, start - busy[n - 1][1] if n else start


class Timeline:
    """The last playing hours never close here, so that a plan can overrun them."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.rest = problem.rest_minutes
        # Minute 0: the start, rounded up to a whole minute.
        self.origin = (problem.starts_at + MINUTE - MINUTE.resolution).replace(
            second=0, microsecond=0
        )
        hours = problem.open_hours()
        breaks = [
            Span(before.ends_at, after.starts_at) for before, after in pairwise(hours)
        ]
        opening = [(-NEVER, self.interval(span, inward=True)[0]) for span in hours[:1]]
        self.closed = merged([*opening, *map(self.interval, breaks)])
        fixed = problem.fixed.values()
        # When each board is out, or taken by a fixed game.
        self.boards = []
        for board in problem.boards:
            taken = [booking for booking in fixed if booking.board == board.key]
            self.boards.append(merged(map(self.interval, [*board.out, *taken])))
        self.tasks = self._tasks()
        playing = defaultdict(list)
        for n, task in enumerate(self.tasks):
            for person in sorted(task.game.players):
                playing[person].append(n)
        # Each coach's tasks. A team and its coach have the same ones, which count once.
        self.coaches = list(
            dict.fromkeys(tuple(tasks) for tasks in playing.values() if len(tasks) > 1)
        )
        self.waits = self._waits()

    def interval(self, span: Span, inward: bool = False) -> Interval:
        """Rounded outward, or with `inward` to the whole minutes inside it."""
        start = span.starts_at - self.origin
        end = span.ends_at - self.origin
        if inward:
            return _minutes_rounded_up(start), end // MINUTE
        return start // MINUTE, _minutes_rounded_up(end)

    def moment(self, minute: int) -> datetime:
        return self.origin + minute * MINUTE

    def bookings(self, seats: Sequence[Seat]) -> dict[str, Booking]:
        boards = self.problem.boards
        return self.problem.fixed | {
            task.game.key: Booking(
                self.moment(start), self.moment(start + task.minutes), boards[board].key
            )
            for task, (start, board) in zip(self.tasks, seats, strict=True)
            if start < NEVER
        }

    def _tasks(self) -> list[Task]:
        problem = self.problem
        rest = self.rest
        busy: defaultdict[str, list[Interval]] = defaultdict(list)
        for person, away in problem.unavailable.items():
            busy[person] += map(self.interval, away)
        rested: dict[str, int] = {}
        due: dict[str, int] = {}
        for game in problem.games:
            if game.fixed:
                start, end = self.interval(game.fixed)
                rested[game.key] = end + rest
                for person in game.players:
                    busy[person].append((start - rest, end + rest))
                for person in game.fixed.officials:
                    busy[person].append((start, end))
                for feeder in game.fed_by if game.to_play else ():
                    due[feeder] = min(start - rest, due.get(feeder, NEVER))
        games = _feeders_first([game for game in problem.games if game.movable])
        index = {game.key: n for n, game in enumerate(games)}

        @cache
        def feeding(keys: frozenset[str]) -> tuple[frozenset[int], int]:
            release = max([0, *(rested.get(key, 0) for key in keys)])
            return frozenset(index[key] for key in keys if key in index), release

        return [
            Task(
                game,
                game.minutes,
                *feeding(game.fed_by),
                deadline=due.get(game.key, NEVER),
                closed=merged(
                    [
                        *self.closed,
                        *(away for person in game.players for away in busy[person]),
                    ]
                ),
            )
            for game in games
        ]

    def _waits(self) -> list[tuple[tuple[int, ...], int]]:
        """Runs of one coach's tasks, each with the most it takes with no long wait.

        A run is a known coach's games, or a knockout game and the next. Sitting out one
        game is not a long wait.
        """
        steps = [
            (f, n)
            for n, task in enumerate(self.tasks)
            if len(task.feeders) <= 2
            for f in task.feeders
        ]
        runs = {
            run: [self.tasks[n].minutes for n in run] for run in (*self.coaches, *steps)
        }
        return [
            (run, sum(lengths) + max(lengths) + self.rest * len(run))
            for run, lengths in runs.items()
        ]


def _minutes_rounded_up(length: timedelta) -> int:
    return -(-length // MINUTE)


def _feeders_first(games: Sequence[Game]) -> list[Game]:
    """Otherwise in the order given. A cycle raises `graphlib.CycleError`."""
    by_key = {game.key: game for game in games}
    graph = {game.key: [key for key in game.fed_by if key in by_key] for game in games}
    position = {key: (n, 0) for n, key in enumerate(by_key)}
    for key in TopologicalSorter(graph).static_order():
        last, depth = max((position[feeder] for feeder in graph[key]), default=(0, -1))
        position[key] = max(position[key], (last, depth + 1))
    return sorted(games, key=lambda game: position[game.key])
