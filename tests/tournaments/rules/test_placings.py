from tests.tournaments.rules.events import favourite, field_of, play_out, upsets
from tournaments.rules.brackets.placings import champion, leavers_last, placings
from tournaments.rules.brackets.resolver import resolve
from tournaments.rules.formats.double_elimination import double_elimination
from tournaments.rules.formats.knockout import single_elimination


def places_by_seed(slots, pick=favourite):
    placed = placings(slots, play_out(slots, pick)[1])
    return [placed[team] for team in sorted(placed, key=int)]


def test_teams_out_in_the_same_round_share_a_place():
    assert places_by_seed(single_elimination(field_of(8))) == [1, 2, 3, 3, 5, 5, 5, 5]


def test_the_only_semifinal_loser_of_three_is_third():
    assert places_by_seed(single_elimination(field_of(3), third_place=True)) == [
        1,
        2,
        3,
    ]


def test_the_third_place_game_and_the_consolation_bracket_order_their_teams():
    slots = single_elimination(field_of(8), third_place=True, consolation=True)
    assert places_by_seed(slots, upsets({"T1.1": "4"})) == [1, 2, 4, 3, 5, 6, 7, 7]


def test_an_unplayed_third_place_game_leaves_the_place_shared():
    slots = single_elimination(field_of(4), third_place=True)
    plays, _ = play_out(slots)
    del plays["T1.1"]
    assert placings(slots, resolve(slots, plays)) == {"1": 1, "2": 2, "3": 3, "4": 3}


def test_a_double_elimination_places_teams_by_their_second_loss():
    slots = double_elimination(field_of(8))
    assert places_by_seed(slots) == [1, 2, 3, 4, 5, 5, 7, 7]
    assert places_by_seed(slots, upsets({"F1": "2", "F2": "2"})) == [
        2,
        1,
        3,
        4,
        5,
        5,
        7,
        7,
    ]


def test_teams_that_both_forfeit_the_winners_final_stay_above_those_already_out():
    assert places_by_seed(double_elimination(field_of(4)), upsets({"W2.1": None})) == [
        2,
        2,
        1,
        4,
    ]


def test_nobody_is_placed_before_the_final():
    slots = single_elimination(field_of(4))
    assert (
        champion(slots, resolve(slots, {})),
        placings(slots, resolve(slots, {})),
    ) == (None, {})


def test_a_double_forfeit_in_the_final_leaves_no_champion():
    assert places_by_seed(single_elimination(field_of(4)), upsets({"W2.1": None})) == [
        2,
        2,
        3,
        3,
    ]


def test_those_below_a_leaver_close_up_and_it_comes_last():
    placed = {"A": 1, "B": 2, "C": 3, "D": 3, "E": 5}
    assert leavers_last(placed, {"B"}, crowned=True) == {
        "A": 1,
        "C": 2,
        "D": 2,
        "E": 4,
        "B": 5,
    }
    assert leavers_last({"A": 2, "B": 2, "C": 3}, {"A"}, crowned=False) == {
        "B": 2,
        "C": 2,
        "A": 3,
    }
