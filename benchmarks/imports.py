"""Times and measures an import of results: uv run python -m benchmarks.imports"""

from benchmarks import scratch  # noqa: F401  # isort: skip

import time
import tracemalloc
from collections.abc import Callable
from datetime import date, timedelta
from functools import partial
from random import Random

from games.services.results.imports import import_results
from league.models import Actor
from league.services.accounts.accounts import vouch_for
from league.services.imports import Import, Lookalikes
from league.services.leagues import create_league
from tournaments.models import Stage
from tournaments.services.draws.draws import draw_stage
from tournaments.services.entries.imports import import_entries
from tournaments.services.tournaments import create_tournament

TEAMS = [f"Team {number}" for number in range(64)]
director = Actor(vouch_for("director@example.org", owner=True))
league = create_league(director, "Benchmark", "UTC")


def open_play() -> Stage:
    tournament = create_tournament(
        director, league, "Season", inspection_required=False
    )
    import_entries(
        director,
        tournament,
        Import("Team,Coach\n" + "\n".join(f"{t},Coach of {t}" for t in TEAMS)),
    )
    return draw_stage(director, tournament, "open", publish=True)


def spreadsheet(rows: int, home_score: int) -> Import:
    rng, first = Random(1), date(1990, 1, 1)
    lines = (
        f"{first + timedelta(n)},{','.join(rng.sample(TEAMS, 2))},{home_score},7"
        for n in range(rows)
    )
    text = "Date,Home,Visitor,Home score,Visitor score\n" + "\n".join(lines)
    return Import(text, lookalikes=Lookalikes.CORRECT)


def seconds(run: Callable[[], object]) -> str:
    start = time.perf_counter()
    run()
    return f"{time.perf_counter() - start:.2f} s"


for rows in (500, 1_000, 5_000, 10_000):
    load = partial(import_results, director, open_play())
    new, again, changed = (
        seconds(partial(load, spreadsheet(rows, score))) for score in (21, 21, 28)
    )
    stage = open_play()
    tracemalloc.start()
    import_results(director, stage, spreadsheet(rows, 21))
    peak = tracemalloc.get_traced_memory()[1] / 2**20
    tracemalloc.stop()
    print(
        f"{rows} results: new {new}, again {again}, all changed {changed}, "
        f"peak {peak:.0f} MB"
    )
