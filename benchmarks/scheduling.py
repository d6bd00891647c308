"""How short the schedules are: `uv run python -m benchmarks.scheduling [seconds]`.

Plain greedy gives each game the first gap that suits it, as drawn or round by round,
whichever ends sooner.
"""

import sys
from time import perf_counter

from benchmarks.memory import peak_megabytes
from benchmarks.shapes import START, shapes
from tournaments.rules.scheduling.first import first_plan
from tournaments.rules.scheduling.placing import place, score
from tournaments.rules.scheduling.plan import Plan
from tournaments.rules.scheduling.problem import MINUTE, Problem
from tournaments.rules.scheduling.solver import improve
from tournaments.rules.scheduling.timeline import Timeline


def length(plan: Plan) -> int:
    return (plan.finish - START) // MINUTE


def row(name: str, problem: Problem, seconds: float) -> list[object]:
    line = Timeline(problem)
    orders = (range(len(line.tasks)), [task.game.round for task in line.tasks])
    greedy = min(score(line, place(line, order)).finish for order in orders)
    began = perf_counter()
    first = first_plan(problem)
    quick = perf_counter() - began
    plan = improve(problem, first, seconds=seconds)
    took = perf_counter() - began
    assert plan.fits, plan.clashes
    bound, best = (plan.lower_bound - START) // MINUTE, length(plan)
    sizes = [
        name,
        len(problem.games),
        len(problem.boards),
        bound,
        greedy,
        length(first),
        best,
    ]
    return [
        *sizes,
        f"{best / bound - 1:.1%}",
        f"{1 - best / greedy:.1%}",
        f"{quick:.1f}",
        f"{took:.1f}",
    ]


def main(seconds: float = 10) -> None:
    headings = (
        "Event|Games|Boards|Lower bound|Greedy|First|Improved|"
        "Over bound|Under greedy|First, s|In all, s"
    )
    print("Finish times are minutes from the start.\n")
    print("|", headings.replace("|", " | "), "|\n|---|" + "--:|" * headings.count("|"))
    for name, problem in shapes().items():
        print("|", " | ".join(map(str, row(name, problem, seconds))), "|", flush=True)
    print(f"\nPeak memory, the 256-entrant event included: {peak_megabytes():.0f} MB.")


if __name__ == "__main__":
    main(*map(float, sys.argv[1:]))
