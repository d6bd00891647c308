"""Starts Django on a throwaway database. Import it before anything of Boardtime's."""

import os
import statistics
import tempfile
import time
from collections.abc import Callable, Iterable
from importlib import import_module

import django
from django.core.management import call_command

folder = tempfile.TemporaryDirectory()
os.environ.update(
    BOARDTIME_DATA_DIR=folder.name, DJANGO_SETTINGS_MODULE="boardtime.settings"
)
for name in ("DATABASE_URL", "REDIS_URL", "EMAIL_URL"):
    os.environ.pop(name, None)
django.setup()
call_command("migrate", verbosity=0)
import_module("boardtime.asgi")  # The process is then set up as a server's is.


def report(what: str, runs: Iterable[Callable[[], object]]) -> None:
    """Times each run. Whatever the iterable does between them is not counted."""
    taken = []
    for run in runs:
        start = time.perf_counter()
        run()
        taken.append(1000 * (time.perf_counter() - start))
    median, most = (
        statistics.median(taken),
        statistics.quantiles(taken, n=20, method="inclusive")[-1],
    )
    print(
        f"{what}: median {median:.0f} ms, 95% {most:.0f} ms, worst {max(taken):.0f} "
        f"ms, of {len(taken)}"
    )
