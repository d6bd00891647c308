import pytest

from tests.tournaments.rules.events import play_out, sides, upsets
from tests.tournaments.rules.tables import results, standings
from tournaments.rules.brackets.resolver import resolve
from tournaments.rules.brackets.slots import CannotDraw, Place, Slot
from tournaments.rules.formats.advancement import (
    conference_field,
    places,
    playoff_field,
    separate_wild_cards,
)
from tournaments.rules.formats.knockout import single_elimination
from tournaments.rules.standings import TablePoints, Team, table


def first_round(field):
    return [
        (slot.home, slot.visitor)
        for slot in single_elimination(field)
        if slot.round == 1
    ]


def test_two_pools_cross_over():
    a1, a2, b1, b2 = (Place("s", pool, n) for pool in "AB" for n in (1, 2))
    assert first_round(playoff_field("s", {"A": 4, "B": 4}, 2)) == [(a1, b2), (b1, a2)]


@pytest.mark.parametrize("pools", [2, 3, 4, 5, 6, 7, 8, 11, 16])
@pytest.mark.parametrize(
    ("each", "wild_cards"), [(2, 0), (2, 2), (3, 0), (4, 1), (5, 0)]
)
def test_pool_mates_do_not_meet_at_once_and_the_top_two_only_in_the_final(
    pools, each, wild_cards
):
    field = playoff_field("s", {f"P{n}": 6 for n in range(pools)}, each, wild_cards)
    assert len(set(field)) == pools * each + wild_cards
    games = first_round(field)
    assert not any(
        home.group and visitor and home.group == visitor.group
        for home, visitor in games
    )
    top_half = [side for game in games[: len(games) // 2] for side in game if side]
    assert (
        len({side.group for side in top_half if side.group and side.place <= 2})
        == pools
    )


@pytest.mark.parametrize("name", [None, "A"])
def test_a_single_table_gives_plain_places(name):
    field = playoff_field("s", {name: 3}, 2)
    assert field == [Place("s", None, 1), Place("s", None, 2)]
    filled = places("s", list(standings("ABC", "CA CB AB").values()), 2)
    assert [filled[place] for place in field] == ["C", "A"]


@pytest.mark.parametrize("points", [None, TablePoints(win=3, tie=2, loss=1)])
def test_wild_cards_from_pools_of_different_sizes_are_compared_game_for_game(points):
    # B and E each won half their games. E is +12 over four, and B +8 over two.
    games = "AB AC B 15-0 C, DE DE DF DF E 13-0 F, E 13-0 F"
    filled = places("s", list(standings("ABC DEF", games, points=points).values()), 1)
    field = playoff_field("s", {"ABC": 3, "DEF": 3}, 1, wild_cards=2)
    assert [filled[place] for place in field] == ["A", "D", "B", "E"]


def test_those_below_a_team_that_has_withdrawn_move_up():
    rows = table([Team("A", withdrawn=True), Team("B"), Team("C")], results("AB AC BC"))
    assert places("s", rows) == {Place("s", None, 1): "B", Place("s", None, 2): "C"}


def test_a_team_that_withdrew_after_a_playoff_game_holds_its_place():
    rows = table([Team("A", withdrawn=True, played_on=True), Team("B")], results("AB"))
    assert places("s", rows) == {Place("s", None, 1): "A", Place("s", None, 2): "B"}


def test_a_team_that_moves_up_is_compared_with_its_new_peers_for_a_wild_card():
    teams = [
        Team(entry, "ABC" if entry < "D" else "DEF", withdrawn=entry == "A")
        for entry in "ABCDEF"
    ]
    rows = table(teams, results("AB AC B 7-6 C, DE D 40-0 F, E 7-6 F"))
    filled = places("s", rows, 1)
    assert [filled[Place("s", None, n)] for n in (1, 2, 3)] == ["E", "C", "F"]


def test_a_team_with_no_games_is_below_one_that_lost_them_all_and_takes_no_place():
    rows = standings("ABZ", "AB")
    assert [(row.entry, row.played, row.place) for row in rows.values()] == [
        ("A", 1, 1),
        ("B", 1, 2),
        ("Z", 0, None),
    ]


def test_swiss_is_ranked_by_wins():
    assert list(standings("ABCZ", "AB AC BA ZC", by_wins=True))[:1] == ["A"]
    assert list(standings("ABCZ", "AB AC BA ZC"))[:1] == ["Z"]


@pytest.mark.parametrize(
    ("pools", "opponents"),
    [("BAB", "321"), ("CAB", "312"), ("BCA", "231"), ("AAA", "321")],
)
def test_a_wild_card_trades_with_the_nearest_to_avoid_a_pool_mate(pools, opponents):
    winners, wild = (
        [Place("s", name, 1) for name in "ABC"],
        [Place("s", None, n) for n in (1, 2, 3)],
    )
    games = [
        Slot(str(n), 1, home, visitor)
        for n, (home, visitor) in enumerate(zip(winners, wild[::-1], strict=True))
    ]
    pool_of = dict(zip([*winners, *wild], f"ABC{pools}", strict=True))
    traded = separate_wild_cards(games, pool_of)
    assert "".join(str(slot.visitor.place) for slot in traded) == opponents


def test_conference_seeds_fill_their_places():
    rows = list(
        standings("AB CD / EF GH", "AB AC CD GH GE EF", playoff_seeds=2).values()
    )
    slots = single_elimination(conference_field("s", {"AB CD": 4, "EF GH": 4}, 2))
    resolution = resolve(slots, {}, places=places("s", rows, by_conference=True))
    assert [sides(resolution, "W1.1"), sides(resolution, "W1.2")] == [
        ("A", "C"),
        ("G", "E"),
    ]


def test_reseeding_stays_inside_a_conference_until_the_final():
    field = conference_field("s", {"East": 16, "West": 16}, 7)
    teams = {
        place: str(place.place + (10 if place.group == "West" else 0))
        for place in field
    }
    slots = single_elimination(field, reseed=True)
    _, resolution = play_out(slots, places=teams)
    assert [slot.group for slot in slots if slot.round > 2] == ["East", "West", None]
    upset = next(
        key for key in resolution.matches if sides(resolution, key) == ("2", "7")
    )
    _, resolution = play_out(slots, upsets({upset: "7"}), places=teams)
    second_round = [sides(resolution, f"W2.{n}") for n in (1, 2, 3, 4)]
    assert second_round == [("1", "7"), ("3", "4"), ("11", "14"), ("12", "13")]
    assert sides(resolution, "W4.1") == ("1", "11")


@pytest.mark.parametrize("conferences", [2, 3, 4, 8])
@pytest.mark.parametrize("seeds", [2, 3, 6])
def test_conferences_have_their_own_parts_if_the_bracket_divides_evenly(
    conferences, seeds
):
    slots = single_elimination(
        conference_field("s", {str(n): 8 for n in range(conferences)}, seeds)
    )
    assert all(
        slot.group == (None if conferences == 3 else slot.home.group)
        for slot in slots
        if slot.round == 1
    )


@pytest.mark.parametrize(
    ("sizes", "each", "wild_cards", "reason"),
    [
        ({"A": 4, "B": 3}, 4, 0, "4 teams cannot advance from B, which has 3"),
        ({"A": 3, "B": 3}, 2, 3, r"wild cards \(3\) than teams left over \(2\)"),
        ({None: 5}, 1, 0, "from 2 to 512 teams, not 1"),
        ({"A": 3, "B": 3}, -1, 4, "cannot be -1"),
        ({"A": 3, "B": 3, None: 2}, 1, 0, "none of the 2 groups"),
    ],
)
def test_impossible_playoffs_are_refused(sizes, each, wild_cards, reason):
    with pytest.raises(CannotDraw, match=reason):
        playoff_field("s", sizes, each, wild_cards)
