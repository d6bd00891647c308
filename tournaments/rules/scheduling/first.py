"""A good schedule at once."""

from random import Random

from tournaments.rules.scheduling.bound import lower_bound
from tournaments.rules.scheduling.placing import place, score, urgency
from tournaments.rules.scheduling.plan import Plan, plan_of
from tournaments.rules.scheduling.problem import Problem
from tournaments.rules.scheduling.timeline import Timeline

MOST_RESTARTS = 200
# Games times boards times restarts. It keeps a large event to about a second without reading a clock.
EFFORT = 150_000


def first_plan(
    problem: Problem, *, seed: int = 0, restarts: int = MOST_RESTARTS
) -> Plan:
    """The best of the draw's order, the critical path's, and seeded variations on them.

    The same problem and seed give the same plan. Check `fits`, and if not, ask `shortfall.explain`.
    """
    line, random = Timeline(problem), Random(seed)
    bound, urgent = lower_bound(line), urgency(line)
    orders = (urgent, range(len(line.tasks)), [task.game.round for task in line.tasks])
    best, seats = min(
        (score(line, seats), seats)
        for seats in (place(line, order) for order in orders)
    )
    for turn in range(
        min(restarts, EFFORT // (1 + len(line.tasks) * len(line.boards)))
    ):
        if (best.missed, best.finish) == (0, bound):
            break
        # Alternately start afresh, and shake the best so far.
        base = [start for start, _ in seats] if turn % 2 else urgent
        noise = random.uniform(0.1, 3)
        shaken = [
            at + noise * task.minutes * random.random()
            for at, task in zip(base, line.tasks, strict=True)
        ]
        tried = place(line, shaken)
        best, seats = min((best, seats), (score(line, tried), tried))
    return plan_of(line, line.bookings(seats), bound)
