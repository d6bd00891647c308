"""Times draws and results for 256 teams: uv run python -m benchmarks.formats"""

from benchmarks.scratch import report  # isort: skip

from collections.abc import Callable, Iterator
from functools import partial
from random import Random

from games.services.results.results import submit_result
from league.models import Actor
from league.services.accounts.accounts import vouch_for
from league.services.imports import Import
from league.services.leagues import create_league
from tournaments.models import Match, Tournament
from tournaments.rules.outcomes import played
from tournaments.services.draws.draws import draw_stage
from tournaments.services.draws.rounds import pair_next_round
from tournaments.services.entries.imports import import_entries
from tournaments.services.tournaments import create_tournament

TEAMS = 256
director, rng = Actor(vouch_for("director@example.org", owner=True)), Random(1)
league = create_league(director, "Benchmark", "UTC")


def event() -> Tournament:
    tournament = create_tournament(director, league, "Open", inspection_required=False)
    import_entries(
        director,
        tournament,
        Import("Team,Coach\n" + "\n".join(f"T{n},Coach {n}" for n in range(TEAMS))),
    )
    return tournament


def results(tournament: Tournament) -> Iterator[Callable[[], Match]]:
    while match := tournament.matches.filter(status="ready").first():
        yield partial(submit_result, director, match, played(*rng.sample(range(50), 2)))


def swiss_rounds() -> Iterator[Callable[[], object]]:
    yield partial(draw_stage, director, tournament := event(), "swiss", publish=True)
    for _ in range(7):
        for result in results(tournament):
            result()
        yield partial(pair_next_round, director, tournament.stages.get(), publish=True)


events = [event() for _ in range(5)]
report(
    "Draw and publish a double elimination",
    (partial(draw_stage, director, e, "double_elimination", True) for e in events),
)
report("Record a result in it", results(events[0]))
report("Pair and publish a Swiss round", swiss_rounds())


def seasons() -> Iterator[Callable[[], object]]:
    rows = [f"T{n},Coach {n},D{n % 8}" for n in range(32)]
    for _ in range(5):
        season = create_tournament(director, league, "NFL", inspection_required=False)
        teams = Import("\n".join(["Team,Coach,Division", *rows]))
        import_entries(director, season, teams)
        options = {"weekly": True, "legs": 2, "games_each": 17}
        yield partial(draw_stage, director, season, "round_robin", True, **options)


report("Draw and publish a season of 32 teams and 17 games", seasons())
