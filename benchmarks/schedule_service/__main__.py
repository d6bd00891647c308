"""Schedules 256 teams with the services: uv run python -m benchmarks.schedule_service

It is a package because multiprocessing would run a plain script again in the solver.
"""

from benchmarks.scratch import report  # isort: skip

import os
import threading
from collections.abc import Callable, Iterator
from functools import partial
from time import perf_counter

from django.utils import timezone

from benchmarks.memory import peak_megabytes
from benchmarks.shapes import START
from games.services.results.results import submit_result
from league.models import Actor
from league.services.accounts.accounts import vouch_for
from league.services.imports import Import
from league.services.leagues import create_league
from tournaments.models import Timetable, Tournament
from tournaments.queries.scheduling.schedules import schedule_problems
from tournaments.rules.outcomes import played
from tournaments.services.draws.draws import draw_stage
from tournaments.services.entries.imports import import_entries
from tournaments.services.scheduling.boards import add_boards
from tournaments.services.scheduling.delays import run_late
from tournaments.services.scheduling.searching import start_search
from tournaments.services.scheduling.solving import SEARCH_SECONDS
from tournaments.services.scheduling.timetables import plan_schedule
from tournaments.services.tournaments import create_tournament

director = Actor(vouch_for("director@example.org", owner=True))
league = create_league(director, "Benchmark", "UTC")


def event(pools: bool = False) -> Tournament:
    tournament = create_tournament(director, league, "Open", inspection_required=False)
    teams = "\n".join(f"T{n},Coach {n}" for n in range(256))
    import_entries(director, tournament, Import(f"Team,Coach\n{teams}"))
    if pools:
        table = draw_stage(director, tournament, "round_robin", publish=True, pools=64)
        draw_stage(
            director,
            tournament,
            "single_elimination",
            True,
            from_stage=table,
            advance_per_pool=2,
        )
    else:
        draw_stage(director, tournament, "double_elimination", publish=True)
    add_boards(director, tournament, 40 if pools else 32)
    return tournament


def timed(what: str, run: Callable[[], object]) -> None:
    began = perf_counter()
    run()
    print(f"{what}: {perf_counter() - began:.1f} s")


def results(
    tournament: Tournament, more: Callable[[int], bool]
) -> Iterator[Callable[[], object]]:
    done = 0
    while more(done := done + 1) and (
        match := tournament.matches.filter(status="ready").first()
    ):
        yield partial(submit_result, director, match, played(14, 7))


print(f"Load average at the start: {os.getloadavg()[0]:.1f}")
scored = event()
for name, planned in (
    ("a double elimination", event()),
    ("64 pools and a bracket", event(pools=True)),
):
    plan = partial(plan_schedule, director, planned, START, 60, 15)
    timed(
        f"Plan, search and publish {name}",
        partial(plan, publish=True, search_seconds=SEARCH_SECONDS),
    )
    assert not schedule_problems(planned)
    assert not planned.matches.filter(board=None).exists()
print(
    f"Peak memory: {peak_megabytes():.0f} MB here, "
    f"and {peak_megabytes(children=True):.0f} MB in the solver"
)
timed(
    "Run 20 minutes late, and publish",
    partial(run_late, director, planned, 20, publish=True),
)
report("Record a result with no search", results(scored, lambda done: done <= 60))
timed("The first draft, as in the browser", partial(plan, keep_searching=True))
start_search(timezone.now())
report(
    "Record a result during a search",
    results(scored, lambda _: Timetable.of(planned).searching),
)
for thread in set(threading.enumerate()) - {threading.current_thread()}:
    thread.join()
