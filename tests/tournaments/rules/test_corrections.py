from functools import partial

import pytest

from tests.tournaments.rules.events import field_of, won
from tournaments.rules.brackets.corrections import (
    CannotKeep,
    keeping,
    voiding,
    without_needless_keeps,
)
from tournaments.rules.brackets.dependence import Graph
from tournaments.rules.brackets.resolver import Play, resolve
from tournaments.rules.brackets.slots import Place
from tournaments.rules.formats.double_elimination import double_elimination
from tournaments.rules.formats.knockout import single_elimination

FOUR = Graph("bracket", single_elimination(field_of(4)))
EIGHT = Graph("bracket", single_elimination(field_of(8)))
# The first semifinal has been corrected, after team 1 went on to win the final.
CORRECTED = {
    "W1.1": won("1", "4", "4"),
    "W1.2": won("2", "3", "2"),
    "W2.1": won("1", "2", "1"),
}


def kept(plays):
    return [key for key, play in plays.items() if play.kept]


def test_keeping_marks_only_the_games_that_need_it():
    assert kept(keeping(FOUR, CORRECTED, {}, partial(resolve, FOUR.slots))) == ["W2.1"]


def test_a_game_cannot_be_kept_while_one_before_it_is_unplayed():
    plays = {key: play for key, play in CORRECTED.items() if key != "W1.1"}
    with pytest.raises(CannotKeep) as refused:
        keeping(FOUR, plays, {}, partial(resolve, FOUR.slots))
    assert (refused.value.kept, refused.value.unplayed) == ("W2.1", "W1.1")


def test_a_game_cannot_be_kept_by_teams_that_the_draw_did_not_put_in_it():
    with pytest.raises(CannotKeep):
        keeping(FOUR, {"W1.1": Play("1", "3")}, {}, partial(resolve, FOUR.slots))


def test_a_walkover_that_a_kept_game_followed_from_stands():
    plays = {key: play for key, play in CORRECTED.items() if key != "W1.1"}
    walkovers = {"W1.1": won("1", "4", "1")}
    assert (
        keeping(FOUR, plays, walkovers, partial(resolve, FOUR.slots))
        == plays | walkovers
    )


def test_a_game_reached_by_a_bye_can_be_kept_while_its_pool_is_replayed():
    seeds = [Place("pool", None, n) for n in (1, 2, 3)]
    graph = Graph("playoffs", single_elimination(seeds))
    plays = {"W1.2": won("2", "3", "2"), "W2.1": Play("1", "2")}
    assert kept(keeping(graph, plays, {}, partial(resolve, graph.slots))) == [
        "W1.2",
        "W2.1",
    ]


def test_a_losers_game_after_a_bye_waits_for_no_more_than_its_own_feeders():
    graph = Graph("bracket", double_elimination(field_of(3)))
    plays = {
        "W1.2": won("2", "3", "3"),
        "W2.1": won("1", "2", "1", kept=True),
        "L2.1": Play("1", "3"),
    }
    assert kept(keeping(graph, plays, {}, partial(resolve, graph.slots))) == [
        "W2.1",
        "L2.1",
    ]


def test_voiding_also_drops_a_kept_game_that_followed_a_voided_one():
    plays = {
        "W1.1": won("1", "8", "8"),
        "W1.2": won("4", "5", "4"),
        "W2.1": won("1", "4", "4"),
        "W3.1": won("1", "2", "1", kept=True),
    }
    assert list(voiding(EIGHT, plays, partial(resolve, EIGHT.slots))) == [
        "W1.1",
        "W1.2",
    ]


@pytest.mark.parametrize(("semifinal", "still_kept"), [("4", ["W2.1"]), ("1", [])])
def test_a_kept_game_is_ordinary_again_once_its_teams_are_the_right_ones(
    semifinal, still_kept
):
    plays = CORRECTED | {
        "W1.1": won("1", "4", semifinal),
        "W2.1": won("1", "2", "1", kept=True),
    }
    assert (
        kept(without_needless_keeps(plays, partial(resolve, FOUR.slots))) == still_kept
    )
