from datetime import UTC, datetime

import pytest

from league.rules.words import when
from tests.support.clock import yearless
from tournaments.queries.scheduling.schedules import schedule_problems
from tournaments.services.scheduling.boards import add_board


@pytest.fixture
def event(club):
    event = club.event(4, game_minutes=60)
    event.draw()
    event.board = add_board(event.actor, event.tournament, "Board 1")
    return event


def place(event, match, time, board=None):
    fields = {
        "starts_at": f"2027-02-06T{time}:00-05:00",
        "board": (board or event.board).id,
    }
    return event.club.commissioner.api.patch(f"matches/{match.id}/", **fields)


def test_only_a_moved_games_coaches_are_told_and_only_of_a_change(event):
    for _ in range(2):
        reply = place(event, event.game(1, 4), "10:00")
    assert reply.json()["ends_at"] == "2027-02-06T16:00:00Z"
    assert [yearless(text) for text in event.coaches[4].notices("game_moved")] == [
        "Change: Game 1 (T1 vs. T4) now has Board 1, Sat Feb 6, 10:00 am EST."
    ]
    assert event.coaches[2].notices("game_moved") == []


def test_a_part_overlap_and_a_final_before_its_semifinal_are_flagged(event):
    for match, time in zip(event.matches(), ("10:00", "10:30", "09:00"), strict=True):
        place(event, match, time)
    assert sorted(schedule_problems(event.tournament)) == [
        "Game 2 and Game 1 are both on Board 1 at Sat Feb 6, 10:30 am EST.",
        "Game 3 starts at Sat Feb 6, 9:00 am EST, too soon to follow Game 1, "
        "which feeds it.",
        "Game 3 starts at Sat Feb 6, 9:00 am EST, too soon to follow Game 2, "
        "which feeds it.",
    ]


def test_a_time_needs_its_offset_and_a_board_must_be_this_tournaments(club, event):
    match = event.game(1, 4)
    assert (
        "offset"
        in club.director.api.patch(
            f"matches/{match.id}/", starts_at="2027-02-06T10:00"
        ).json()["detail"]
    )
    elsewhere = add_board(event.actor, club.event().tournament, "Theirs")
    assert (
        place(event, match, "10:00", elsewhere).json()["detail"]
        == "Theirs belongs to another tournament."
    )


def test_a_time_that_daylight_saving_skips_is_refused_beside_its_field(club, event):
    field = f"time_{event.game(1, 4).id}"
    page = club.director.pages.post(
        f"/tournaments/{event.tournament.id}/schedule/list/",
        {field: "2027-03-14T02:30"},
    )
    assert "The clocks change" in page.context["form"].errors[field][0]


def test_a_game_across_a_change_of_the_clocks_keeps_its_length(club, event):
    match = event.game(1, 4)
    club.director.pages.post(
        f"/games/{match.id}/place/", {"starts_at": "2027-03-14T01:30"}
    )
    club.director.pages.post(f"/tournaments/{event.tournament.id}/schedule/publish/")
    game = club.director.api.get(f"matches/{match.id}/")
    assert (game["starts_at"], game["ends_at"]) == (
        "2027-03-14T06:30:00Z",
        "2027-03-14T07:30:00Z",
    )


def test_a_time_names_its_year_unless_it_is_this_one():
    moment = datetime(2027, 2, 6, 9, tzinfo=UTC)
    assert when(moment, UTC, moment) == "Sat Feb 6, 9:00 am UTC"
    assert (
        when(moment, UTC, moment.replace(year=2026)) == "Sat Feb 6, 2027, 9:00 am UTC"
    )
