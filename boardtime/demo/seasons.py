"""The demo's events with standings: a season, pools and a Swiss night."""

from datetime import timedelta
from random import Random

from boardtime.demo.cast import CAST, Club
from boardtime.demo.knockouts import last_quarter_hour, open_event, play_out, some_score
from games.services.online.arrangements import propose_time
from games.services.results.results import submit_result
from league.rules.access import Role
from tournaments.models import Stage
from tournaments.services.draws.draws import draw_stage
from tournaments.services.draws.pairings import keep_apart
from tournaments.services.draws.swiss import pair_next_round
from tournaments.services.entries.entries import add_entry, update_entry

Format = Stage.Format


def finished_season(club: Club) -> None:
    season = open_event(club, "Winter League", 8, -300, inspection_required=False)
    director = club.staff(Role.DIRECTOR)
    for n, entry in enumerate(season.entries.all()):
        update_entry(director, entry, division=("Lakes", "Rivers")[n % 2])
    weeks = draw_stage(
        director, season, Format.ROUND_ROBIN, publish=True, weekly=True, playoff_seeds=4
    )
    draw_stage(
        director,
        season,
        Format.SINGLE_ELIMINATION,
        publish=True,
        from_stage=weeks,
        third_place=True,
    )
    play_out(club, season, Random(11))


def pools_event(club: Club) -> None:
    event = open_event(
        club,
        "Lakeshore Classic",
        12,
        -1,
        venue="Bay Road Grange",
        inspection_required=False,
    )
    director = club.staff(Role.DIRECTOR)
    rng = Random(5)
    entries = list(event.entries.all())
    keep_apart(director, event, entries[2], entries[3])
    pools = draw_stage(director, event, Format.ROUND_ROBIN, publish=True, pools=3)
    draw_stage(
        director,
        event,
        Format.DOUBLE_ELIMINATION,
        publish=True,
        from_stage=pools,
        advance_per_pool=2,
        wild_cards=2,
    )
    for match in pools.matches.all()[:16]:
        submit_result(club.staff(Role.REFEREE), match, some_score(rng))
    left = pools.matches.to_play().latest("position")
    propose_time(
        club.coach(left.home),
        left,
        last_quarter_hour() + timedelta(days=3),
        venue="Bay Road Grange",
    )


def swiss_event(club: Club) -> None:
    event = open_event(
        club,
        "Thursday Swiss",
        6,
        -7,
        venue="Port Ellery Library",
        inspection_required=False,
    )
    director = club.staff(Role.DIRECTOR)
    rng = Random(2)
    add_entry(
        director,
        event,
        "Felt Marshals",
        club.person(CAST[Role.COMMISSIONER].name),
        seed=7,
    )
    stage = draw_stage(director, event, Format.SWISS, publish=True, win_points=2)
    play_out(club, event, rng)
    for _ in range(2):
        pair_next_round(director, stage, publish=True)
        play_out(club, event, rng)
