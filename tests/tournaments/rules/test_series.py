from functools import partial
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.tournaments.rules.events import field_of
from tournaments.rules.brackets import corrections
from tournaments.rules.brackets.dependence import Graph
from tournaments.rules.brackets.placings import champion, placings
from tournaments.rules.brackets.resolver import Play, resolve
from tournaments.rules.brackets.series import (
    as_series,
    check_length,
    length_of,
    pairing_of,
    rounds_left,
    series_in,
)
from tournaments.rules.brackets.slots import CannotDraw, HomeOf, VisitorOf
from tournaments.rules.brackets.sources import from_json, to_json
from tournaments.rules.formats.double_elimination import double_elimination
from tournaments.rules.formats.knockout import single_elimination
from tournaments.rules.formats.round_names import knockout_round_names


def best_of(games, pairings):
    return as_series(pairings, lambda _: games)


def play(slots, winner_of, plays=None, withdrawn=()):
    """Plays every game that comes up."""
    plays = dict(plays or {})
    while True:
        filled = resolve(slots, plays, withdrawn).matches
        key = next((key for key in filled if filled[key].state == "ready"), None)
        if key is None:
            return plays
        home, visitor = filled[key].home, filled[key].visitor
        plays[key] = Play(home, visitor, True, winner_of(key, home, visitor))


def in_turn(winners):
    left = iter(winners)
    return lambda *_: next(left)


FINAL = best_of(3, single_elimination(field_of(2)))


@pytest.mark.parametrize(
    ("winners", "states", "won"),
    [
        (["1", "1"], ["finished", "finished", "skipped"], "1"),
        (["1", "2", "2"], ["finished"] * 3, "2"),
        (["2", None, None], ["finished"] * 3, "2"),
        (["1", "2", None], ["finished"] * 3, None),
    ],
)
def test_a_series_goes_to_whoever_wins_more_of_it(winners, states, won):
    resolution = resolve(FINAL, play(FINAL, in_turn(winners)))
    assert [filled.state for filled in resolution.matches.values()] == states
    assert champion(FINAL, resolution) == won


def test_the_teams_take_turns_at_home_and_only_the_last_game_may_not_be_needed():
    plays = play(FINAL, in_turn("121"))
    assert [each.home for each in plays.values()] == ["1", "2", "1"]
    assert [slot.if_needed for slot in FINAL] == [False, False, True]
    assert list(knockout_round_names(FINAL).values())[1] == "Final, 2nd of 3"
    assert pairing_of(series_in(FINAL)[0]) == single_elimination(field_of(2))[0]


def test_correcting_the_first_game_leaves_the_second_and_calls_for_a_third():
    plays = play(FINAL, in_turn("11")) | {FINAL[0].key: Play("1", "2", True, "2")}
    resolution = resolve(FINAL, plays)
    assert resolution.displaced == []
    assert resolution.matches[FINAL[2].key].state == "ready"


def test_a_game_that_turns_out_needless_counts_only_if_it_is_kept():
    plays = play(FINAL, in_turn("122")) | {FINAL[1].key: Play("2", "1", True, "1")}
    assert resolve(FINAL, plays).displaced == [FINAL[2].key]
    kept = corrections.keeping(Graph("s", FINAL), plays, {}, partial(resolve, FINAL))
    assert resolve(FINAL, kept).matches[FINAL[2].key].state == "finished"
    assert champion(FINAL, resolve(FINAL, kept)) == "1"


def test_a_team_that_leaves_in_the_lead_forfeits_the_series():
    plays = {FINAL[0].key: Play("1", "2", True, "1")}
    assert champion(FINAL, resolve(FINAL, plays, withdrawn={"1"})) == "2"


def test_a_bye_passes_through_all_its_games():
    slots = best_of(3, single_elimination(field_of(3)))
    assert len(play(slots, lambda _, *teams: min(teams))) == 4


def test_a_reset_is_played_only_if_the_unbeaten_team_loses_the_series():
    slots = best_of(3, double_elimination(field_of(2)))
    assert len(play(slots, in_turn("11" + "211"))) == 5
    assert len(play(slots, in_turn("11" + "122" + "11"))) == 7


def test_each_round_can_have_its_own_length():
    single = single_elimination(field_of(8), third_place=True)
    lengths = [length_of(left, 1, [5, 3]) for left in rounds_left(single).values()]
    assert lengths == [1, 1, 1, 1, 3, 3, 5, 1]
    left = rounds_left(double_elimination(field_of(4)))
    assert [left[key] for key in ("W1.1", "W2.1", "L2.1", "F1", "F2")] == [
        2,
        1,
        1,
        0,
        0,
    ]


def test_a_series_must_have_a_winner():
    check_length(7)
    with pytest.raises(CannotDraw, match="cannot be best of 4"):
        check_length(4)


@pytest.mark.parametrize("kind", [HomeOf, VisitorOf])
def test_its_sources_are_stored(kind):
    assert from_json(to_json(kind("key"), {"key": "id"})) == kind("id")


fields = st.integers(2, 17).map(field_of)
brackets = st.builds(
    single_elimination,
    fields,
    third_place=st.booleans(),
    consolation=st.booleans(),
    reseed=st.booleans(),
) | st.builds(double_elimination, fields, reset=st.booleans())


@settings(derandomize=True, deadline=None, max_examples=60)
@given(brackets, st.integers(0, 999), st.sets(st.sampled_from("12345"), max_size=2))
def test_sweeps_place_the_teams_as_single_games_would(pairings, seed, withdrawn):
    def winner(key, *teams):
        return Random(f"{seed} {key.partition('/')[0]}").choice(sorted(teams))

    def placed(slots):
        plays = play(slots, winner, withdrawn=withdrawn)
        return placings(slots, resolve(slots, plays, withdrawn))

    assert placed(best_of(3, pairings)) == placed(pairings)
