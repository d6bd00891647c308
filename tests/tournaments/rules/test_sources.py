"""Where each side of a game comes from, and which games a doubtful result holds up."""

import pytest

from tests.tournaments.rules.events import field_of
from tournaments.rules.brackets.dependence import Graph, dependents
from tournaments.rules.brackets.slots import Entrant, LoserOf, Place, Survivor, WinnerOf
from tournaments.rules.brackets.sources import from_json, to_json
from tournaments.rules.formats.advancement import playoff_field
from tournaments.rules.formats.knockout import single_elimination
from tournaments.rules.formats.round_robin import round_robin


@pytest.mark.parametrize(
    ("source", "stored"),
    [
        (None, None),
        (Entrant("kings"), {"entry": "kings"}),
        (Place("pools", "A", 2), {"stage": "pools", "group": "A", "place": 2}),
        (Survivor(1, 3), {"round": 1, "rank": 3, "group": None}),
    ],
)
def test_a_source_is_stored_and_read_back(source, stored):
    assert (to_json(source, {}), from_json(stored)) == (stored, source)


@pytest.mark.parametrize(
    ("kind", "name"), [(WinnerOf, "winner_of"), (LoserOf, "loser_of")]
)
def test_a_source_that_names_a_game_is_stored_with_the_games_id(kind, name):
    assert to_json(kind("W1.1"), {"W1.1": "g7"}) == {name: "g7"}
    assert from_json({name: "g7"}) == kind("g7")


def held_up(doubted, **stages):
    return dependents(
        [Graph(stage, slots) for stage, slots in stages.items()], {doubted}
    )


def test_a_quarterfinal_in_doubt_holds_up_only_its_own_path():
    bracket = single_elimination(field_of(8), third_place=True)
    assert held_up("W1.1", bracket=bracket) == {"W2.1", "W3.1", "T1.1"}


def test_with_reseeding_it_holds_up_both_semifinals():
    assert held_up("W1.1", bracket=single_elimination(field_of(8), reseed=True)) == {
        "W2.1",
        "W2.2",
        "W3.1",
    }


def pools_then_bracket(names, wild_cards=0):
    pools = [
        slot
        for name in names
        for slot in round_robin([f"{name}1", f"{name}2"], group=name)
    ]
    field = playoff_field("pools", dict.fromkeys(names, 2), 1, wild_cards)
    return {"pools": pools, "bracket": single_elimination(field)}


def test_a_pool_game_holds_up_only_the_path_of_its_pools_winner():
    assert held_up("B:R1.1", **pools_then_bracket("ABCD")) == {"W1.2", "W2.1"}


def test_any_pool_game_holds_up_the_wild_card():
    # The winner of A meets the wild card, and the winners of B and C meet each other.
    assert held_up("B:R1.1", **pools_then_bracket("ABC", 1)) == {"W1.1", "W1.2", "W2.1"}


def test_where_groups_bear_on_each_other_every_place_waits_for_the_whole_table():
    pools = pools_then_bracket("AB")["pools"]
    first_in_a = Place("pools", "A", 1)
    assert Graph("pools", pools).deciding(first_in_a) == pools[:1]
    assert Graph("pools", pools, groups_stand_alone=False).deciding(first_in_a) == pools
    crossed = [*pools, *round_robin(["A1", "B1"])]
    assert Graph("pools", crossed).deciding(first_in_a) == crossed


def test_a_place_in_a_stage_that_is_not_given_waits_for_nothing():
    assert held_up("W1.1", bracket=pools_then_bracket("ABCD")["bracket"]) == {"W2.1"}
