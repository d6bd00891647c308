from collections import Counter
from datetime import timedelta

import pytest
from django.db import connection
from django.utils import timezone

from games.forms.sheets import CrewForm
from games.services.calling import call_due_games, set_calling
from league.errors import Conflict, Invalid
from tests.support.scheduled_event import ScheduledEvent, at
from tournaments.models import Duty
from tournaments.models.matches import Status
from tournaments.queries.scheduling.calling import calling_pause
from tournaments.queries.scheduling.duties import free_for
from tournaments.queries.scheduling.outlook import (
    delay_url,
    forecast_finish,
    on_deck,
    outlook,
)
from tournaments.queries.scheduling.rows import read_schedule_rows
from tournaments.queries.scheduling.schedules import schedule_problems
from tournaments.services.draws.pairings import keep_apart
from tournaments.services.entries.entries import update_entry
from tournaments.services.results.results import mark_status
from tournaments.services.scheduling import delays
from tournaments.services.scheduling.changes import ATTEMPTS
from tournaments.services.scheduling.delays import run_late, take_board_out
from tournaments.services.scheduling.drafts import move_in_draft, publish_draft
from tournaments.services.scheduling.duties import assign_crew, share_duties
from tournaments.services.scheduling.schedules import place_match, postpone


@pytest.fixture
def clock(monkeypatch):
    return lambda minute: monkeypatch.setattr(timezone, "now", lambda: at(minute))


def test_a_delay_moves_today_and_leaves_tomorrow(club):
    hall = ScheduledEvent(club, 4, 1)
    hall.window("hours", 0, 160)
    hall.window("hours", 1440, 1600)
    hall.plan()
    run_late(hall.actor, hall.tournament, 20, publish=True)
    assert sorted(hall.starts()) == [20, 80, 1440]


def while_replanning(monkeypatch, *happenings):
    """One happens during each replan. Lists how many transactions each one was in."""
    replan = delays.replan
    waiting = list(happenings)
    depths = []

    def interrupted(problem, current):
        depths.append(len(connection.atomic_blocks))
        if waiting:
            waiting.pop(0)()
        return replan(problem, current)

    monkeypatch.setattr(delays, "replan", interrupted)
    return depths


def test_a_replan_holds_no_lock_and_starts_again_only_if_it_must(club, monkeypatch):
    hall = ScheduledEvent(club, 4, 1)
    hall.plan()
    depths = while_replanning(
        monkeypatch,
        lambda: hall.window("break", 80, 100),
        lambda: update_entry(hall.actor, hall.event[1], division="East"),
    )
    run_late(hall.actor, hall.tournament, 20, publish=True)
    assert depths == [len(connection.atomic_blocks)] * 2
    assert sorted(hall.starts()) == [20, 100, 160]


def test_a_replan_that_is_always_overtaken_saves_nothing(club, monkeypatch):
    hall = ScheduledEvent(club, 2, 1)
    hall.plan()
    hall.told()
    while_replanning(monkeypatch, *[lambda: hall.window("break", 500, 510)] * ATTEMPTS)
    with pytest.raises(Conflict, match="kept changing"):
        run_late(hall.actor, hall.tournament, 20, publish=True)
    assert (hall.starts(), hall.told()) == ([0], [])


def test_a_game_under_way_stays_and_its_lateness_is_not_counted_twice(club, clock):
    hall = ScheduledEvent(club, 4, 2)
    hall.plan()
    clock(20)
    for game in hall.event.matches(round=1):
        mark_status(game, Status.LIVE)
    assert forecast_finish(hall.tournament, at(30)) == at(140)
    hall.told()
    run_late(hall.actor, hall.tournament, 20, publish=True)
    assert (hall.starts(), hall.told()) == ([0, 0, 80], [])
    run_late(hall.actor, hall.tournament, 10, publish=True)
    assert (hall.starts(), hall.clashes) == ([0, 0, 90], [])
    assert forecast_finish(hall.tournament, at(119)) == at(180)


def test_games_kept_on_paper_are_taken_as_under_way_once_due(club, clock):
    hall = ScheduledEvent(club, 4, 3)
    hall.plan()
    clock(50)
    assert forecast_finish(hall.tournament, at(50)) == at(120)
    take_board_out(hall.actor, hall.boards[2], publish=True)
    assert hall.starts() == [0, 0, 60]
    run_late(hall.actor, hall.tournament, 20, publish=True)
    assert (hall.starts(), hall.clashes) == ([0, 0, 80], [])


def test_a_delay_leaves_due_games_at_their_kickoff_though_they_run_into_a_break(
    club, clock
):
    hall = ScheduledEvent(club, 4, 2)
    hall.window("break", 60, 90)
    hall.plan()
    hall.told()
    clock(15)
    for final in (90, 100):
        run_late(hall.actor, hall.tournament, 20, publish=True)
        assert (hall.starts(), hall.clashes, hall.told()) == ([0, 0, final], [], [])
        assert outlook(hall.tournament, at(16)) == (at(final + 60), timedelta())
    hall.window("break", 20, 30)
    assert hall.clashes == []


def test_a_replan_says_whether_anyone_was_told(club):
    hall = ScheduledEvent(club, 4, 2)
    hall.plan()
    pages, url = club.director.pages, delay_url(hall.tournament)
    assert (
        "Moved 3 games"
        in pages.post(url, {"minutes": 5, "publish": "on"}, follow=True).text
    )
    assert (
        "Nobody is told until you publish"
        in pages.post(url, {"minutes": 5}, follow=True).text
    )
    form = pages.get(url).context["form"]
    assert (form["minutes"].value(), form["publish"].value()) == ("0", False)
    assert (
        "A draft with 3 games changed is already waiting" in form["publish"].help_text
    )


def test_a_drafted_time_that_has_passed_is_flagged_and_replanned(club, clock):
    hall = ScheduledEvent(club, 2, 1)
    place_match(
        hall.actor, hall.event.game(1, 2), board=hall.boards[0], starts_at=at(300)
    )
    move_in_draft(hall.actor, hall.event.game(1, 2), starts_at=at(20))
    clock(24)
    assert (
        "The new time of 1 game has already passed"
        in club.director.pages.get(f"/{hall.path}schedule/").text
    )
    run_late(hall.actor, hall.tournament, 0, publish=True)
    assert hall.starts() == [24]


def test_a_draft_whose_times_are_long_past_cannot_be_published(club, clock):
    hall = ScheduledEvent(club, 2, 1)
    place_match(
        hall.actor, hall.event.game(1, 2), board=hall.boards[0], starts_at=at(300)
    )
    move_in_draft(hall.actor, hall.event.game(1, 2), starts_at=at(20))
    clock(31)
    with pytest.raises(Conflict, match="the new time of 1 game has passed"):
        publish_draft(hall.actor, hall.tournament)
    run_late(hall.actor, hall.tournament, 0)
    clock(40)
    publish_draft(hall.actor, hall.tournament)
    assert hall.starts() == [31]


def test_giving_up_times_keeps_due_games_and_says_when_calls_resume(club, clock):
    hall = ScheduledEvent(club, 4, 2, "round_robin")
    hall.window("break", 60, 90)
    hall.plan()
    hall.told()
    clock(15)
    set_calling(hall.actor, hall.tournament, True)
    assert hall.starts() == [0, 0, None, None, None, None]
    (notice,) = hall.event.coaches[1].notices("game_moved")
    assert "you will be called to a board" in notice
    assert outlook(hall.tournament, at(70)).behind == timedelta()
    resumes = "so the next is called at Thu Feb 6, 10:30 am EST."
    rows = [read_schedule_rows(hall.tournament, at(minute)) for minute in (15, 70, 90)]
    assert [calling_pause(each) for each in rows] == [
        f"No game could end before play stops, {resumes}",
        f"Play has stopped for now, {resumes}",
        "",
    ]


def test_duties_are_shared_by_the_published_times_and_not_a_draft(club):
    hall = ScheduledEvent(club, 4, 2)
    hall.plan()
    move_in_draft(hall.actor, hall.event.game(1, 4), starts_at=at(300))
    assert len(share_duties(hall.actor, hall.tournament, [club.referee.person])) == 2
    assert schedule_problems(hall.tournament, draft=False) == []


def test_those_at_the_event_come_first_among_possible_referees(club):
    hall = ScheduledEvent(club, 4, 2)
    _, (title, here), _ = (
        CrewForm(hall.event.game(1, 4)).fields["referee"].widget.choices
    )
    assert title == "At this event"
    assert [name for _, name in here if name.startswith("Coach ")] == [
        "Coach 2",
        "Coach 3",
    ]


def test_a_game_called_to_a_board_that_fails_is_sent_to_another(club):
    hall = ScheduledEvent(club, 2, 2)
    set_calling(hall.actor, hall.tournament, True)
    take_board_out(hall.actor, hall.boards[0])
    for _ in range(2):
        call_due_games(timezone.now())
    assert hall.event.coaches[1].notices("game_called") == [
        "Game 1 (T1 vs. T2) is called to Board 1 now."
    ]
    assert hall.event.coaches[1].notices("game_moved") == [
        "Board 1 is out of service. "
        "Game 1 (T1 vs. T2) goes on at Board 2, from where it stood."
    ]


def test_a_postponed_game_is_not_given_a_time_by_a_delay(club):
    hall = ScheduledEvent(club, 4, 2)
    hall.plan()
    postpone(hall.actor, hall.event.game(1, 4))
    run_late(hall.actor, hall.tournament, 5, publish=True)
    assert hall.starts(round=1) == [None, 5]


def test_a_board_out_moves_only_its_own_games_and_unpins_them(club):
    hall = ScheduledEvent(club, 4, 3, "round_robin")
    hall.plan()
    before = {game.id: (game.board, game.starts_at) for game in hall.event.matches()}
    failed = hall.event.matches()[0].board
    own = set(failed.matches.values_list("id", flat=True))
    move_in_draft(hall.actor, hall.event.matches()[0], pinned=True)
    take_board_out(hall.actor, failed, publish=True)
    assert {
        g.id for g in hall.event.matches() if (g.board, g.starts_at) != before[g.id]
    } == own
    assert (failed.matches.count(), hall.event.matches(pinned=True), hall.clashes) == (
        0,
        [],
        [],
    )
    assert failed.trouble(timezone.now()) == "It is out of service."


def test_there_is_nothing_to_delay_or_forecast_without_times(club):
    hall = ScheduledEvent(club, 4, 2)
    assert forecast_finish(hall.tournament, at(0)) is None
    with pytest.raises(Conflict, match="nothing to move"):
        run_late(hall.actor, hall.tournament, 20)


def test_on_deck_is_each_boards_next_game(club):
    hall = ScheduledEvent(club, 4, 2, "round_robin")
    hall.plan()
    assert [game.starts_at for game in on_deck(hall.tournament, at(-5))] == [
        at(0),
        at(0),
    ]
    mark_status(on_deck(hall.tournament, at(-5))[0], Status.LIVE)
    assert [game.starts_at for game in on_deck(hall.tournament, at(-5))] == [
        at(0),
        at(60),
    ]


def test_with_no_times_a_freed_board_calls_the_next_game_once_its_coaches_have_rested(
    club,
):
    hall = ScheduledEvent(club, 4, 1)
    hall.plan(rest_minutes=10)
    set_calling(hall.actor, hall.tournament, True)
    assert hall.told("game_called") == [1, 4]
    call_due_games(timezone.now() + timedelta(hours=2))
    assert hall.told("game_called") == []
    assert forecast_finish(
        hall.tournament, timezone.now()
    ) > timezone.now() + timedelta(minutes=180)
    for winner, loser, called in ((1, 4, [2, 3]), (2, 3, [])):
        hall.event.win(winner, loser)
        call_due_games(timezone.now())
        assert hall.told("game_called") == called
    call_due_games(timezone.now() + timedelta(minutes=11))
    assert hall.event.coaches[2].notices("game_called") == [
        "Game 3 (T1 vs. T2) is called to Board 1 now."
    ]


def test_idle_coaches_share_the_refereeing_evenly(club):
    hall = ScheduledEvent(club, 4, 1, "round_robin")
    hall.plan()
    people = [coach.person.id for coach in hall.event.coaches.values()]
    given = club.official.api.post(f"{hall.path}duties/", referees=people).json()[
        "results"
    ]
    assert sorted(Counter(duty["person"] for duty in given).values()) == [1, 1, 2, 2]
    assert (hall.clashes, hall.told("duty")) == ([], [1, 2, 3, 4])
    assert share_duties(hall.actor, hall.tournament, [club.referee.person]) == []


def test_nobody_referees_while_playing_or_a_kept_apart_teams_game(club):
    hall = ScheduledEvent(club, 4, 2)
    hall.plan()
    game, coaches = hall.event.game(1, 4), hall.event.coaches
    with pytest.raises(Invalid, match="Coach 2 is playing in Game 2 at that time"):
        assign_crew(hall.actor, game, referee=coaches[2].person)
    hall.event.win(1, 4)
    hall.event.win(2, 3)
    keep_apart(hall.actor, hall.tournament, hall.event[1], hall.event[3])
    final = hall.event.game(1, 2)
    assert [
        (str(person), offer.still_playing) for person, offer in free_for(final)
    ] == [("Coach 4", False)]
    with pytest.raises(Invalid, match="Coach 3 is kept apart"):
        assign_crew(hall.actor, final, referee=coaches[3].person)


def test_a_move_releases_a_referee_who_must_now_play(club):
    hall = ScheduledEvent(club, 4, 2)
    first, second = hall.event.matches(round=1)
    place_match(hall.actor, first, starts_at=at(0))
    assign_crew(hall.actor, first, referee=hall.event.coaches[2].person)
    move_in_draft(hall.actor, second, starts_at=at(30))
    assert hall.clashes == [
        "Coach 2 is needed at both Game 2 and Game 1 at Thu Feb 6, 9:30 am EST."
    ]
    publish_draft(hall.actor, hall.tournament)
    assert not Duty.objects.exists()
    assert (
        "Change: you are no longer needed for Game 1 (T1 vs. T4)."
        in hall.event.coaches[2].notices("duty")
    )


def test_a_roving_referee_is_flagged_but_keeps_both_games_through_a_delay(club):
    hall = ScheduledEvent(club, 4, 2)
    hall.plan()
    for game in hall.event.matches(round=1):
        assign_crew(hall.actor, game, referee=club.referee.person)
    run_late(hall.actor, hall.tournament, 20, publish=True)
    assert (Duty.objects.count(), len(hall.clashes)) == (2, 1)


def test_a_child_is_never_suggested_as_an_official_but_can_be_chosen(club):
    hall = ScheduledEvent(club, 4, 2)
    hall.plan()
    hall.event.win(1, 4)
    hall.event.win(2, 3)
    final, child = hall.event.game(1, 2), hall.event.coaches[4].person
    child.save_checked(child=True)
    assert [str(person) for person, _ in free_for(final)] == ["Coach 3"]
    assign_crew(hall.actor, final, referee=child)
    assert final.duties.get().person == child
    form = club.director.pages.get(f"/{hall.path}schedule/referees/").context["form"]
    assert child not in form.fields["referees"].queryset
