"""A minute before which no schedule of the movable games can finish."""

from collections.abc import Sequence
from functools import cache
from itertools import groupby

from tournaments.rules.scheduling.placing import latest_ends
from tournaments.rules.scheduling.timeline import NEVER, Timeline, first_gap


def lower_bound(timeline: Timeline) -> int:
    """The longest of: a chain of games, the boards' load and one coach's load."""
    heads = earliest_starts(timeline)
    tails = [-end for end in latest_ends(timeline, [0] * len(timeline.tasks))]
    bounds = [
        head + task.minutes + tail
        for head, task, tail in zip(heads, timeline.tasks, tails, strict=True)
    ]
    boards = sum(first_gap(busy, 0, 1)[0] < NEVER for busy in timeline.boards)
    loads = [
        (range(len(heads)), max(boards, 1), 0),
        *((run, 1, timeline.rest) for run in timeline.coaches),
    ]
    for tasks, at_once, rest in loads:
        # Games that start no sooner than `head`, and have `tail` to follow, must all
        # fit in between.
        for tail in {tails[n] for n in tasks}:
            chosen = sorted(
                (n for n in tasks if tails[n] >= tail), key=lambda n: -heads[n]
            )
            lengths: list[int] = []
            for head, group in groupby(chosen, heads.__getitem__):
                lengths += [timeline.tasks[n].minutes for n in group]
                bounds.append(
                    _all_played(timeline, head, lengths, at_once, rest) + tail
                )
    return max(bounds, default=0)


def earliest_starts(timeline: Timeline) -> list[int]:
    """As if there were a board for every game."""
    heads: list[int] = []

    @cache
    def fed_at(feeders: frozenset[int]) -> int:
        return max(
            (heads[n] + timeline.tasks[n].minutes + timeline.rest for n in feeders),
            default=0,
        )

    for task in timeline.tasks:
        heads.append(
            first_gap(
                task.closed, max(task.release, fed_at(task.feeders)), task.minutes
            )[0]
        )
    return heads


def _all_played(
    timeline: Timeline, start: int, lengths: Sequence[int], at_once: int, rest: int
) -> int:
    shortest, free = min(lengths), start
    for _ in range(0, len(lengths), at_once):
        free = first_gap(timeline.closed, free, shortest)[0] + shortest + rest
    return max(free, start + (sum(lengths) + rest * len(lengths)) // at_once) - rest
