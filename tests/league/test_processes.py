import os
import select
import subprocess
import sys

import pytest

from league.processes import NICENESS, NoAnswer, run_in_child

LOWEST = 19


def test_the_child_answers_at_low_priority():
    assert run_in_child("os:nice", [0]) == min(os.nice(0) + NICENESS, LOWEST)


@pytest.mark.parametrize(
    ("function", "argument", "seconds"), [("os:_exit", 3, None), ("time:sleep", 60, 0)]
)
def test_a_child_that_dies_or_runs_out_of_time_gives_no_answer(
    function, argument, seconds
):
    with pytest.raises(NoAnswer):
        run_in_child(function, [argument], seconds=seconds)


def test_the_child_ends_with_its_parent():
    work = "import time; print('working', flush=True); time.sleep(60)"
    code = f"from league.processes import *; run_in_child('builtins:exec', [{work!r}])"
    command = [sys.executable, "-c", code]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as parent:
        assert parent.stdout.readline() == b"working\n"
        parent.kill()
        # The child shares this pipe, so it closes only when both have ended.
        assert select.select([parent.stdout], [], [], 30)[0]


# Hands one job to the kind of pool that `celery worker` would start.
IN_A_WORKER = """
from celery.concurrency import get_implementation
from boardtime.celery import app
from league.processes import run_in_child

pool = get_implementation(app.conf.worker_pool)(1, app=app)
pool.start()
pool.apply_async(run_in_child, ["math:sqrt", [9]], callback=print).wait(30)
"""


def test_a_celery_worker_can_start_a_child():
    assert subprocess.check_output([sys.executable, "-c", IN_A_WORKER]) == b"3.0\n"
