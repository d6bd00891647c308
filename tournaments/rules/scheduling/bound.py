"""A minute before which no schedule of the movable games can finish."""

from collections.abc import Sequence
from functools import cache
from itertools import groupby

from tournaments.rules.scheduling.placing import latest_ends
from tournaments.rules.scheduling.timeline import NEVER, Timeline, first_gap


def lower_bound(line: Timeline) -> int:
    """The longest chain of games, the load on the boards or the load on one coach, whichever ends last."""
    heads = earliest_starts(line)
    tails = [-end for end in latest_ends(line, [0] * len(line.tasks))]
    bounds = [
        head + task.minutes + tail
        for head, task, tail in zip(heads, line.tasks, tails, strict=True)
    ]
    boards = sum(first_gap(busy, 0, 1)[0] < NEVER for busy in line.boards)
    loads = [
        (range(len(heads)), max(boards, 1), 0),
        *((run, 1, line.rest) for run in line.coaches),
    ]
    for tasks, at_once, rest in loads:
        # Games that start no sooner than `head`, and have `tail` to follow, must all fit in between.
        for tail in {tails[n] for n in tasks}:
            chosen = sorted(
                (n for n in tasks if tails[n] >= tail), key=lambda n: -heads[n]
            )
            lengths: list[int] = []
            for head, group in groupby(chosen, heads.__getitem__):
                lengths += [line.tasks[n].minutes for n in group]
                bounds.append(_all_played(line, head, lengths, at_once, rest) + tail)
    return max(bounds, default=0)


def earliest_starts(line: Timeline) -> list[int]:
    """As if there were a board for every game."""
    heads: list[int] = []

    @cache
    def fed_at(feeders: frozenset[int]) -> int:
        return max(
            (heads[n] + line.tasks[n].minutes + line.rest for n in feeders), default=0
        )

    for task in line.tasks:
        heads.append(
            first_gap(
                task.closed, max(task.release, fed_at(task.feeders)), task.minutes
            )[0]
        )
    return heads


def _all_played(
    line: Timeline, start: int, lengths: Sequence[int], at_once: int, rest: int
) -> int:
    shortest, free = min(lengths), start
    for _ in range(0, len(lengths), at_once):
        free = first_gap(line.closed, free, shortest)[0] + shortest + rest
    return max(free, start + (sum(lengths) + rest * len(lengths)) // at_once) - rest
