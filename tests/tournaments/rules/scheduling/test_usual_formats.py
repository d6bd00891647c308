from tournaments.rules.scheduling.formats import usual_formats
from tournaments.rules.scheduling.stages import games_of


def games(teams):
    return {
        name: len(games_of(stages)) for name, stages in usual_formats(teams, 90).items()
    }


def test_the_ways_to_run_an_event_for_twenty_four():
    assert games(24) == {
        "Single elimination": 23,
        "Double elimination": 2 * 23 + 1,
        "6 pools, then a bracket of 16": 6 * 6 + 15,
        "4 pools, then a bracket of 8": 4 * 15 + 7,
        "Swiss, 5 rounds": 5 * 12,
        "Round robin": 24 * 23 // 2,
    }


def test_five_teams_are_too_few_for_pools_and_one_sits_out_each_swiss_round():
    assert games(5) == {
        "Single elimination": 4,
        "Double elimination": 9,
        "Swiss, 3 rounds": 6,
        "Round robin": 10,
    }


def test_a_round_robin_is_not_offered_to_more_than_twenty_four():
    assert "Round robin" not in usual_formats(25, 90)
