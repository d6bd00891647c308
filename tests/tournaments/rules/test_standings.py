from dataclasses import replace
from fractions import Fraction
from itertools import permutations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.tournaments.rules.tables import results, standings
from tournaments.rules.brackets.slots import CannotDraw
from tournaments.rules.standings import (
    CHOICES,
    Game,
    Settings,
    TablePoints,
    Team,
    table,
)

CIRCLE = "A 21-7 B, B 14-10 C, C 17-14 A"


def order(rows):
    return "".join(rows)


def seeds(rows):
    return "".join(
        sorted(
            (e for e in rows if rows[e].playoff_seed),
            key=lambda e: rows[e].playoff_seed,
        )
    )


def test_a_three_way_tie_goes_to_point_difference_whatever_the_input_order():
    for games in permutations(results(CIRCLE)):
        rows = standings("ABC", games)
        assert order(rows) == "ACB"
    assert rows["A"].decided_by == "point_difference"
    assert rows["A"].explanation == "Point difference: +11, compared with -1 and -10"


def test_the_chosen_order_of_steps_decides_and_is_named():
    games = "A 7-6 B, B 40-0 C, DA"
    rows = standings("AB", games)
    assert (order(rows), rows["A"].explanation) == (
        "AB",
        "Games among the tied teams: 1.000, compared with .000",
    )
    rows = standings("AB", games, tiebreaks=["point_difference", "head_to_head"])
    assert (order(rows), rows["A"].decided_by) == ("BA", "point_difference")


def test_the_recorded_draw_orders_teams_level_on_everything():
    rows = standings("ABCD", "AB BC CA AD BD CD")
    assert [(e, row.rank, row.decided_by) for e, row in rows.items()] == [
        ("C", 1, "lot"),
        ("B", 2, "lot"),
        ("A", 3, "lot"),
        ("D", 4, None),
    ]


def test_teams_that_a_step_leaves_level_start_again_from_the_top():
    # B and C are level on point difference. C has allowed fewer, but B won their game.
    rows = standings("ABC", "A 21-10 B, B 7-0 C, C 3-0 A")
    assert (order(rows), rows["B"].decided_by) == ("ABC", "head_to_head")


def test_a_lot_is_explained_by_its_place():
    rows = table([Team(str(n), lot=1000 * n) for n in range(9)], [])
    assert rows[2].explanation == "Drawn by lot: 3rd of 9 tied teams"


def test_a_large_tie_is_explained_briefly():
    teams = [Team(f"{side}{n}") for side in "WL" for n in range(7)]
    rows = table(teams, [Game(f"W{n}", f"L{n}", 7 + n, 0, f"W{n}") for n in range(7)])
    assert rows[2].explanation == "Point difference: +11, among 7 tied teams"


def test_a_tie_is_half_a_win_unless_table_points_say_otherwise():
    games = "AX XA B 7-7 X, B 7-7 X, B 7-7 X, BX"
    assert standings("AB", games)["B"].percentage == Fraction(5, 8)
    rows = standings("AB", games, points=TablePoints(win=3, tie=1, loss=1))
    assert [(row.entry, row.table_points) for row in rows.values()] == [
        ("B", 6),
        ("A", 4),
    ]


def test_a_record_shows_ties_only_if_there_are_any():
    rows = standings("ABC", "AB AC B 7-7 C")
    assert (rows["A"].record, rows["B"].record) == ("2–0", "0–1–1")


def test_a_bye_is_a_win_with_no_points_scored():
    row = standings("ABC", "AB", byes=["C"], points=TablePoints())["C"]
    assert (row.wins, row.table_points, row.points_for) == (1, 2, 0)


def test_a_double_forfeit_is_a_loss_each_with_no_points():
    rows = standings("AB", [Game("A", "B", 7, 7, None, "double_forfeit")])
    assert {(row.losses, row.ties, row.points_for) for row in rows.values()} == {
        (1, 0, 0)
    }


def test_forfeit_points_can_be_left_out_of_tie_breaks():
    games = [Game("A", "X", 7, 0, "A", "forfeit"), *results("B 3-0 X")]
    assert order(standings("AB", games)) == "AB"
    rows = standings("AB", games, forfeit_points=False)
    assert (order(rows), rows["A"].points_for) == ("BA", 7)


def test_the_cap_limits_what_one_game_counts_for():
    games = "A 70-0 X, A 1-0 X, B 14-0 X, B 14-0 X"
    rows = standings("AB", games, tiebreaks=["capped_point_difference"], cap=14)
    assert rows["B"].explanation == "Capped point difference: +28, compared with +15"


@pytest.mark.parametrize(
    ("step", "games"),
    [
        ("points_against", "A 7-0 X, B 9-2 X"),
        ("points_for", "A 9-2 X, B 7-0 X"),
        ("wins", "AX AY BX"),
        ("strength_of_victory", "AX BY XY"),
        ("strength_of_schedule", "XA YB XY"),
        ("common_games", "AX YA XB BZ"),
    ],
)
def test_steps_from_the_catalogue(step, games):
    rows = standings("AB", games, tiebreaks=[step])
    assert (order(rows), rows["A"].decided_by) == ("AB", step)


@pytest.mark.parametrize("step", ["total_yards", "net_touchdowns"])
def test_a_step_whose_figures_were_not_kept_is_skipped(step):
    a, b = results("AX BX")
    a = replace(a, home_yards=300, home_touchdowns=1, visitor_touchdowns=0)
    assert standings("AB", [a, b], tiebreaks=[step])["A"].decided_by == "lot"
    b = replace(b, home_yards=200, home_touchdowns=0, visitor_touchdowns=0)
    assert order(standings("AB", [a, b], tiebreaks=[step])) == "AB"


def test_impossible_settings_are_refused():
    with pytest.raises(CannotDraw, match='no tiebreaker called "height"'):
        standings("AB", "", tiebreaks=["height"])
    with pytest.raises(CannotDraw, match="at least 1, not 0"):
        standings("AB", "", cap=0)


@pytest.mark.parametrize("tiebreaks", [["point_difference"], "nfl"])
def test_group_winners_are_seeded_above_wild_cards_in_each_conference(tiebreaks):
    rows = standings(
        "AB CD / EF", "AB AC BC BD CD EF", playoff_seeds=3, tiebreaks=tiebreaks
    )
    assert {entry: row.playoff_seed for entry, row in rows.items()} == {
        **{"A": 1, "C": 2, "B": 3, "D": None},
        **{"E": 1, "F": 2},
    }


def test_nfl_a_pass_settles_one_place_and_the_rest_start_again():
    # A is best on points. The default list puts C second on that same step; the NFL
    # goes back to B's win.
    rows = standings("ABC", CIRCLE, tiebreaks="nfl")
    assert (order(rows), rows["B"].decided_by, rows["C"].decided_by) == (
        "ABC",
        "head_to_head",
        "head_to_head",
    )


def test_nfl_division_record_follows_head_to_head():
    rows = standings("ABC XY", "AB BA AC XA CB BX YC", tiebreaks="nfl")
    assert (rows["A"].rank, rows["A"].decided_by) == (1, "division_record")


@pytest.mark.parametrize(
    ("step", "games"),
    [
        # B has the better conference record.
        ("common_games", "AP PB XA BY"),
        # B has beaten the stronger team.
        ("conference_record", "AX PA BQ YB QP"),
        # B has had the harder schedule.
        ("strength_of_victory", "AP QA BR SB PZ ZQ ZQ SZ SZ"),
        # B ranks higher on points.
        ("strength_of_schedule", "AP QA QZ B 30-0 R, S 1-0 B"),
        ("conference_points_rank", "A 21-0 P, B 7-3 Q"),
        # Each is first in one rank and second in the other, until C comes between them
        # on points scored.
        ("league_points_rank", "A 21-7 P, B 7-3 Q, C 14-10 R"),
        # B has the better point difference in all games.
        ("common_point_difference", "A 21-7 P, B 7-3 P, Q 20-0 A, R 1-0 B"),
        ("point_difference", "A 21-7 P, B 7-3 Q"),
    ],
)
def test_nfl_the_later_steps_within_a_division_come_in_order(step, games):
    rows = standings("AB X Y / C", games, tiebreaks="nfl")
    assert (rows["A"].rank, rows["A"].decided_by) == (1, step)


def test_nfl_a_team_that_beat_all_the_others_is_seeded_first():
    rows = standings(
        "A B C", "AB AC XA XA B 50-0 X, C 40-0 X", tiebreaks="nfl", playoff_seeds=1
    )
    assert seeds(rows) == "A"


def test_nfl_a_team_that_lost_to_all_the_others_drops_out():
    rows = standings(
        "A B C", "AC BC XA XB C 50-0 X, C 50-0 X", tiebreaks="nfl", playoff_seeds=3
    )
    assert seeds(rows)[-1] == "C"


def test_nfl_common_opponents_count_across_divisions_only_from_four_games():
    # A is better against X, their common opponent, and B has beaten stronger teams.
    extra = " YA BZ" + " ZW" * 20
    assert (
        seeds(
            standings(
                "A B", "AX AX AX BX BX XB" + extra, tiebreaks="nfl", playoff_seeds=1
            )
        )
        == "B"
    )
    assert (
        seeds(
            standings(
                "A B",
                "AX AX AX AX BX BX BX XB" + extra,
                tiebreaks="nfl",
                playoff_seeds=1,
            )
        )
        == "A"
    )


@settings(derandomize=True, deadline=None, max_examples=60)
@given(
    st.integers(2, 64),
    st.integers(0, 10**6),
    st.just("nfl") | st.permutations(list(dict(CHOICES))),
)
def test_a_table_never_depends_on_the_order_of_its_input(size, seed, tiebreaks):
    rng = Random(seed)
    teams = [
        Team(str(n), f"D{n % 4}", f"C{n % 2}", rng.randrange(3)) for n in range(size)
    ]
    meetings = [rng.sample(teams, 2) for _ in range(rng.randrange(2 * size))]
    games = [
        Game(home.entry, visitor.entry, 7, 0, home.entry) for home, visitor in meetings
    ]
    chosen = Settings(tiebreaks=tiebreaks, playoff_seeds=6)
    rows = table(teams, games, (), chosen)
    assert sorted(row.overall_rank for row in rows) == list(range(1, size + 1))
    assert (
        table(rng.sample(teams, size), rng.sample(games, len(games)), (), chosen)
        == rows
    )
