from datetime import UTC, datetime, timedelta

from tournaments.rules.under_way import Claim, lapsed, on_paper


def claim(key, needs):
    """Digits are boards, and letters are coaches."""
    return Claim(key, frozenset(needs))


def test_a_game_that_is_due_is_taken_as_under_way_if_nothing_stops_it():
    due = [
        claim("on paper", "4WX"),
        claim("board busy", "1RS"),
        claim("coach busy", "2PT"),
        claim("behind it", "4YZ"),
    ]
    assert on_paper(due, [claim("overrunning", "1PQ")]) == ["on paper"]


def test_a_game_with_no_score_lets_go_of_its_board_an_hour_after_its_end():
    end = datetime(2027, 2, 6, 15, tzinfo=UTC)
    assert [lapsed(end, end + timedelta(minutes=late)) for late in (59, 60)] == [
        False,
        True,
    ]
