"""The demo's events with standings: a season, pools and a Swiss night."""

from datetime import timedelta
from random import Random

from django.utils import timezone

from boardtime.demo.cast import CAST, Club
from boardtime.demo.knockouts import last_quarter_hour, open_event, play_out, some_score
from boardtime.demo.looks import bring_rosters, dress_teams, type_box_scores
from games.services.online.arrangements import propose_time
from games.services.results.results import submit_result
from games.services.results.write_ups import write_recap
from league.rules.access import Role
from tournaments.models import Stage, Tournament
from tournaments.services.announcements import announce
from tournaments.services.draws.draws import draw_stage
from tournaments.services.draws.pairings import keep_apart
from tournaments.services.draws.rounds import pair_next_round
from tournaments.services.entries.entries import add_entry, update_entry

Format = Stage.Format


def _season(club: Club, name: str, days_from_now: int) -> tuple[Tournament, Stage]:
    season = open_event(club, name, 8, days_from_now, inspection_required=False)
    director = club.staff(Role.DIRECTOR)
    for n, entry in enumerate(season.entries.all()):
        update_entry(director, entry, division=("Lakes", "Rivers")[n % 2])
    weeks = draw_stage(
        director, season, Format.ROUND_ROBIN, publish=True, weekly=True, playoff_seeds=4
    )
    return season, weeks


def finished_seasons(club: Club) -> None:
    """Three years of history, the last of which is the Winter League."""
    year = timezone.localdate().year
    names = (f"{year - 3} Season", f"{year - 2} Season", "Winter League")
    for number, name in enumerate(names):
        season, weeks = _season(club, name, -365 * (3 - number))
        if number == 0:
            dress_teams(club, season)
        else:
            bring_rosters(club, season)
        draw_stage(
            club.staff(Role.DIRECTOR),
            season,
            Format.SINGLE_ELIMINATION,
            publish=True,
            from_stage=weeks,
            third_place=season.name == names[-1],
        )
        rng = Random(9 + number)
        play_out(club, season, rng)
        type_box_scores(club, season, rng)


def running_season(club: Club) -> None:
    season, weeks = _season(club, "Thursday Night League", -30)
    director, rng = club.staff(Role.DIRECTOR), Random(3)
    bring_rosters(club, season)
    for match in weeks.matches.filter(round__lte=4):
        last = submit_result(club.staff(Role.REFEREE), match, some_score(rng))
    type_box_scores(club, season, rng)
    write_recap(
        director,
        last,
        f"{last.home} and {last.visitor} needed every tick of the clock. The board was "
        "running fast all night, and both coaches went to the sweep early and often.",
    )
    announce(
        club.commissioner,
        club.league,
        "With three weeks to go, both divisions are still open. The top four make the "
        "playoffs. Bring a folding chair, since we expect a full hall.",
        title="The playoff race is on",
    )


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
