"""A good schedule at once."""

from random import Random

from tournaments.rules.scheduling.bound import lower_bound
from tournaments.rules.scheduling.placing import place, score, urgency
from tournaments.rules.scheduling.plan import Plan, plan_of
from tournaments.rules.scheduling.problem import Problem
from tournaments.rules.scheduling.timeline import Timeline

MOST_RESTARTS = 200
# The most games times boards times restarts. It keeps a large event to about a second
# without reading a clock.
EFFORT = 150_000


def first_plan(
    problem: Problem, *, seed: int = 0, restarts: int = MOST_RESTARTS
) -> Plan:
    """The best of the draw's order, the critical path's, and seeded variations on them.

    The same problem and seed give the same plan. If it does not fit,
    `shortfall.explain` says why.
    """
    timeline = Timeline(problem)
    random = Random(seed)
    bound = lower_bound(timeline)
    urgent = urgency(timeline)
    orders = (
        urgent,
        range(len(timeline.tasks)),
        [task.game.round for task in timeline.tasks],
    )
    placings = [place(timeline, order) for order in orders]
    best, seats = min((score(timeline, placing), placing) for placing in placings)
    affordable = EFFORT // (1 + len(timeline.tasks) * len(timeline.boards))
    for turn in range(min(restarts, affordable)):
        if (best.missed, best.finish) == (0, bound):
            break
        # Alternately start afresh, and shake the best so far.
        base = [start for start, _ in seats] if turn % 2 else urgent
        noise = random.uniform(0.1, 3)
        shaken = [
            at + noise * task.minutes * random.random()
            for at, task in zip(base, timeline.tasks, strict=True)
        ]
        tried = place(timeline, shaken)
        best, seats = min((best, seats), (score(timeline, tried), tried))
    return plan_of(timeline, timeline.bookings(seats), bound)
