import re
from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from tests.support.clock import yearless
from tests.support.installation import eventually
from tests.support.scheduled_event import START, ScheduledEvent, at
from tournaments.models import Timetable
from tournaments.services.draws.rounds import pair_next_round
from tournaments.services.entries.entries import update_entry
from tournaments.services.scheduling import searching as search
from tournaments.services.scheduling import solving
from tournaments.services.scheduling.boards import add_boards
from tournaments.services.scheduling.drafts import (
    discard_draft,
    move_in_draft,
    publish_draft,
)


def test_hours_breaks_rest_and_a_stages_own_length_are_respected(club):
    hall = ScheduledEvent(club, 4, 2, "round_robin")
    final = hall.event.draw(from_stage=hall.stage, advance_per_pool=2)
    for window in (("hours", 0, 300), ("break", 120, 150), ("hours", 1440, 1600)):
        hall.window(*window)
    hall.plan(rest_minutes=15, stage_minutes={final.id: 100})
    assert sorted(hall.starts()) == [0, 0, 150, 150, 225, 225, 1440]
    assert final.matches.get().ends_at == at(1540)
    assert hall.clashes == []


def test_a_break_alone_leaves_all_other_hours_open(club):
    hall = ScheduledEvent(club, 4, 1)
    hall.window("break", 90, 130)
    hall.plan()
    assert sorted(hall.starts()) == [0, 130, 190]


def test_a_failed_board_a_coach_away_and_a_pin_are_planned_around(club):
    hall = ScheduledEvent(club, 4, 3)
    hall.boards[0].save_checked(fault="Failed inspection: too slow.")
    away = {
        "kind": "away",
        "starts_at": at(0),
        "ends_at": at(45),
        "entry": hall.event[2].id,
    }
    assert (
        hall.event.coaches[2].api.post(f"{hall.path}windows/", **away).status_code
        == 201
    )
    move_in_draft(
        hall.actor, hall.event.game(1, 4), True, board=hall.boards[2], starts_at=at(20)
    )
    hall.plan()
    assert hall.starts() == [20, 45, 105]
    assert not hall.boards[0].matches.exists()
    assert hall.event.coaches[1].api.get(f"{hall.path}windows/")["results"] == []


def test_the_director_hears_when_a_coach_will_miss_a_game(club):
    hall, director = ScheduledEvent(club, 2, 1), club.director
    hall.plan()
    times = {"starts_at": "2127-02-06T09:30", "ends_at": "2127-02-06T11:00"}
    hall.event.coaches[2].pages.post(f"/teams/{hall.event[2].id}/away/", times)
    assert "is due in Game 1" in director.notices("coach_away")[0]
    assert hall.clashes == [
        "Coach 2 is not available for Game 1 at Thu Feb 6, 9:00 am EST."
    ]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"kind": "hours", "ends_at": at(0)}, "The end must come after the start."),
        ({"kind": "break"}, "Say when it ends."),
        ({"kind": "away", "ends_at": at(5)}, "Name the entry"),
        ({"kind": "hours", "ends_at": "9999-01-01T00:00Z"}, "The year 9999"),
    ],
)
def test_a_bad_window_names_its_fault(club, fields, cause):
    path = f"tournaments/{club.event().tournament.id}/windows/"
    assert (
        cause
        in club.commissioner.api.post(path, starts_at=at(0), **fields).json()["detail"]
    )


def test_a_draft_is_private_and_publishing_tells_only_those_it_moves(club):
    hall = ScheduledEvent(club, 8, 5)
    hall.plan(publish=False)
    assert (set(hall.starts()), hall.told()) == ({None}, [])
    publish_draft(hall.actor, hall.tournament)
    assert hall.told() == [1, 2, 3, 4, 5, 6, 7, 8]

    game = hall.event.game(1, 8)
    move_in_draft(hall.actor, game, starts_at=at(500))
    discard_draft(hall.actor, hall.tournament)
    draft = hall.api.patch(f"matches/{game.id}/draft/", board=hall.boards[4].id).json()[
        "draft"
    ]
    assert [(move["match"], move["starts_at"]) for move in draft] == [
        (game.id, "2127-02-06T14:00:00Z")
    ]
    publish_draft(hall.actor, hall.tournament)
    assert hall.told() == [1, 8]
    publish_draft(hall.actor, hall.tournament)
    assert hall.told() == []


def test_games_that_do_not_fit_stay_a_draft_and_say_what_would_help(club):
    hall = ScheduledEvent(club, 4, 1)
    hall.window("hours", 0, 120)
    reply = hall.api.post(
        f"{hall.path}schedule/", starts_at=START, publish=True, search_seconds=0
    )
    assert reply.status_code == 409
    assert (
        "With 1 more board, play finishes by Thu Feb 6, 11:00 am EST."
        in reply.json()["detail"]
    )
    assert set(hall.starts()) == {None}
    assert "With 1 more board" in club.director.pages.get(f"/{hall.path}schedule/").text
    add_boards(hall.actor, hall.tournament, 1)
    page = club.director.pages.get(f"/{hall.path}schedule/").text
    assert (
        "With 1 more board" in page,
        "Planning again uses all the boards" in page,
    ) == (False, True)
    assert hall.plan().advice == []


def test_a_swiss_round_takes_the_room_that_was_left_for_it(club, monkeypatch):
    hall = ScheduledEvent(club, 4, 2, "swiss", rounds=2)
    hall.event.draw(from_stage=hall.stage, advance_per_pool=2)
    hall.plan()
    assert hall.starts() == [0, 0, 120]
    hall.event.play_out()
    monkeypatch.setattr(timezone, "now", lambda: at(60))
    pair_next_round(hall.actor, hall.stage, publish=True)
    assert hall.starts() == [0, 0, 60, 60, 120]


def test_a_season_skips_blackouts_and_keeps_its_local_time(club):
    hall = ScheduledEvent(club, 4, 0, "round_robin", weekly=True)
    fields = {
        "first_day": "2027-03-02",
        "kickoff": "19:00",
        "blackouts": "2027-03-09",
        "venues": "Grange\nMill",
    }
    page = club.director.pages.post(
        f"/{hall.path}schedule/season/", {**fields, "blackouts": "Easter"}
    )
    assert page.context["form"].errors == {
        "blackouts": [
            "“Easter” is not a date. "
            "Write it with its year, like March 14, 2027 or 3/14/2027."
        ]
    }
    club.director.pages.post(f"/{hall.path}schedule/season/", fields)
    publish_draft(hall.actor, hall.tournament)
    days = ("Mar 2, 7:00 pm EST", "Mar 16, 7:00 pm EDT", "Mar 23, 7:00 pm EDT")
    assert {yearless(game.where_and_when) for game in hall.event.matches()} == {
        f"{venue}, Tue {day}" for venue in ("Grange", "Mill") for day in days
    }


@pytest.mark.parametrize("teams", [2, 3, 9, 13, 24])
def test_formats_are_compared_before_the_draw(club, teams):
    query = {
        "teams": teams,
        "boards": "12, 1",
        "starts_at": START,
        "game_minutes": 60,
        "rest_minutes": 0,
    }
    page = club.director.pages.get(
        f"/tournaments/{club.event().tournament.id}/schedule/compare/", query
    )
    rows = {(row.format, row.boards): row for row in page.context["rows"]}
    assert rows["Single elimination", 1].finish == at(60 * (teams - 1))
    assert rows["Round robin", 12].least_games == teams - 1
    assert (("6 pools, then a bracket of 16", 12) in rows) == (teams == 24)


def test_the_grid_takes_as_many_queries_for_any_size(club):
    counts = set()
    for teams in (4, 12):
        hall = ScheduledEvent(club, teams, teams // 2)
        hall.plan(publish=False)
        club.commissioner.pages.get("/")
        with CaptureQueriesContext(connection) as queries:
            club.commissioner.pages.get(f"/{hall.path}schedule/")
        counts.add(len(queries))
    assert len(counts) == 1


@pytest.fixture
def searching(club):
    """The first schedule is made worse, so that the search has something to find."""
    hall = ScheduledEvent(club, 4, 2, publish=False)
    hall.plan(publish=False, keep_searching=True)
    hall.tournament.matches.filter(round=2).update(starts_at=at(600))
    return hall


def search_during(monkeypatch, meanwhile):
    def solve(problem, *_):
        meanwhile()
        return solving.solve(problem, 0)

    monkeypatch.setattr(search, "solve", solve)
    search.run_search(search.claim_search(timezone.now()))
    return Timetable.objects.get().search


def test_a_tick_starts_the_real_search_and_does_not_wait(
    transactional_db, searching, caplog
):
    search.start_search(timezone.now())
    assert Timetable.objects.get().search == "running"
    eventually(lambda: Timetable.objects.get().search == "improved")
    assert (searching.starts(), caplog.text) == ([0, 0, 60], "")


def test_a_change_that_does_not_bear_on_the_schedule_spoils_no_search(
    searching, monkeypatch
):
    assert (
        search_during(
            monkeypatch,
            lambda: update_entry(searching.actor, searching.event[1], division="East"),
        )
        == "improved"
    )


def test_a_search_saves_nothing_over_a_change_that_it_did_not_see(
    searching, monkeypatch
):
    assert (
        search_during(monkeypatch, lambda: searching.window("break", 60, 90))
        == "overtaken"
    )
    assert searching.starts() == [0, 0, 600]


def test_a_move_by_hand_ends_the_search(searching, monkeypatch):
    final = searching.event.matches()[-1]
    assert (
        search_during(
            monkeypatch, lambda: move_in_draft(searching.actor, final, starts_at=at(90))
        )
        == "none"
    )
    assert searching.starts() == [0, 0, 90]


def test_a_search_is_claimed_once_and_again_if_its_process_died(searching):
    now = timezone.now()
    assert [
        bool(search.claim_search(now + timedelta(minutes=n))) for n in (0, 1, 3)
    ] == [
        True,
        False,
        True,
    ]


def test_the_first_schedule_stands_if_the_solver_cannot_run(club, monkeypatch, caplog):
    monkeypatch.setattr(solving, "GRACE_SECONDS", -1)
    hall = ScheduledEvent(club, 4, 2)
    hall.plan(search_seconds=1)
    assert hall.starts() == [0, 0, 60]
    assert "gave no answer" in caplog.text


@pytest.mark.parametrize("boards", [0, 2])
def test_a_season_with_no_boards_is_offered_nothing_that_needs_a_hall(club, boards):
    hall = ScheduledEvent(club, 4, boards, "round_robin", weekly=True)
    addresses = (
        f"/{hall.path}schedule/",
        f"/{hall.path}day/",
        hall.event[1].get_absolute_url(),
    )
    text = "".join(club.director.pages.get(address).text for address in addresses)
    for words in ("Event day", "Running late", "Check-in", "Check in", "checked in"):
        assert (words in text) == bool(boards), words
    assert (">Plan the season<" in text) != bool(boards)


@pytest.mark.parametrize("origin", ["", "hours/", "list/"])
def test_adding_boards_returns_to_where_it_was_pressed(club, origin):
    pages, address = (
        club.director.pages,
        f"/{ScheduledEvent(club, 2, 0).path}schedule/{origin}",
    )
    [link] = re.findall(r'href="([^"]+)">Add boards', pages.get(address).text)
    assert pages.post(link, {"how_many": 2}).url == address
