"""Runs heavy work, such as the solver or a backup, in a process of its own.

The server then shares neither its interpreter nor its memory with the work, and scoring
gets the cores first. The child imports this file, so it must not import Django.
"""

import multiprocessing
import os
import pkgutil
import signal
import sys
import threading
from collections.abc import Callable, Sequence
from multiprocessing.connection import Connection
from time import monotonic
from typing import Any

NICENESS = 15


class NoAnswer(Exception):
    """The child could not start, crashed or ran out of time."""


def run_in_child(
    function: str,
    arguments: Sequence[object],
    *,
    seconds: float | None = None,
    on_progress: Callable[[Any], object] | None = None,
) -> Any:
    """Calls the function named as "module:name", and returns what it returns.

    It goes by name so that only the child imports it. With `on_progress`, the function
    gets one more argument: a callback whose values are passed on to `on_progress`.
    """
    # Windows has only "spawn", and forking a server that has threads is unsafe.
    context = multiprocessing.get_context("spawn")
    receiver, sender = context.Pipe(duplex=False)
    job = (sender, function, arguments, on_progress is not None)
    child = context.Process(target=_work, args=job, daemon=True)
    with receiver:
        try:
            with sender:
                child.start()
            return _answer_from(receiver, seconds, on_progress)
        except (EOFError, OSError) as error:
            raise NoAnswer from error
        finally:
            if child.pid:
                child.kill()
                child.join()


def _answer_from(
    receiver: Connection,
    seconds: float | None,
    on_progress: Callable[[Any], object] | None,
) -> Any:
    began = monotonic()
    while True:
        if seconds is not None and not receiver.poll(began + seconds - monotonic()):
            raise NoAnswer
        kind, value = receiver.recv()
        if kind == "answer":
            return value
        if on_progress:
            on_progress(value)


def _work(
    sender: Connection, function: str, arguments: Sequence[object], reports: bool
) -> None:
    # Ctrl-C reaches the child too, but it is the parent that decides when to stop.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    if sys.platform != "win32":
        os.nice(NICENESS)
    if reports:
        arguments = [*arguments, lambda value: sender.send(("progress", value))]
    answer = pkgutil.resolve_name(function)(*arguments)
    sender.send(("answer", answer))


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)
