"""Searches for a better schedule in a child process.

The child imports this file, so it must not import Django.
"""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from importlib import import_module
from typing import Any

from league.processes import NoAnswer, run_in_child
from tournaments.rules.scheduling.first import first_plan
from tournaments.rules.scheduling.plan import Plan
from tournaments.rules.scheduling.problem import Problem
from tournaments.rules.scheduling.shortfall import explain

log = logging.getLogger(__name__)

SEARCH_SECONDS = 10
MOST_SEARCH_SECONDS = 30
# Time to start, build the model and explain a shortfall. After that the child is ended.
GRACE_SECONDS = 20


@dataclass(frozen=True)
class Answer:
    plan: Plan
    # Why it does not fit, then what would help.
    advice: list[str]


def solve(
    problem: Problem,
    seconds: float,
    progress: Callable[[datetime], object] = lambda _: None,
) -> Answer:
    """`progress` hears each new finishing time.

    With no seconds to search, or if the child fails, the answer is the first plan.
    """
    if seconds:
        try:
            answer: Answer = run_in_child(
                f"{__name__}:search",
                [problem, seconds],
                seconds=seconds + GRACE_SECONDS,
                on_progress=progress,
            )
        except NoAnswer:
            log.warning("The solver gave no answer, so the first schedule stands.")
        else:
            return answer
    return _answer(problem, first_plan(problem))


def search(
    problem: Problem, seconds: float, progress: Callable[[datetime], object]
) -> Answer:
    """Runs in the child."""
    reported = None

    def report(step: Any) -> None:
        nonlocal reported
        if step.finish != reported:
            reported = step.finish
            progress(step.finish)

    # Imported by name, so that only the child loads OR-Tools.
    solver = import_module("tournaments.rules.scheduling.solver")
    plan = solver.improve(
        problem, first_plan(problem), seconds=seconds, progress=report
    )
    return _answer(problem, plan)


def _answer(problem: Problem, plan: Plan) -> Answer:
    shortfall = explain(problem, plan)
    advice = [each.words for each in shortfall.reasons]
    advice += [each.words for each in shortfall.remedies]
    return Answer(plan, advice)
