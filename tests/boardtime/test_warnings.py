"""Pages say so when something will not be as their reader expects."""

import pytest
from django.utils import timezone

from games.services.online.arrangements import mark_official
from league.rules.words import clock as time_of_day
from tests.support.scheduled_event import ScheduledEvent, at
from tournaments.services.scheduling.delays import run_late


@pytest.mark.parametrize(
    ("address", "warned"),
    [("http://127.0.0.1:8000", True), ("http://10.0.0.5:8000", False)],
)
def test_board_cards_that_no_phone_can_open(club, settings, address, warned):
    settings.PUBLIC_URL = address
    page = club.director.pages.get(
        f"/tournaments/{ScheduledEvent(club, 2, 1).tournament.id}/pack/?part=boards"
    )
    assert ("No phone can open" in page.text) is warned


def test_a_first_roll_before_both_coaches_say_that_the_game_counts(club):
    event = club.event(2, rulebook="football_strategy")
    event.draw()
    match, coach = event.game(1, 2), event.coaches[1]
    assert "Arrange and play online" in coach.pages.get("/").text
    mark_official(coach.actor, match)
    assert "T2 has yet to say" in coach.pages.get(f"/games/{match.id}/kicks/").text
    mark_official(event.coaches[2].actor, match)
    assert "yet to say" not in coach.pages.get(f"/games/{match.id}/kicks/").text


def test_the_grid_shows_the_later_end_of_a_delayed_game_on_paper(club, clock):
    hall = ScheduledEvent(club, 2, 1)
    hall.plan()
    clock.skip(seconds=(at(15) - timezone.now()).total_seconds())
    run_late(hall.actor, hall.tournament, 20, publish=True)
    page = club.director.pages.get(f"/tournaments/{hall.tournament.id}/schedule/")
    assert page.context["rows"][0][2][0].cards[0].until == time_of_day(
        at(80), hall.tournament.zone
    )
