"""Every screen and job agrees on which games are being played, and where."""

import re
from datetime import timedelta
from functools import partial
from importlib import import_module
from types import SimpleNamespace
from uuid import uuid4

import pytest
from django.apps import apps
from django.utils import timezone

from boardtime.dashboard.event_day import wall
from boardtime.dashboard.event_day.closing import close_event
from boardtime.dashboard.event_day.console import read_console
from boardtime.dashboard.event_day.next_games import next_games
from games.services.calling import call_due_games, set_calling
from games.services.results.results import reset_game
from inspections.services.station.equipment import list_boards
from inspections.services.station.inspections import inspect_figure
from league.errors import Conflict
from tests.games.keeping import HOME, Keeper
from tests.support.scheduled_event import START, ScheduledEvent, at
from tournaments.queries.results.matches import in_playing_order
from tournaments.queries.scheduling.calendars import appointments
from tournaments.queries.scheduling.under_way import under_way
from tournaments.services.entries.attendance import admit, check_in, withdraw
from tournaments.services.results.later_games import LaterGames
from tournaments.services.results.previews import preview
from tournaments.services.scheduling.delays import run_late, take_board_out
from tournaments.services.scheduling.drafts import move_in_draft, publish_draft
from tournaments.services.scheduling.mending import watch_boards
from tournaments.services.scheduling.schedules import place_match
from tournaments.services.scheduling.timetables import plan_schedule, plan_season


@pytest.fixture
def clock(monkeypatch):
    return lambda minute: monkeypatch.setattr(timezone, "now", lambda: at(minute))


def planned(club, teams, boards, *format, **options):
    hall = ScheduledEvent(club, teams, boards, *format, **options)
    hall.plan()
    hall.told()
    return hall


def inspect(hall, board, *faults):
    list_boards(hall.actor, hall.tournament)
    inspect_figure(
        hall.actor,
        board.equipment.get(),
        uuid4(),
        {"crossing_s": "8"},
        True,
        faults=faults,
    )


def lines(hall, kind):
    found = read_console(hall.actor, hall.tournament, timezone.now()).lines
    return [line for line in found if line.kind == kind]


def playing(hall):
    return [
        game.number
        for game in hall.event.matches(
            id__in=under_way(hall.tournament, timezone.now())
        )
    ]


def test_a_board_that_fails_inspection_loses_its_games_and_everyone_is_told(club):
    hall = planned(club, 4, 2)
    failed, director = hall.event.game(2, 3).board, club.director
    inspect(hall, failed, "wiring")
    assert (failed.matches.count(), hall.starts(), hall.clashes) == (0, [0, 0, 60], [])
    assert (
        "but no board. You will be told when it has one"
        in hall.event.coaches[3].notices("game_moved")[0]
    )
    assert "Board to be announced" in hall.event.coaches[3].pages.get("/").text
    assert (hall.told(), [line.verb for line in lines(hall, "late")]) == (
        [2, 3],
        ["Fit them in"],
    )
    assert (
        "is out of service. Failed inspection: Bare wire"
        in director.notices("game_moved")[0]
    )
    (out,) = lines(hall, "out_of_service")
    assert (out.subject, "Failed inspection: Bare wire" in out.text) == (
        str(failed),
        True,
    )
    game = hall.event.game(2, 3)
    for address in (f"/games/{game.id}/move/", f"/games/{game.id}/place/"):
        assert f"{failed}: out of service" in director.pages.get(address).text
    for move in (place_match, move_in_draft):
        with pytest.raises(Conflict, match="cannot be played on"):
            move(hall.actor, game, board=failed)
    run_late(hall.actor, hall.tournament, 0, publish=True)
    assert (failed.matches.count(), hall.starts(), lines(hall, "late")) == (
        0,
        [0, 60, 120],
        [],
    )


def test_a_failed_boards_games_go_to_a_spare_at_the_same_times(club):
    hall = planned(club, 4, 3)
    spare = hall.tournament.boards.get(matches=None)
    inspect(hall, hall.event.game(2, 3).board, "wiring")
    assert (hall.event.game(2, 3).board, hall.starts(), lines(hall, "late")) == (
        spare,
        [0, 0, 60],
        [],
    )


def test_a_board_that_is_mended_gets_its_games_back(club):
    hall = planned(club, 4, 1)
    inspect(hall, hall.boards[0], "wiring")
    assert (hall.starts(), hall.boards[0].matches.count()) == ([0, 60, 120], 0)
    assert [line.subject for line in lines(hall, "late")] == [
        "3 games need a board or a time"
    ]
    inspect(hall, hall.boards[0])
    assert (hall.starts(), hall.boards[0].matches.count(), lines(hall, "late")) == (
        [0, 60, 120],
        3,
        [],
    )


def test_a_game_goes_back_behind_the_one_that_the_failure_held_up(club, clock):
    hall = planned(club, 4, 1)
    clock(20)
    inspect(hall, hall.boards[0], "wiring")
    clock(30)
    inspect(hall, hall.boards[0])
    assert (hall.starts(), hall.boards[0].matches.count(), lines(hall, "late")) == (
        [0, 70, 130],
        3,
        [],
    )


def test_a_replan_leaves_room_for_a_game_that_waits_for_a_board(club, clock):
    hall = planned(club, 8, 2)
    first, second = hall.event.matches(starts_at=at(0))
    clock(15)
    inspect(hall, first.board, "wiring")
    run_late(hall.actor, hall.tournament, 0, publish=True)
    before = hall.starts()
    assert sorted(before) == [0, 0, 105, 165, 225, 285, 345]
    clock(60)
    hall.event.win(second.home.seed, second.visitor.seed)
    watch_boards(at(60))
    assert (hall.starts(), playing(hall), lines(hall, "late")) == (
        before,
        [first.number],
        [],
    )


def test_a_draft_does_not_move_a_late_game_whose_board_has_since_come_free(club, clock):
    hall = planned(club, 4, 1)
    first, second = sorted(hall.event.matches(round=1), key=lambda game: game.starts_at)
    clock(65)
    run_late(hall.actor, hall.tournament, 20)
    hall.event.win(first.home.seed, first.visitor.seed)
    publish_draft(hall.actor, hall.tournament)
    assert (playing(hall), hall.starts(id=second.id)) == ([second.number], [60])


def test_a_mended_board_also_gets_back_games_that_were_placed_by_hand(club):
    hall = ScheduledEvent(club, 2, 1)
    place_match(
        hall.actor, hall.event.game(1, 2), board=hall.boards[0], starts_at=at(0)
    )
    inspect(hall, hall.boards[0], "wiring")
    assert [line.verb for line in lines(hall, "late")] == ["Fit them in"]
    inspect(hall, hall.boards[0])
    assert hall.event.game(1, 2).board == hall.boards[0]


def test_no_game_kicks_off_or_resumes_on_a_board_that_is_out(club, clock):
    hall = planned(club, 4, 2)
    first, second = (Keeper(club.referee, game) for game in hall.event.matches(round=1))
    clock(-5)
    second("start", HOME)
    second("suspend")
    for board in hall.boards:
        hall.window("board_out", -10, 30, board=board)
    for refused in (first.post("start", HOME), second.post("resume")):
        assert (refused.status_code, refused.json()["way_out"]["label"]) == (
            409,
            "Move it to another board",
        )
    assert (
        f"/games/{first.id}/move/" in club.referee.pages.get(f"/games/{first.id}/").text
    )


@pytest.mark.parametrize("on_sheet", [True, False])
def test_a_game_under_way_goes_on_at_a_free_board(club, clock, on_sheet):
    hall = planned(club, 4, 3)
    clock(15)
    game, spare = hall.event.game(1, 4), hall.tournament.boards.get(matches=None)
    if on_sheet:
        Keeper(club.referee, game)("start", HOME)
    take_board_out(hall.actor, game.board)
    moved = hall.event.game(1, 4)
    assert (moved.board, moved.starts_at, playing(hall)) == (spare, at(0), [1, 2])
    assert (
        f"goes on at {spare}, from where it stood"
        in hall.event.coaches[4].notices("game_moved")[0]
    )


@pytest.mark.parametrize("on_sheet", [True, False])
def test_with_no_board_free_it_takes_the_first_and_later_games_give_way(
    club, clock, on_sheet
):
    hall = planned(club, 8, 2)
    first, second = hall.event.matches(starts_at=at(0))
    clock(15)
    if on_sheet:
        Keeper(club.referee, first)("start", HOME)
    inspect(hall, first.board, "wiring")
    (waiting,) = lines(hall, "board_out")
    assert (
        waiting.text
        == "It lost its board at 9:15 am EST, and takes the first that comes free."
    )
    assert "Needs a board" in wall.games_part(hall.tournament)
    clock(65)
    hall.event.win(second.home.seed, second.visitor.seed)
    watch_boards(at(65))
    first.refresh_from_db()
    assert (first.board, first.starts_at, playing(hall), hall.clashes) == (
        second.board,
        at(0),
        [first.number],
        [],
    )
    assert lines(hall, "board_out") == []


def test_a_game_that_was_finished_anyway_stops_waiting_for_a_board(club, clock):
    hall = planned(club, 2, 1)
    clock(15)
    inspect(hall, hall.boards[0], "wiring")
    coach, game = hall.event.coaches[1], hall.event.game(1, 2)
    assert (
        "first board that comes free" in coach.pages.get(game.get_absolute_url()).text
    )
    hall.event.win(1, 2, by=coach)
    assert (
        "first board that comes free"
        not in coach.pages.get(game.get_absolute_url()).text
    )


def test_an_outage_that_begins_by_the_clock_moves_the_game_on_that_board(club, clock):
    hall = planned(club, 2, 2)
    board = hall.event.game(1, 2).board
    hall.window("board_out", 20, 90, board=board)
    clock(21)
    watch_boards(at(21))
    assert hall.event.game(1, 2).board not in (board, None)


def test_planning_afresh_leaves_paper_games_unless_told_that_they_have_not_begun(
    club, clock
):
    hall = planned(club, 4, 2)
    clock(15)
    address = f"/{hall.path}schedule/plan/"
    assert (
        "taken to be under way: Game 1 and Game 2"
        in club.director.pages.get(address).text
    )
    plan_schedule(hall.actor, hall.tournament, at(30), publish=True)
    assert hall.starts() == [0, 0, 60]
    plan_schedule(
        hall.actor, hall.tournament, at(30), publish=True, move_due_games=True
    )
    assert hall.starts() == [30, 30, 90]


def test_a_day_that_was_never_played_can_be_planned_again(club, clock):
    hall = planned(club, 4, 2)
    clock(600)
    plan_schedule(hall.actor, hall.tournament, at(1440), publish=True)
    assert hall.starts() == [1440, 1440, 1500]


def test_a_draft_does_not_move_a_game_that_has_since_begun_on_paper(club, clock):
    hall = planned(club, 4, 2)
    clock(-5)
    move_in_draft(hall.actor, hall.event.game(1, 4), starts_at=at(300))
    clock(5)
    move_in_draft(hall.actor, hall.event.game(2, 3), starts_at=at(20))
    publish_draft(hall.actor, hall.tournament)
    assert hall.starts(round=1) == [0, 20]


def test_a_correction_asks_about_a_game_on_paper_and_a_voided_game_loses_its_time(
    club, clock
):
    hall = planned(club, 4, 2)
    hall.event.win(1, 4)
    hall.event.win(2, 3)
    clock(70)
    with pytest.raises(
        Conflict, match=r"who should have played in Game 3 \(T1 vs. T2\)"
    ):
        hall.event.win(4, 1, reason="Backwards")
    hall.event.win(4, 1, reason="Backwards", later_games=LaterGames.VOID)
    assert (playing(hall), hall.starts(round=2)) == ([], [None])
    (line,) = lines(hall, "late")
    assert (line.subject, line.verb) == (
        "1 game needs a board or a time",
        "Fit them in",
    )
    run_late(hall.actor, hall.tournament, 0, publish=True)
    assert hall.starts(round=2) == [70]


def test_a_game_reset_long_after_its_time_does_not_displace_the_one_being_played(
    club, clock
):
    hall = planned(club, 4, 1)
    first, second = sorted(hall.event.matches(round=1), key=lambda game: game.starts_at)
    hall.event.win(first.home.seed, first.visitor.seed)
    clock(70)
    reset_game(hall.actor, first, "Replay it")
    run_late(hall.actor, hall.tournament, 0, publish=True)
    assert (playing(hall), hall.starts(id=second.id), hall.starts(id=first.id)) == (
        [second.number],
        [60],
        [120],
    )


def test_the_console_speaks_up_when_no_game_has_a_time_left(club, clock):
    hall = planned(club, 2, 1)
    game = hall.event.win(1, 2)
    clock(70)
    reset_game(hall.actor, game, "Replay it")
    assert (hall.starts(), [line.verb for line in lines(hall, "late")]) == (
        [None],
        ["Fit them in"],
    )


def test_a_sheet_that_waits_for_signatures_has_left_its_board(club):
    hall = ScheduledEvent(club, 4, 1)
    set_calling(hall.actor, hall.tournament, True)
    keep = Keeper(club.referee, hall.event.game(1, 4))
    keep.finish()
    call_due_games(timezone.now())
    assert playing(hall) == [2]


def test_reinstating_double_books_no_board_and_the_preview_says_so(club):
    hall = planned(club, 4, 1, "round_robin")
    withdraw(hall.actor, hall.event[4])
    hall.plan()
    shown = preview(hall.tournament, partial(admit, hall.actor, hall.event[4])).changes
    assert any(
        re.match(
            r"Where and when game \d is played: no board or time \(was Board 1", line
        )
        for line in shown
    )
    admit(hall.actor, hall.event[4])
    assert hall.clashes == []
    run_late(hall.actor, hall.tournament, 0, publish=True)
    assert sorted(hall.starts()) == [0, 60, 120, 180, 240, 300]


def test_a_coach_who_walked_past_the_desk_is_no_longer_a_no_show_once_seen(club, clock):
    hall = planned(club, 2, 1)
    check_in(hall.actor, hall.event[1])
    clock(15)
    (line,) = lines(hall, "no_show")
    run_late(hall.actor, hall.tournament, 0, publish=True)
    assert (playing(hall), hall.starts()) == ([], [0])
    club.director.pages.post(line.url, {"decision": "playing"})
    assert (playing(hall), lines(hall, "no_show")) == ([1], [])


def test_only_games_that_may_be_played_are_called(club):
    hall = ScheduledEvent(club, 4, 2)
    hall.tournament.save_checked(
        inspection_required=True, starts_on=timezone.localdate() + timedelta(3)
    )
    for seed in (1, 2, 3):
        hall.event.clear(seed)
    set_calling(hall.actor, hall.tournament, True)
    assert hall.told("game_called") == []
    call_due_games(timezone.now() + timedelta(4))
    assert hall.told("game_called") == [2, 3]


def test_with_no_times_a_board_taken_out_keeps_no_game(club):
    hall = ScheduledEvent(club, 2, 1)
    set_calling(hall.actor, hall.tournament, True)
    take_board_out(hall.actor, hall.boards[0])
    assert hall.event.game(1, 2).board is None
    assert "Board 1" not in wall.games_part(hall.tournament)


def test_a_score_for_a_later_day_is_questioned(club):
    hall = planned(club, 2, 1)
    coach, address = hall.event.coaches[1], f"/games/{hall.event.game(1, 2).id}/score/"
    assert not next_games(coach.actor)[0].may_report
    asked = coach.pages.post(address, {"home_score": 7, "visitor_score": 0})
    assert "This game is set for Feb 6, 2127" in asked.text
    assert hall.event.game(1, 2).status == "ready"
    coach.pages.post(address, {"home_score": 7, "visitor_score": 0, "early": "on"})
    assert hall.event.game(1, 2).status == "reported"


def test_todays_game_with_no_time_comes_before_next_months(club):
    hall, today = planned(club, 2, 1), club.event(1, starts_on=timezone.localdate())
    coach = hall.event.coaches[1]
    today.enter(coach)
    today.draw()
    assert [game.match.tournament for game in next_games(coach.actor)] == [
        today.tournament,
        hall.tournament,
    ]


def test_a_calendar_has_each_games_own_venue_and_cancels_those_not_to_be_played(club):
    event = club.event(3, venue="Fire Hall")
    event.draw("round_robin")
    plan_season(
        event.actor,
        event.tournament,
        START.date(),
        START.time(),
        venues=["Armory"],
        publish=True,
    )
    withdraw(event.actor, event[3])
    games = {each.id: each for each in appointments(event.coaches[1].actor)}
    assert {each.place for each in games.values()} == {"Armory"}
    assert (
        games[event.game(1, 2).id].cancelled,
        games[event.game(1, 3).id].cancelled,
    ) == (False, True)
    event.win(1, 2)
    assert all(each.cancelled for each in appointments(event.coaches[1].actor))


def test_games_are_listed_in_the_order_of_play_and_the_wall_numbers_them(club):
    hall = planned(club, 4, 2)
    place_match(hall.actor, hall.event.game(1, 4), starts_at=at(30))
    assert [
        game.number for game in in_playing_order(hall.tournament.matches.all())
    ] == [2, 1, 3]
    assert "<span>Game 2 · " in wall.games_part(hall.tournament)


def test_games_left_before_the_first_day_are_named(club):
    hall = planned(club, 4, 2)
    hall.window("hours", 0, 600)
    hall.tournament.save_checked(starts_on=START.date() + timedelta(7))
    (line,) = lines(hall, "late")
    assert (line.text, line.verb) == (
        "3 games are set before the first day, Feb 13, 2127.",
        "Plan again",
    )
    (advice,) = plan_schedule(hall.actor, hall.tournament, START + timedelta(7)).advice
    assert "before the first kickoff. Add the hours of the day itself" in advice


def test_a_closed_event_links_to_where_it_is_reopened(club):
    event = club.event(2)
    event.draw()
    game = event.win(1, 2)
    close_event(event.actor, event.tournament)
    reply = club.director.api.post(
        f"matches/{game.id}/result/", home_score=0, visitor_score=7, reason="Slip"
    )
    assert (
        reply.json()["way_out"]["url"] == f"/tournaments/{event.tournament.id}/report/"
    )
    with pytest.raises(Conflict, match="is closed"):
        event.draw(publish=False)


def test_the_upgrade_frees_the_board_of_a_stored_sheet_that_waits_for_signatures(club):
    hall = ScheduledEvent(club, 4, 2)
    over, live = (Keeper(club.referee, game) for game in hall.event.matches(round=1))
    over.finish()
    live("start", HOME)
    hall.tournament.matches.update(played_out=False)
    # The migration knows the score sheet's model by its earlier name.
    earlier = SimpleNamespace(
        get_model=lambda app, name: apps.get_model(
            app, name.replace("Sheet", "ScoreSheet")
        )
    )
    import_module("games.migrations.0002_played_out").mark_played_out(earlier, None)
    assert playing(hall) == [2]
