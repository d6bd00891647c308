"""A league's pages at 100 seasons: uv run python -m benchmarks.statistics_pages

Each season is a round robin of the same eight teams, with a typed box score for every
game. The last is still being played. The reader is signed in, since a visitor would
get a stored copy of the page.
"""

from benchmarks import scratch  # isort: skip

from datetime import date
from functools import partial
from random import Random

from django.core.cache import caches
from django.test import Client
from django.urls import reverse

from boardtime.demo.knockouts import some_score
from boardtime.demo.looks import POSITIONS, box_lines
from games.services.results.results import submit_result
from games.services.results.write_ups import type_box_score
from inspections.models import Figure
from inspections.services.rosters.imports import import_rosters
from league.models import Actor
from league.services.accounts.accounts import vouch_for
from league.services.imports import Import
from league.services.leagues import create_league
from tournaments.services.draws.draws import draw_stage
from tournaments.services.entries.imports import import_entries
from tournaments.services.tournaments import create_tournament

SEASONS = 100
TEAMS = [f"Team {letter}" for letter in "ABCDEFGH"]
rng = Random(1)
account = vouch_for("director@example.org", owner=True)
director = Actor(account)
league = create_league(director, "Benchmark", "UTC")


def new_season(year):
    season = create_tournament(
        director,
        league,
        f"{year} season",
        inspection_required=False,
        starts_on=date(year, 1, 1),
    )
    teams = [f"{team},Coach of {team}" for team in TEAMS]
    import_entries(director, season, Import("\n".join(["Team,Coach", *teams])))
    # A team gets new players every five years.
    players = [
        f"{team},{number},{team} {position} {year // 5},{position}"
        for team in TEAMS
        for number, position in POSITIONS.items()
    ]
    rosters = "\n".join(["Team,Number,Name,Position", *players])
    import_rosters(director, season, Import(rosters))
    return season, draw_stage(director, season, "round_robin", publish=True)


def play(match):
    match = submit_result(director, match, some_score(rng))
    type_box_score(director, match, box_lines(match, rng))


for year in range(2026 - SEASONS, 2025):
    season, stage = new_season(year)
    for match in stage.matches.all():
        play(match)
season, stage = new_season(2025)
to_play = list(stage.matches.all())
play(to_play.pop())

entry = season.entries.earliest("name")
player = Figure.objects.filter(entry=entry).earliest("sequence").team_figure_id
all_time = reverse("league_leaders", args=[league.id])
PAGES = {
    "The league's home": league.get_absolute_url(),
    "A season's leaders": reverse("leaders", args=[season.id]),
    "All-time leaders": all_time,
    "All-time rushing": f"{all_time}?table=rushing",
    "The all-time table": f"{all_time}?table=teams",
    "The record book": reverse("record_book", args=[league.id]),
    "Champions": reverse("champions", args=[league.id]),
    "A team": entry.get_absolute_url(),
    "A player": reverse("player", args=[entry.id, player]),
}
browser = Client(HTTP_HOST="localhost")
browser.force_login(account)


def read(address):
    assert browser.get(address).status_code == 200


def after_each(change, address, times):
    for _ in range(times):
        change()
        yield partial(read, address)


def correct_a_box_score():
    match = stage.matches.filter(status="final").first()
    type_box_score(director, match, box_lines(match, rng))


for match in to_play[:13]:
    play(match)
for name, address in PAGES.items():
    read(address)
    scratch.report(
        f"{name}, after a change", after_each(correct_a_box_score, address, 20)
    )
for name, address in PAGES.items():
    scratch.report(
        f"{name}, after a restart", after_each(caches["pages"].clear, address, 2)
    )
