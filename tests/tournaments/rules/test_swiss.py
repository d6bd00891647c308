from collections import Counter
from random import Random

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tournaments.rules.brackets.slots import CannotDraw
from tournaments.rules.formats.swiss import most_rounds, pair_round


def pairs(ranking, games="", byes="", records=None, number=1, rounds=1, **options):
    """Games are written home side first, as "AB CD". A lone letter is a bye."""
    past = [tuple(game) for game in games.split()]
    slots = pair_round(
        ranking,
        records or {},
        past,
        list(byes),
        number=number,
        rounds=rounds,
        **options,
    )
    return " ".join(
        slot.home.entry + (slot.visitor.entry if slot.visitor else "") for slot in slots
    )


def unsided(games):
    return sorted("".join(sorted(game)) for game in games.split())


def play(size, rounds, seed, withdrawals=0):
    """Random results. Returns the games, the byes, and each pair's wins as it met."""
    rng, teams = Random(seed), [str(n) for n in range(size)]
    wins, games, byes, records = Counter(), [], [], []
    for number in range(1, rounds + 1):
        teams.sort(key=lambda team: -wins[team])
        slots = pair_round(
            teams,
            wins,
            games,
            byes,
            number=number,
            rounds=rounds,
            allow_rematch=withdrawals > 0,
        )
        assert sorted(
            side.entry for s in slots for side in (s.home, s.visitor) if side
        ) == sorted(teams)
        for slot in slots:
            game = tuple(side.entry for side in (slot.home, slot.visitor) if side)
            records.append([wins[team] for team in game])
            games += [game] if slot.visitor else []
            byes += [] if slot.visitor else game
            wins[rng.choice(game)] += 1
        if number <= withdrawals and len(teams) > 2:
            teams.remove(rng.choice(teams))
    return games, byes, records


def test_round_one_is_top_half_against_bottom_half_with_the_bye_to_the_last():
    assert pairs("ABCDEFGHI") == "AE FB CG HD I"


def test_four_coaches_have_only_one_third_round():
    assert unsided(pairs("ABCD", "AB CD AC BD", number=3, rounds=3)) == ["AD", "BC"]


def test_the_bye_goes_to_the_lowest_team_that_has_not_had_one():
    assert pairs("ABCDE", "AC BD", "E", number=2, rounds=3).split()[-1] == "D"


def test_the_bye_moves_up_if_the_rest_could_not_be_paired():
    assert unsided(pairs("ABC", "AB", number=2, rounds=2)) == ["AC", "B"]


@pytest.mark.parametrize("seed", range(5))
def test_of_eight_the_unbeaten_pair_meet_in_round_three_as_do_the_winless(seed):
    assert play(8, 3, seed)[2][-4:] == [[2, 2], [1, 1], [1, 1], [0, 0]]


def test_teams_that_were_away_are_at_home_next():
    assert sorted(pairs("ABCD", "AX CX XB XD", number=2, rounds=2).split()) in (
        ["BA", "DC"],
        ["BC", "DA"],
    )


def test_a_pair_is_kept_apart_unless_their_records_bring_them_together():
    assert "AC" not in unsided(pairs("ABCD", apart=[("C", "A")]))
    assert "AB" in unsided(pairs("ABCD", records={"A": 1, "B": 1}, apart=[("A", "B")]))


def test_six_teams_avoid_a_third_round_that_would_leave_no_fourth():
    # AF, BD and CE would leave two triangles, ABC and DEF.
    records = {"A": 2, "F": 2, "B": 1, "D": 1}
    past = "AD BE CF AE BF CD"
    assert unsided(pairs("AFBDCE", past, records=records, number=3, rounds=3)) == [
        "AF",
        "BD",
        "CE",
    ]
    assert unsided(pairs("AFBDCE", past, records=records, number=3, rounds=4)) != [
        "AF",
        "BD",
        "CE",
    ]


def test_when_withdrawals_leave_no_pairing_the_director_may_allow_a_rematch():
    with pytest.raises(CannotDraw, match="4 teams cannot be paired for round 4"):
        pairs("ABCD", "AB AC AD", number=4, rounds=5)
    assert (
        len(pairs("ABCD", "AB AC AD", number=4, rounds=5, allow_rematch=True).split())
        == 2
    )


def test_a_round_is_paired_even_if_withdrawals_rule_out_the_next():
    assert unsided(pairs("ABCD", "AB CD AC BD", number=3, rounds=5)) == ["AD", "BC"]


def test_the_number_of_rounds_is_limited():
    assert [most_rounds(size) for size in (2, 3, 11, 12, 13, 64)] == [
        1,
        3,
        11,
        11,
        6,
        32,
    ]
    with pytest.raises(
        CannotDraw, match="4 teams can play from 1 to 3 Swiss rounds, not 4"
    ):
        pairs("ABCD", rounds=4)
    with pytest.raises(CannotDraw, match="no round 3"):
        pairs("ABCD", number=3, rounds=2)


@settings(derandomize=True, deadline=None, max_examples=25)
@given(st.integers(2, 12) | st.integers(13, 64), st.integers(0, 10**6))
@example(11, 0)
@example(12, 0)
def test_the_most_rounds_allowed_need_no_rematch_or_second_bye(size, seed):
    games, byes, _ = play(size, most_rounds(size), seed)
    assert (len(set(map(frozenset, games))), len(set(byes))) == (len(games), len(byes))


@settings(derandomize=True, deadline=None, max_examples=15)
@given(
    st.integers(2, 10) | st.integers(13, 64), st.integers(0, 10**6), st.integers(1, 4)
)
def test_a_stage_can_finish_after_withdrawals(size, seed, withdrawals):
    play(size, most_rounds(size), seed, withdrawals)


@pytest.mark.parametrize("seed", range(5))
def test_no_team_has_three_games_running_on_one_side_in_a_field_with_room(seed):
    rng, teams = Random(seed), [str(n) for n in range(24)]
    wins, games, sides = dict.fromkeys(teams, 0), [], dict.fromkeys(teams, "")
    for number in range(1, 6):
        for slot in pair_round(
            sorted(teams, key=lambda team: -wins[team]),
            wins,
            games,
            [],
            number=number,
            rounds=5,
        ):
            games.append((slot.home.entry, slot.visitor.entry))
            sides[slot.home.entry] += "H"
            sides[slot.visitor.entry] += "A"
            wins[rng.choice(games[-1])] += 1
    assert not [run for run in sides.values() if "HHH" in run or "AAA" in run]
    assert {run.count("H") for run in sides.values()} == {2, 3}
