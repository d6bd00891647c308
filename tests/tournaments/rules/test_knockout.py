import pytest

from tests.tournaments.rules.events import field_of, play_out, sides, upsets, won
from tournaments.rules.brackets.resolver import Vacancy, resolve
from tournaments.rules.brackets.slots import Bracket, CannotDraw
from tournaments.rules.formats.knockout import single_elimination

SEVEN_BEATS_TWO = {
    "W1.1": won("1", "8", "1"),
    "W1.2": won("4", "5", "4"),
    "W1.3": won("2", "7", "7"),
    "W1.4": won("3", "6", "3"),
}


def second_round(resolution):
    return [sides(resolution, "W2.1"), sides(resolution, "W2.2")]


def consoled(slots, pick):
    plays, _ = play_out(slots, pick)
    games = [
        plays[slot.key]
        for slot in slots
        if slot.bracket == Bracket.CONSOLATION and slot.key in plays
    ]
    return {team for game in games for team in (game.home, game.visitor)}


def test_the_best_seed_meets_the_worst_and_the_best_get_the_byes():
    resolution = resolve(single_elimination(field_of(6)), {})
    first_round = [sides(resolution, f"W1.{n}") for n in (1, 2, 3, 4)]
    assert first_round == [
        ("1", Vacancy.NOBODY),
        ("4", "5"),
        ("2", Vacancy.NOBODY),
        ("3", "6"),
    ]


@pytest.mark.parametrize("size", [0, 1, 513])
def test_a_bracket_takes_2_to_512_teams(size):
    with pytest.raises(CannotDraw, match=f"from 2 to 512 teams, not {size}"):
        single_elimination(field_of(size))


def test_the_semifinal_losers_play_for_third_place():
    assert sides(
        play_out(single_elimination(field_of(4), third_place=True))[1], "T1.1"
    ) == ("4", "3")


@pytest.mark.parametrize("size", [2, 3])
def test_fewer_than_four_teams_have_no_third_place_or_consolation_game(size):
    slots = single_elimination(field_of(size), third_place=True, consolation=True)
    assert slots == single_elimination(field_of(size))


@pytest.mark.parametrize("reseed", [False, True])
def test_the_consolation_bracket_is_for_teams_that_lose_their_first_game(reseed):
    slots = single_elimination(field_of(6), consolation=True, reseed=reseed)
    # Seed 1 had a bye and then lost. Seed 3 loses in the same round, but had won a
    # game.
    assert consoled(slots, upsets({"W2.1": "4"})) == {"1", "5", "6"}


def test_a_team_playing_for_third_place_is_not_also_in_the_consolation_bracket():
    slots = single_elimination(field_of(6), third_place=True, consolation=True)
    assert consoled(slots, upsets({"W2.1": "4"})) == {"5", "6"}


def test_reseeding_gives_the_best_seed_the_worst_survivor():
    assert second_round(resolve(single_elimination(field_of(8)), SEVEN_BEATS_TWO)) == [
        ("1", "4"),
        ("7", "3"),
    ]
    reseeded = resolve(single_elimination(field_of(8), reseed=True), SEVEN_BEATS_TWO)
    assert second_round(reseeded) == [("1", "7"), ("3", "4")]


def test_reseeding_waits_for_the_whole_round():
    resolution = resolve(
        single_elimination(field_of(8), reseed=True), {"W1.1": won("1", "8", "1")}
    )
    assert second_round(resolution) == [(Vacancy.UNKNOWN, Vacancy.UNKNOWN)] * 2


def test_reseeding_can_be_told_the_seeds():
    resolution = resolve(
        single_elimination(field_of(8), reseed=True),
        SEVEN_BEATS_TWO,
        seeds=field_of(8)[::-1],
    )
    assert second_round(resolution) == [("7", "1"), ("4", "3")]


def test_after_a_double_forfeit_reseeding_gives_the_best_seed_the_bye():
    plays = SEVEN_BEATS_TWO | {"W1.4": won("3", "6", None)}
    resolution = resolve(single_elimination(field_of(8), reseed=True), plays)
    assert second_round(resolution) == [("1", Vacancy.NOBODY), ("4", "7")]


@pytest.mark.parametrize("rightful", ["2", None])
def test_a_team_kept_in_a_reseeded_round_takes_the_berth_of_its_own_match(rightful):
    plays = SEVEN_BEATS_TWO | {
        "W1.3": won("2", "7", rightful),
        "W2.1": won("1", "7", "1", kept=True),
    }
    resolution = resolve(single_elimination(field_of(8), reseed=True), plays)
    assert (second_round(resolution), resolution.displaced) == (
        [("1", "7"), ("3", "4")],
        [],
    )
