from datetime import timedelta

import pytest
from django.utils import timezone

from inspections.services.rosters.rosters import add_figure
from inspections.services.station import queue
from tournaments.services.scheduling.schedules import place_match


@pytest.fixture
def event(club):
    return club.event(4, inspection_required=True)


def test_the_team_that_plays_first_is_first_in_line(club, event):
    def line():
        teams = club.official.api.get(f"tournaments/{event.tournament.id}/station/")[
            "teams"
        ]
        assert [team["place"] for team in teams] == [1, 2, 3, 4]
        return [team["name"] for team in teams]

    event.draw()
    for seed in (4, 1, 3, 2):
        queue.join_queue(event.actor, event[seed])
    assert line() == ["T4", "T1", "T3", "T2"]
    place_match(
        event.actor, event.game(2, 3), starts_at=timezone.now() + timedelta(hours=4)
    )
    assert line() == ["T3", "T2", "T4", "T1"]
    place_match(
        event.actor, event.game(1, 4), starts_at=timezone.now() + timedelta(hours=1)
    )
    assert line() == ["T4", "T1", "T3", "T2"]


def test_a_called_coach_is_told_on_the_home_page_until_the_team_is_done(club, event):
    def told(member):
        return "Bring T1 to the scale now" in member.pages.get("/").text

    figure = add_figure(event.actor, event[1], "12", uniform="dark")
    event.weigh(figure, "3.41")
    queue.join_queue(event.actor, event[1])
    assert not told(event.coaches[1])
    queue.call_team(club.official.actor, event[1])
    assert [
        told(member) for member in (event.coaches[1], event.coaches[2], club.official)
    ] == [
        True,
        False,
        False,
    ]
    assert event.weigh(figure, "3.30", attested=False) == "passed"
    assert not told(event.coaches[1])
