"""The demo's events with series, a set season and standings points."""

from random import Random

from boardtime.demo.cast import Club
from boardtime.demo.knockouts import open_event, play_out
from games.services.results.results import submit_result
from league.rules.access import Role
from tournaments.models import Stage
from tournaments.rules.outcomes import played
from tournaments.services.draws.draws import draw_stage
from tournaments.services.draws.rounds import pair_next_round
from tournaments.services.entries.arranging import Division, arrange
from tournaments.services.results.adjustments import adjust


def short_season(club: Club) -> None:
    """Three divisions and four games each, with a point for every touchdown."""
    season = open_event(club, "Summer Sprint", 12, -170, inspection_required=False)
    director, rng = club.staff(Role.DIRECTOR), Random(4)
    teams = list(season.entries.all())
    divisions = [
        Division(name, "", [team.id for team in teams[number::3]])
        for number, name in enumerate(("Erie", "Huron", "Superior"))
    ]
    arrange(director, season, divisions=divisions)
    weeks = draw_stage(
        director,
        season,
        Stage.Format.ROUND_ROBIN,
        publish=True,
        weekly=True,
        games_each=4,
        win_points=4,
        tie_points=2,
        touchdown_points=1,
    )
    for match in weeks.matches.all():
        home, visitor = rng.sample(range(5), 2)
        typed = {"home": {"touchdowns": home}, "visitor": {"touchdowns": visitor}}
        submit_result(director, match, played(7 * home, 7 * visitor), typed=typed)
    adjust(director, weeks, teams[4], -2, "Fielded a figure that was not on the roster")
    draw_stage(
        director,
        season,
        Stage.Format.SINGLE_ELIMINATION,
        publish=True,
        from_stage=weeks,
        advance_per_pool=1,
        wild_cards=1,
        last_rounds_best_of=[3],
    )
    play_out(club, season, rng)


def knockout_by_round(club: Club) -> None:
    cup = open_event(club, "Challenge Cup", 9, -12, inspection_required=False)
    director = club.staff(Role.DIRECTOR)
    stage = draw_stage(director, cup, Stage.Format.KNOCKOUT_BY_ROUND, publish=True)
    play_out(club, cup, Random(6))
    pair_next_round(director, stage, publish=True)
