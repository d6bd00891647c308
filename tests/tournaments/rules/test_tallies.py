from tournaments.rules.outcomes import Side
from tournaments.rules.tallies import Played, Tally, tallies


def game(home, visitor, kind="played"):
    winner = "home" if home > visitor else "visitor" if visitor > home else ""
    return Played("g", "t", "A", "B", "a", "b", kind, home, visitor, winner)


def test_a_record_its_streaks_and_its_points():
    found = tallies([game(7, 0), game(9, 3), game(3, 3), game(0, 6), game(0, 2)])
    own = found["A"]
    assert (own.record, own.streak, own.longest_win_streak) == ("2–2–1", "L2", 2)
    assert (own.points_for, own.points_against, found["B"].streak) == (19, 14, "W2")


def test_a_forfeit_counts_but_its_score_does_not():
    found = tallies([game(7, 0, "forfeit"), game(0, 0, "double_forfeit")])
    assert (found["A"], found["B"]) == (Tally("WL"), Tally("LL"))


def test_seasons_add_up():
    assert Tally("W", 1, 7, 0) + Tally("L", 1, 3, 6) == Tally("WL", 2, 10, 6)
    assert (Tally().record, Tally().streak, Tally().longest_win_streak) == (
        "0–0",
        "",
        0,
    )
    assert [game(1, 0).team(side) for side in Side] == ["a", "b"]
