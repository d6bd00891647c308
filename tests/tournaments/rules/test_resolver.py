from tests.tournaments.rules.events import field_of, play_out, sides, won
from tournaments.rules.brackets.resolver import Filled, Play, Vacancy, resolve
from tournaments.rules.brackets.slots import (
    Bracket,
    Entrant,
    LoserOf,
    Place,
    Slot,
    WinnerOf,
)
from tournaments.rules.formats.double_elimination import double_elimination
from tournaments.rules.formats.knockout import single_elimination

UNKNOWN, NOBODY = Vacancy.UNKNOWN, Vacancy.NOBODY
A, B, C, D = map(Entrant, "ABCD")
FOUR = [
    Slot("semi1", 1, A, D),
    Slot("semi2", 1, B, C),
    Slot("final", 2, WinnerOf("semi1"), WinnerOf("semi2")),
    Slot("third", 1, LoserOf("semi1"), LoserOf("semi2"), Bracket.THIRD_PLACE),
]
WITH_RESET = [
    Slot("final", 1, A, B, Bracket.FINAL),
    Slot("reset", 2, WinnerOf("final"), LoserOf("final"), Bracket.FINAL, reset=True),
]


def test_a_match_waits_until_both_teams_are_known():
    matches = resolve(
        FOUR, {"semi1": won("A", "D", "A"), "semi2": Play("B", "C")}
    ).matches
    assert matches["semi1"] == Filled("A", "D", "finished", "A", "D")
    assert matches["semi2"].state == "begun"
    assert matches["final"] == Filled("A", UNKNOWN, "waiting")


def test_a_bye_passes_its_team_on_and_has_no_loser():
    assert resolve([Slot("bye", 1, A, None)], {}).matches["bye"] == Filled(
        "A", NOBODY, "skipped", "A", NOBODY
    )


def test_a_correction_before_the_final_swaps_the_finalist_and_the_third_place_team():
    resolution = resolve(
        FOUR, {"semi1": won("A", "D", "D"), "semi2": won("B", "C", "B")}
    )
    assert (sides(resolution, "final"), sides(resolution, "third")) == (
        ("D", "B"),
        ("A", "C"),
    )
    assert resolution.displaced == []


def test_games_begun_by_the_wrong_teams_are_displaced_on_both_sides_of_the_bracket():
    plays = {"semi1": won("A", "D", "D"), "semi2": won("B", "C", "B")}
    resolution = resolve(
        FOUR, plays | {"final": won("A", "B", "A"), "third": Play("D", "C")}
    )
    assert resolution.displaced == ["final", "third"]
    assert resolution.matches["final"] == Filled("D", "B", "ready")


def test_a_kept_game_stands_and_its_team_is_not_also_sent_elsewhere():
    plays = {
        "semi1": won("A", "D", "D"),
        "semi2": won("B", "C", "B"),
        "final": won("A", "B", "A", kept=True),
    }
    resolution = resolve(FOUR, plays)
    assert resolution.displaced == []
    assert resolution.matches["final"].winner == "A"
    assert sides(resolution, "third") == ("D", "C")


def test_replacing_a_coach_leaves_the_other_semifinal_alone():
    slots = [FOUR[0], Slot("semi2", 1, B, Entrant("E")), *FOUR[2:]]
    resolution = resolve(slots, {"semi1": won("A", "D", "A")})
    assert (resolution.matches["semi1"].winner, resolution.displaced) == ("A", [])


def test_a_withdrawn_team_forfeits_once_its_opponent_is_known():
    plays = {"semi1": won("A", "D", "D")}
    assert resolve(FOUR, plays, {"D"}).matches["final"].state == "waiting"
    matches = resolve(FOUR, plays | {"semi2": won("B", "C", "B")}, {"D"}).matches
    assert matches["semi1"].winner == "D"
    assert matches["final"] == Filled("D", "B", "forfeited", "B", "D")


def test_two_withdrawn_teams_both_forfeit():
    assert resolve(FOUR, {}, {"A", "D"}).matches["semi1"] == Filled(
        "A", "D", "forfeited", NOBODY, NOBODY
    )


def test_a_double_forfeit_gives_the_next_opponent_a_bye():
    matches = resolve(
        FOUR, {"semi1": won("A", "D", None), "semi2": won("B", "C", "B")}
    ).matches
    assert matches["final"] == Filled(NOBODY, "B", "skipped", "B", NOBODY)


def test_the_reset_is_played_only_if_the_unbeaten_team_loses():
    assert resolve(WITH_RESET, {}).matches["reset"].state == "waiting"
    assert resolve(WITH_RESET, {"final": won("A", "B", "B")}).matches[
        "reset"
    ] == Filled("B", "A", "ready")
    unneeded = resolve(WITH_RESET, {"final": won("A", "B", "A")}).matches["reset"]
    assert unneeded == Filled(NOBODY, NOBODY, "skipped", "A", "B")


def test_a_reset_that_a_correction_makes_needless_is_displaced_unless_kept():
    plays = {"final": won("A", "B", "A")}
    assert resolve(WITH_RESET, plays | {"reset": won("B", "A", "B")}).displaced == [
        "reset"
    ]
    assert (
        resolve(WITH_RESET, plays | {"reset": won("B", "A", "B", kept=True)})
        .matches["reset"]
        .winner
        == "B"
    )


def test_places_fill_a_playoff_and_a_kept_game_holds_its_teams_when_they_change():
    first, second, third, fourth = (Place("pools", None, n) for n in (1, 2, 3, 4))
    slots = [Slot("semi1", 1, first, fourth), Slot("semi2", 1, second, third)]
    assert resolve(slots, {}).matches["semi1"].state == "waiting"
    corrected = {first: "B", second: "A", third: "C", fourth: "D"}
    assert resolve(slots, {"semi1": Play("A", "D")}, places=corrected).displaced == [
        "semi1"
    ]
    resolution = resolve(slots, {"semi1": Play("A", "D", kept=True)}, places=corrected)
    assert (sides(resolution, "semi1"), sides(resolution, "semi2")) == (
        ("A", "D"),
        ("B", "C"),
    )


def test_a_team_kept_in_a_game_it_reached_by_a_bye_is_not_in_two_places():
    seeds = [Place("league", None, n) for n in (1, 2, 3)]
    slots = single_elimination(seeds)
    plays, _ = play_out(slots, places=dict(zip(seeds, "123", strict=True)))
    corrected = dict(zip(seeds, "213", strict=True))
    resolution = resolve(
        slots,
        {"W1.2": plays["W1.2"], "W2.1": won("1", "2", "1", kept=True)},
        places=corrected,
    )
    assert (sides(resolution, "W1.2"), resolution.displaced) == (("2", "3"), [])


def test_a_team_kept_in_the_losers_bracket_does_not_also_advance():
    plays = {
        "W1.2": won("4", "5", "5"),
        "W2.2": won("2", "3", "2"),
        "L2.1": won("3", "5", "3", kept=True),
    }
    resolution = resolve(double_elimination(field_of(5)), plays)
    assert (sides(resolution, "W2.1"), resolution.displaced) == (("1", "4"), [])
