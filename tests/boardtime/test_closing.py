from datetime import date

import pytest

from boardtime.dashboard.event_day.closing import close_event, obstacles, reopen_event
from boardtime.dashboard.event_day.report import closing_report
from games.services.protests.protests import file_protest
from league.errors import Conflict
from tests.support.club import Member
from tests.support.scheduled_event import ScheduledEvent
from tournaments.models import Timetable
from tournaments.services.copying import copy_tournament
from tournaments.services.entries.attendance import withdraw


def test_closing_says_what_stands_in_the_way(club):
    event = club.event(4)
    assert [task.text for task in obstacles(event.actor, event.tournament)] == [
        "Nothing has been drawn."
    ]
    event.draw()
    event.win(1, 4)
    file_protest(event.coaches[4].actor, event.game(1, 4), "Time had run out.")
    with pytest.raises(
        Conflict,
        match=r"2 games with no final result.\n"
        r"Protest of Game 1 \(T1 vs. T4\) waits for "
        r"a ruling",
    ):
        close_event(event.actor, event.tournament)


def test_a_closed_event_reports_and_holds_its_results_until_reopened(club):
    event = club.event(4)
    event.draw()
    event.play_out()
    path = f"tournaments/{event.tournament.id}/"
    assert club.director.api.post(f"{path}close/").json()["closed_at"]
    report = Member().api.get(f"{path}report/")
    assert report["counts"] == {
        "teams": 4,
        "withdrawn": 0,
        "played": 3,
        "forfeits": 0,
        "points": 63,
    }
    assert [row["placing"] for row in report["top"]] == [1, 2, 3, 3]
    assert club.director.api.get(f"{path}report/")["counts"]["protests"] == 0
    with pytest.raises(Conflict, match="is closed"):
        event.win(2, 1, reason="Backwards.")
    reopen_event(event.actor, event.tournament)
    event.win(2, 1, reason="Backwards.")
    assert event.champion == "T2"


def test_pools_with_no_playoff_are_placed_by_closing(club):
    event = club.event(6)
    event.draw("round_robin", pools=2)
    event.play_out()
    close_event(event.actor, event.tournament)
    assert {event[1].placing, event[2].placing} == {1, 2}
    reopen_event(event.actor, event.tournament)
    assert (event.champion, event[1].placing) == (None, None)


def test_a_copy_keeps_its_rest_and_its_hours_across_daylight_saving(club):
    hall = ScheduledEvent(club, 4, 2)
    hall.window("hours", 0, 480)
    hall.window("away", 0, 30, entry=hall.event[1])
    hall.plan(rest_minutes=15)
    copy = copy_tournament(hall.actor, hall.tournament, "Summer", date(2127, 7, 5))
    assert [window.times for window in copy.windows.all()] == [
        "Sat Jul 5, 9:00 am EDT until Sat Jul 5, 5:00 pm EDT"
    ]
    assert Timetable.of(copy).rest_minutes == 15


def test_a_lone_table_has_a_leader_until_closing_rules_out_playoffs(club):
    event = club.event(3)
    event.draw("round_robin")
    event.play_out()
    address = event.tournament.get_absolute_url()
    assert event.coaches[2].notices("champion") == ["T1 finished first in Open."]
    assert ">First place<" in Member().pages.get(address).text
    close_event(event.actor, event.tournament)
    assert ">Champion<" in Member().pages.get(address).text


def test_the_report_does_not_count_a_team_that_dropped_out_before_the_draw(club):
    event = club.event(4)
    withdraw(event.actor, event[4])
    event.draw()
    withdraw(event.actor, event[3])
    counts = closing_report(event.actor, event.tournament).counts
    assert (counts["teams"], counts["withdrawn"]) == (3, 1)
