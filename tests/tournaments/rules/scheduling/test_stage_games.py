import pytest

from benchmarks.shapes import double, pools, teams
from tests.tournaments.rules.scheduling.examples import at, booked, event
from tournaments.rules.brackets.resolver import Play, resolve
from tournaments.rules.brackets.slots import Place
from tournaments.rules.formats.knockout import single_elimination
from tournaments.rules.formats.round_robin import round_robin
from tournaments.rules.formats.swiss import pair_round
from tournaments.rules.scheduling.first import first_plan
from tournaments.rules.scheduling.forecast import forecast
from tournaments.rules.scheduling.stages import Stage, games_of


def by_key(*stages, **more):
    return {game.key: game for game in games_of(stages, **more)}


def swiss(names, rounds):
    slots = pair_round(names, dict.fromkeys(names, 0), [], [], number=1, rounds=rounds)
    return Stage("s", slots, 60, swiss_rounds=rounds)


def test_a_bye_is_no_game_and_an_open_side_has_contenders():
    games = by_key(
        Stage("k", single_elimination(teams(3)), 60), coaches={"team 0": ["Ann"]}
    )
    final = games["k/W2.1"]
    assert list(games) == ["k/W1.2", "k/W2.1"]
    assert (final.players, final.contenders, final.fed_by) == (
        {"Ann"},
        {"team 1", "team 2"},
        {"k/W1.2"},
    )


def test_a_result_settles_who_plays_next():
    slots = single_elimination(teams(3))
    filled = resolve(slots, {"W1.2": Play("team 1", "team 2", True, "team 2")}).matches
    semi, final = games_of([Stage("k", slots, 60, filled)], fixed={"k/W1.2": booked(0)})
    assert (semi.state, semi.fixed) == ("finished", booked(0))
    assert (final.state, final.players, final.contenders) == (
        "ready",
        {"team 0", "team 2"},
        set(),
    )


def test_a_place_waits_for_its_own_pool_only():
    games = by_key(*pools(12, 4, 60, advance=1))
    assert (
        len(games["playoff/W1.1"].fed_by) == len(games["playoff/W1.1"].contenders) == 6
    )


def test_whoever_takes_a_place_plays_one_game_at_a_time():
    second = Stage("top", round_robin([Place("pools", None, n) for n in (1, 2, 3)]), 60)
    plan = first_plan(event(*games_of([*pools(4, 1, 60), second]), boards=4))
    assert plan.finish == at(360)


def test_a_reseeded_round_waits_for_all_of_the_last():
    assert (
        len(
            by_key(Stage("k", single_elimination(teams(8), reseed=True), 60))[
                "k/W2.1"
            ].fed_by
        )
        == 4
    )


def test_swiss_rounds_not_yet_paired_hold_their_boards():
    games = by_key(
        swiss("PQRST", 3),
        Stage("k", single_elimination([Place("s", None, n) for n in (1, 2)]), 60),
    )
    assert games["s/S3.1"].fed_by == {"s/S2.1", "s/S2.2"}
    assert games["s/S3.1"].contenders == set("PQRST")
    assert games["k/W1.1"].fed_by >= {"s/S3.1", "s/S3.2"}


@pytest.mark.parametrize(
    ("stages", "games", "least", "most", "minutes"),
    [
        (pools(24, 6, 60, advance=2, wild_cards=4), 52, 3, 7, 420),
        (pools(4, 1, 60, advance=4), 9, 4, 5, 300),
        (double(8, 60), 15, 2, 7, 420),
        ([Stage("k", single_elimination(teams(6), reseed=True), 60)], 5, 1, 3, 180),
        ([swiss("PQRST", 3)], 6, 2, 3, 180),
    ],
)
def test_a_forecast_compares_formats(stages, games, least, most, minutes):
    seen = forecast(stages, event(boards=12))
    assert (seen.games, seen.least_games, seen.most_games, seen.finish) == (
        games,
        least,
        most,
        at(minutes),
    )
