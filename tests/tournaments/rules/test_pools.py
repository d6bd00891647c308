import pytest

from tournaments.rules.brackets.slots import CannotDraw
from tournaments.rules.formats.pools import divisions, snake_pools

EIGHT = range(1, 9)


def test_seeds_snake_through_the_pools():
    assert snake_pools(EIGHT, 3) == {"A": [1, 6, 7], "B": [2, 5, 8], "C": [3, 4]}


def test_the_lower_seed_of_a_pair_trades_with_its_neighbour():
    assert snake_pools(EIGHT, 4, [(1, 8)]) == {
        "A": [1, 7],
        "B": [2, 8],
        "C": [3, 6],
        "D": [4, 5],
    }


def test_a_higher_tier_trades_if_the_lowest_cannot_help():
    assert snake_pools(range(1, 7), 2, [(5, 1), (5, 3)]) == {
        "A": [2, 4, 5],
        "B": [1, 3, 6],
    }


def test_pairs_that_cannot_be_parted_or_have_not_entered_change_nothing():
    assert snake_pools(EIGHT, 1, [(1, 2), (3, 99)]) == {"A": list(EIGHT)}


def test_names_go_on_past_z():
    assert list(snake_pools(range(56), 28))[-3:] == ["Z", "AA", "AB"]


@pytest.mark.parametrize("count", [0, 5])
def test_every_pool_needs_two_teams(count):
    with pytest.raises(
        CannotDraw, match=f"8 teams make from 1 to 4 pools, not {count}"
    ):
        snake_pools(EIGHT, count)


def test_a_division_takes_its_conferences_name_only_if_another_has_the_same():
    teams = {
        "a": ("AFC", "East"),
        "b": ("NFC", "East"),
        "c": ("AFC", "West"),
        "d": ("NFC", ""),
        "e": ("", ""),
    }
    assert list(divisions(teams).values()) == [
        "AFC East",
        "NFC East",
        "West",
        "NFC",
        "Other teams",
    ]


def test_a_league_with_no_divisions_is_one_table():
    assert divisions({"a": ("", ""), "b": ("", "")}) == {"a": "", "b": ""}
