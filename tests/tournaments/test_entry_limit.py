import pytest

from league.errors import Conflict
from tournaments.services.entries import entering


def test_the_waiting_list_counts_towards_the_most_teams_that_a_tournament_holds(
    club, monkeypatch
):
    monkeypatch.setattr(entering, "MOST_ENTRANTS", 3)
    event = club.event(3, cap=2)
    assert [event[seed].status for seed in (1, 2, 3)] == [
        "entered",
        "entered",
        "waiting",
    ]
    with pytest.raises(Conflict, match="at most 3 teams"):
        event.enter()
