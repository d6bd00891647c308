from collections import Counter
from itertools import combinations

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from tournaments.rules.brackets.slots import CannotDraw, Entrant
from tournaments.rules.formats.open_play import GameCount
from tournaments.rules.formats.set_seasons import set_season


def league(sizes):
    return {
        Entrant(f"{number}.{team}"): f"D{number}"
        for number, size in enumerate(sizes)
        for team in range(size)
    }


def checked(sizes, games, legs=1):
    """The season's games, and how often each two teams meet."""
    teams = league(sizes)
    slots = set_season(teams, games, legs)
    home = Counter(slot.home for slot in slots)
    away = Counter(slot.visitor for slot in slots)
    assert all(home[team] + away[team] == games for team in teams)
    assert all(abs(home[team] - away[team]) <= 1 for team in teams)
    turns = [(s.round, team) for s in slots for team in (s.home, s.visitor)]
    assert len(set(turns)) == len(turns)
    met = Counter(frozenset((slot.home, slot.visitor)) for slot in slots)
    # A team alone in its division has to take rivals' games from them.
    if games >= max(sizes) - 1 and min(sizes) > 1:
        rivals = [{a, b} for a, b in combinations(teams, 2) if teams[a] == teams[b]]
        assert all(frozenset(pair) in met for pair in rivals)
    return slots, met


@pytest.mark.parametrize(
    ("sizes", "games", "rounds"),
    [([4, 4, 4], 8, 8), ([4] * 8, 17, 17), ([5, 5], 7, 7), ([5, 5], 4, 5), ([7], 2, 3)],
)
def test_nobody_meets_twice_while_there_is_someone_new(sizes, games, rounds):
    slots, met = checked(sizes, games)
    assert (slots[-1].round, max(met.values())) == (rounds, 1)


def test_with_two_legs_rivals_meet_at_each_others_home_before_others_are_played():
    slots, _ = checked([4, 4, 4], 8, legs=2)
    rivalries = [(slot.home, slot.visitor) for slot in slots if slot.group]
    assert len(set(rivalries)) == len(rivalries) == 3 * 12


@pytest.mark.parametrize(
    ("sizes", "games"),
    [([2], 5), ([3], 4), ([3, 5], 4), ([1, 6], 6), ([2, 5, 4], 12), ([3, 3, 3], 6)],
)
def test_uneven_divisions_and_long_seasons_come_out_even(sizes, games):
    checked(sizes, games)


def test_a_team_left_short_takes_both_sides_of_another_game():
    checked([1, 3], 2)


@settings(derandomize=True, deadline=None, max_examples=60)
@given(
    st.lists(st.integers(1, 6), min_size=1, max_size=4),
    st.integers(1, 20),
    st.integers(1, 2),
)
def test_any_season_that_arithmetic_allows(sizes, games, legs):
    assume(sum(sizes) > 1 and sum(sizes) * games % 2 == 0)
    checked(sizes, games, legs)


@pytest.mark.parametrize(
    ("sizes", "games", "advice"),
    [
        ([3, 3, 3], 7, "Choose 6 or 8"),
        ([3], 1, "Choose 2 games"),
        ([65], 99, "up to 92"),
    ],
)
def test_an_impossible_season_names_the_nearest_that_works(sizes, games, advice):
    with pytest.raises(CannotDraw, match=advice):
        set_season(league(sizes), games)


def test_open_play_counts_games_and_meetings_either_way_around():
    count = GameCount(["AB", "BA", "AC"], most_games=3, most_meetings=2)
    assert "2 games against each other" in count.refusal("B", "A")
    assert "A already has 3 games" in count.refusal("C", "A")
    assert count.refusal("B", "C") == ""
    assert GameCount(["AB"] * 9, None, None).refusal("A", "B") == ""
