from types import SimpleNamespace

from tests.games.keeping import Keeper
from tests.support.clock import yearless
from tests.support.halls import Hall, at
from tournaments.services.entries import check_in


def test_a_coach_sees_where_when_against_whom_and_in_what(club, monkeypatch):
    hall = Hall(club, 4, 2)
    hall.plan()
    check_in(hall.actor, hall.event[1])
    coach, game = hall.event.coaches[4], hall.event.game(1, 4)
    assert "not checked in" not in coach.pages.get("/").text
    monkeypatch.setattr("boardtime.views.home.timezone", SimpleNamespace(now=lambda: at(-30)))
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
    assert [(g["opponent"], g["uniform"]) for g in coach.api.get("next-games/")["results"]] == [
        ("T1", "Gold")
    ]


def test_the_director_lands_on_the_console_only_on_the_day(club, monkeypatch):
    Hall(club, 4, 2).plan()
    assert "Forecast finish" not in club.director.pages.get("/").text
    monkeypatch.setattr("boardtime.views.home.timezone", SimpleNamespace(now=lambda: at(-30)))
    assert "Thu Feb 6, 11:00 am EST" in yearless(club.director.pages.get("/").text)
    assert "Forecast finish" not in club.commissioner.pages.get("/").text
