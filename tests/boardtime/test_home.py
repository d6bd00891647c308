from types import SimpleNamespace

from inspections.services.rosters.rosters import fill_roster
from tests.games.keeping import Keeper
from tests.support.clock import from_now, yearless
from tests.support.scheduled_event import ScheduledEvent, at
from tournaments.services.entries.attendance import check_in


def test_a_coach_sees_where_when_against_whom_and_in_what(club, monkeypatch):
    hall = ScheduledEvent(club, 4, 2)
    hall.plan()
    check_in(hall.actor, hall.event[1])
    coach, game = hall.event.coaches[4], hall.event.game(1, 4)
    assert "not checked in" not in coach.pages.get("/").text
    monkeypatch.setattr(
        "boardtime.views.home.timezone", SimpleNamespace(now=lambda: at(-30))
    )
    text = coach.pages.get("/").text
    for words in (
        game.board.name,
        "Thu Feb 6, 9:00 am EST",
        "Coach 1",
        "<dd>White",
        "T4 is not checked in",
    ):
        assert words in yearless(text)
    Keeper(club.referee, game)("pregame", visitor_uniform="Gold")
    assert [
        (g["opponent"], g["uniform"]) for g in coach.api.get("next-games/")["results"]
    ] == [("T1", "Gold")]


def test_the_director_lands_on_the_console_only_on_the_day(club, monkeypatch):
    ScheduledEvent(club, 4, 2).plan()
    assert "Forecast finish" not in club.director.pages.get("/").text
    monkeypatch.setattr(
        "boardtime.views.home.timezone", SimpleNamespace(now=lambda: at(-30))
    )
    assert "Thu Feb 6, 11:00 am EST" in yearless(club.director.pages.get("/").text)
    assert "Forecast finish" not in club.commissioner.pages.get("/").text


def test_a_game_with_no_time_says_what_it_waits_for(club):
    event = club.event(3)
    event.draw()
    assert "Once your opponent is known" in event.coaches[1].pages.get("/").text
    assert "Once you are both ready" in event.coaches[2].pages.get("/").text


def test_a_coach_is_not_sent_to_the_scale_weeks_ahead(club, clock):
    event = club.event(1, inspection_required=True, starts_on=from_now(days=5).date())
    fill_roster(event.actor, event[1])
    assert "Get in line" not in event.coaches[1].pages.get("/").text
    clock.skip(days=5)
    check_in(event.actor, event[1])
    assert "Get in line" in event.coaches[1].pages.get("/").text
