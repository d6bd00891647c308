"""Runs the solver in a process of its own, at low priority.

The server then shares neither its interpreter lock nor its memory with it, and scoring gets the cores first.
The child runs this file, so it imports nothing of Django's.
"""

import logging
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from importlib import import_module

from tournaments.rules.scheduling.first import first_plan
from tournaments.rules.scheduling.plan import Plan
from tournaments.rules.scheduling.problem import Problem
from tournaments.rules.scheduling.shortfall import explain

log = logging.getLogger(__name__)

SEARCH_SECONDS = 10
MOST_SEARCH_SECONDS = 30
# To start, build the model and explain a shortfall. A child that takes longer is stopped.
GRACE_SECONDS = 20
NICENESS = 10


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
    """`progress` hears each new finish. With no seconds, or if the child fails, it is the first plan."""
    return (seconds and _ask_child(problem, seconds, progress)) or _answer(
        problem, first_plan(problem)
    )


def _answer(problem: Problem, plan: Plan) -> Answer:
    shortfall = explain(problem, plan)
    return Answer(
        plan,
        [r.words for r in shortfall.reasons] + [r.words for r in shortfall.remedies],
    )


def _ask_child(
    problem: Problem, seconds: float, progress: Callable[[datetime], object]
) -> Answer | None:
    command = [
        sys.executable,
        "-P",
        "-c",
        f"from {__name__} import serve_parent; serve_parent()",
    ]
    with (
        suppress(OSError, EOFError, pickle.UnpicklingError),
        subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE
        ) as child,
    ):
        assert child.stdin
        assert child.stdout
        watchdog = threading.Timer(seconds + GRACE_SECONDS, child.kill)
        watchdog.daemon = True
        watchdog.start()
        try:
            pickle.dump((problem, seconds), child.stdin)
            child.stdin.close()
            finish = None
            while not isinstance(message := pickle.load(child.stdout), Answer):
                if message != finish:
                    progress(finish := message)
            return message
        finally:
            watchdog.cancel()
            child.kill()
    log.warning("The solver gave no answer, so the first schedule stands.")
    return None


def serve_parent() -> None:
    def send(message: object) -> None:
        sys.stdout.buffer.write(pickle.dumps(message))
        sys.stdout.buffer.flush()

    if sys.platform != "win32":
        os.nice(NICENESS)
    problem, seconds = pickle.load(sys.stdin.buffer)
    # By name, so that only the child loads OR-Tools.
    improve = import_module("tournaments.rules.scheduling.solver").improve
    plan = improve(
        problem,
        first_plan(problem),
        seconds=seconds,
        progress=lambda step: send(step.finish),
    )
    send(_answer(problem, plan))
