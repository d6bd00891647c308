import pytest

from tournaments.rules.formats.seeding import in_seed_order


@pytest.mark.parametrize(
    ("seeds", "order"),
    [
        ({}, "ABCD"),
        ({"D": 1, "C": 2}, "DCAB"),
        ({"A": 4}, "BCDA"),
        ({"A": 2, "B": 2}, "CABD"),
        ({"A": 30, "B": 20}, "CDBA"),
    ],
)
def test_a_seed_is_a_place_and_teams_with_none_fill_the_rest(seeds, order):
    assert "".join(in_seed_order("ABCD", seeds.get)) == order
