from fractions import Fraction

import pytest

from tests.tournaments.rules.events import field_of, play_out, sides, upsets, won
from tournaments.rules.brackets.placings import champion
from tournaments.rules.brackets.slots import Bracket, LoserOf, Slot, WinnerOf
from tournaments.rules.formats.double_elimination import double_elimination


def mean_rematches(slots):
    """Exactly, before the losers' final, when every game is even."""
    feeds = {side: slot for slot in slots for side in (slot.home, slot.visitor)}

    def run(source, bracket):
        """The matches that a team plays in a bracket if it keeps winning."""
        slot = feeds[source]
        return (
            [slot.key, *run(WinnerOf(slot.key), bracket)]
            if slot.bracket == bracket
            else []
        )

    total = Fraction(0)
    for first in (slot.key for slot in slots if slot.bracket == Bracket.MAIN):
        loser = run(LoserOf(first), Bracket.LOSERS)[:-1]
        for games, fall in enumerate(run(WinnerOf(first), Bracket.MAIN), 1):
            winner = run(LoserOf(fall), Bracket.LOSERS)
            if again := next((key for key in loser if key in winner), None):
                total += Fraction(
                    1, 2 ** (games + loser.index(again) + winner.index(again))
                )
    return total


@pytest.mark.parametrize("size", [16, 32, 64])
def test_rematches_are_rare(size):
    assert 0.3 < mean_rematches(double_elimination(field_of(size))) <= 0.42


def test_two_teams_go_straight_to_the_final():
    assert double_elimination(field_of(2))[1:] == [
        Slot("F1", 1, WinnerOf("W1.1"), LoserOf("W1.1"), Bracket.FINAL),
        Slot("F2", 2, WinnerOf("F1"), LoserOf("F1"), Bracket.FINAL, reset=True),
    ]


def test_three_teams_play_four_games_or_five_with_the_reset():
    slots = double_elimination(field_of(3))
    plays, resolution = play_out(slots)
    assert (resolution.matches["L1.1"].state, resolution.matches["L1.1"].winner) == (
        "skipped",
        "3",
    )
    assert len(plays) == 4
    assert len(play_out(slots, upsets({"F1": "2"}))[0]) == 5


def test_without_a_reset_one_final_decides():
    slots = double_elimination(field_of(3), reset=False)
    assert champion(slots, play_out(slots, upsets({"F1": "2"}))[1]) == "2"


def test_one_withdrawal_forfeits_on_both_sides_of_the_bracket():
    _, resolution = play_out(
        double_elimination(field_of(5)),
        plays={"W1.2": won("4", "5", "4")},
        withdrawn={"4"},
    )
    its_games = [
        (m.state, m.winner) for m in resolution.matches.values() if m.loser == "4"
    ]
    assert resolution.matches["W1.2"].winner == "4"
    assert its_games == [("forfeited", "1"), ("forfeited", "3")]


def test_second_round_losers_drop_into_the_opposite_half():
    _, resolution = play_out(double_elimination(field_of(8)))
    assert [sides(resolution, "L2.1"), sides(resolution, "L2.2")] == [
        ("3", "5"),
        ("4", "6"),
    ]


def test_the_largest_bracket():
    assert len({slot.key for slot in double_elimination(field_of(512))}) == 1023
