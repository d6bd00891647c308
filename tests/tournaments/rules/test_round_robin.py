from collections import Counter, defaultdict
from itertools import combinations, pairwise, permutations

import pytest

from tournaments.rules.brackets.slots import CannotDraw, Entrant, Place
from tournaments.rules.formats.round_robin import (
    late_entry,
    late_season_entry,
    round_robin,
    season,
)

SIZES = [*range(2, 14), 31, 32, 63, 64]


def teams(size):
    return [f"T{n}" for n in range(size)]


def games(slots):
    return [
        (slot.home.entry, slot.visitor.entry)
        for slot in sorted(slots, key=lambda slot: slot.round)
    ]


def breaks(slots):
    sides = defaultdict(list)
    for game in games(slots):
        for side, team in enumerate(game):
            sides[team].append(side)
    return sum(a == b for row in sides.values() for a, b in pairwise(row))


def assert_playable(slots):
    assert len({slot.key for slot in slots}) == len(slots)
    assert len(
        {(slot.round, side) for slot in slots for side in (slot.home, slot.visitor)}
    ) == 2 * len(slots)


@pytest.mark.parametrize("size", SIZES)
def test_everyone_meets_once_with_the_fewest_breaks(size):
    slots = round_robin(teams(size))
    assert_playable(slots)
    assert Counter(map(frozenset, games(slots))) == Counter(
        map(frozenset, combinations(teams(size), 2))
    )
    assert (slots[-1].round, breaks(slots)) == (
        (size, 0) if size % 2 else (size - 1, size - 2)
    )


@pytest.mark.parametrize("size", SIZES[1:])
def test_two_legs_swap_the_home_side_and_never_repeat_a_game_at_once(size):
    slots = round_robin(teams(size), legs=2)
    assert_playable(slots)
    assert sorted(games(slots)) == sorted(permutations(teams(size), 2))
    assert breaks(slots) == (1 if size % 2 else 2 * size - 2)
    when = {(slot.home, slot.visitor): slot.round for slot in slots}
    assert all(abs(when[a, b] - when[b, a]) > 1 for a, b in when)


def test_two_teams_over_two_legs():
    assert games(round_robin("AB", legs=2)) == [("B", "A"), ("A", "B")]


def test_a_pool_can_be_drawn_from_places():
    first, second = Place("swiss", None, 1), Place("swiss", None, 2)
    (slot,) = round_robin([first, second], group="A")
    assert ({slot.home, slot.visitor}, slot.group) == ({first, second}, "A")


def test_impossible_round_robins_are_refused():
    with pytest.raises(CannotDraw, match="in East needs from 2 to 64 teams, not 65"):
        round_robin(teams(65), group="East")
    with pytest.raises(CannotDraw, match="1 or 2 legs, not 3"):
        round_robin("AB", legs=3)
    with pytest.raises(CannotDraw, match="already one of the 2"):
        late_entry(round_robin("AB"), "A")


def test_a_fifth_coach_adds_four_games_in_their_own_pool():
    existing = round_robin("ABCD", group="East") + round_robin("WXYZ", group="West")
    added = late_entry(existing, "E", group="East")
    assert_playable(existing + added)
    assert sorted("".join(sorted(game)) for game in games(added)) == [
        "AE",
        "BE",
        "CE",
        "DE",
    ]


@pytest.mark.parametrize("size", [3, 4, 7])
def test_a_late_entry_plays_both_legs_and_takes_any_byes(size):
    existing = round_robin(teams(size), legs=2)
    added = late_entry(existing, "late", 2)
    assert_playable(existing + added)
    assert sorted(games(existing + added)) == sorted(
        permutations([*teams(size), "late"], 2)
    )
    assert (added[-1].round == existing[-1].round) == (size % 2 == 1)


def test_a_season_keeps_to_divisions_unless_told_otherwise():
    slots = season({"East": "ABC", "West": "XY"}, legs=2)
    assert_playable(slots)
    assert Counter(slot.group for slot in slots) == {"East": 6, "West": 2}


@pytest.mark.parametrize("legs", [1, 2])
def test_a_season_can_add_one_game_against_each_team_of_the_other_divisions(legs):
    slots = season(
        {"East": "ABCD", "West": "XYZ", "Alone": "Q"}, legs, cross_division=True
    )
    assert_playable(slots)
    assert len(set(games(slots))) == len(slots)
    assert Counter(slot.group for slot in slots) == {
        "East": 6 * legs,
        "West": 3 * legs,
        None: 19,
    }


def test_a_late_entry_to_such_a_season_meets_its_rivals_twice_and_the_rest_once():
    drawn = season({"East": "AB", "West": "CD"}, legs=2, cross_division=True)
    added = late_season_entry(drawn, "N", 2, "East", [Entrant("A"), Entrant("B")])
    assert sorted(games(slot for slot in added if slot.group == "East")) == [
        *map(tuple, ["AN", "BN", "NA", "NB"])
    ]
    assert sorted(map(sorted, games(slot for slot in added if not slot.group))) == [
        ["C", "N"],
        ["D", "N"],
    ]
    assert_playable(drawn + added)
