from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from threading import Barrier
from uuid import uuid4

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from boardtime.dashboard.deadlines.services import extend_deadline, settle_deadline
from boardtime.dashboard.event_day.closing import close_event
from boardtime.ticks import tick
from games.services.online.arrangements import answer_proposal, propose_time
from games.services.protests.protests import file_protest
from games.services.results.results import reset_game
from games.services.sheets.sheets import record_event
from games.services.sheets.signatures import sign_sheet
from inspections.services.rosters.rosters import add_figure
from inspections.services.waivers.petitions import decide
from inspections.services.waivers.waivers import request_waiver
from league.errors import Conflict, Forbidden, Invalid
from league.rules.access import Role
from league.services.notices.preferences import set_preferences
from tests.support.clock import from_now
from tournaments.queries.deadlines import deadline_of
from tournaments.services.deadlines import change_deadline_settings
from tournaments.services.draws.stages import publish_stage
from tournaments.services.entries.entries import register
from tournaments.services.play_by import set_play_by, set_round_play_by

MISSED, REMINDER = "deadline_missed", "deadline_reminder"


@pytest.fixture
def event(club):
    assert club.director
    return club.event(4)


@pytest.fixture
def wait(clock):
    def skip_and_tick(**span):
        clock.skip(**span)
        tick(timezone.now())
        tick(timezone.now())

    return skip_and_tick


def decisions(member):
    return [
        task["text"]
        for task in member.api.get("tasks/")["results"]
        if "/deadlines/" in task["url"]
    ]


def settings(event, **changes):
    change_deadline_settings(event.actor, event.tournament, **changes)


def test_a_round_reminds_twice_expires_once_and_forfeits_nobody(club, event, wait):
    stage, coach = event.draw(), event.coaches[1]
    set_round_play_by(event.actor, stage, 1, from_now(days=14))
    event.win(2, 3)
    for days, reminders in ((6, 0), (1, 1), (4, 1), (1, 2), (1, 2)):
        wait(days=days)
        assert (len(coach.notices(REMINDER)), coach.notices(MISSED)) == (reminders, [])
    wait(days=1)
    wait(days=1)
    assert [
        len(each.notices(MISSED)) for each in (coach, event.coaches[4], club.director)
    ] == [1, 1, 1]
    assert event.coaches[2].notices(REMINDER) == event.coaches[2].notices(MISSED) == []
    assert event.game(1, 4).status == "ready"
    assert decisions(club.director) == club.director.notices(MISSED)
    assert decisions(coach) == []
    event.win(1, 4)
    assert decisions(club.director) == []


def test_after_downtime_only_the_expiry_is_told_and_an_extension_starts_again(
    club, event, wait
):
    event.draw()
    match, coach = event.game(1, 4), event.coaches[1]
    set_play_by(event.actor, match, from_now(days=14))
    wait(days=30)
    assert (coach.notices(REMINDER), len(coach.notices(MISSED))) == ([], 1)
    deadline = deadline_of("play_by", match)
    with pytest.raises(Invalid, match="Choose a time after"):
        extend_deadline(club.director.actor, deadline, from_now(days=-1))
    extend_deadline(club.director.actor, deadline, from_now(days=2), "Snow")
    assert "Reason: Snow" in coach.notices("deadline_extended")[0]
    assert decisions(club.director) == []
    wait(days=1)
    wait(days=1)
    assert (len(coach.notices(REMINDER)), len(coach.notices(MISSED))) == (1, 2)
    settle_deadline(club.director.actor, deadline)
    assert decisions(club.director) == []


def test_the_api_sets_shows_and_lifts_a_match_deadline(club, event):
    event.draw()
    path, api = f"matches/{event.game(1, 4).id}/", club.director.api
    assert api.get(path)["deadline"] is None
    api.patch(path, deadline="2099-02-06T09:00:00-05:00")
    assert api.get(path)["deadline"] == "2099-02-06T14:00:00Z"
    assert (
        "cannot be right"
        in api.patch(path, deadline="0001-02-06T09:00:00Z").json()["detail"]
    )
    assert api.patch(path, deadline=None).json()["deadline"] is None


@pytest.mark.parametrize(
    ("day", "closes"), [("2099-10-25", (10, 26, 3, 55)), ("2099-11-01", (11, 2, 4, 55))]
)
def test_a_typed_time_follows_the_clock_change_and_each_coach_reads_their_own(
    club, event, day, closes
):
    stage = event.draw()
    set_preferences(event.coaches[4].actor, "America/Los_Angeles")
    typed = {"round": f"{stage.id}-1", "due_at": f"{day}T23:55"}
    club.director.pages.post(
        f"/tournaments/{event.tournament.id}/deadlines/round/", typed
    )
    assert deadline_of("play_by", event.game(1, 4)).due_at == datetime(
        2099, *closes, tzinfo=UTC
    )
    assert "11:55 pm E" in event.coaches[1].notices("deadline_set")[0]
    assert "8:55 pm P" in event.coaches[4].notices("deadline_set")[0]


def test_a_draft_keeps_its_deadline_quiet_until_it_is_published(event, wait):
    stage, coach = event.draw(publish=False), event.coaches[1]
    set_round_play_by(event.actor, stage, 1, from_now(days=14))
    wait(days=1)
    assert not coach.person.notices.filter(kind__startswith="deadline")
    assert (
        coach.api.get(f"tournaments/{event.tournament.id}/deadlines/")["results"] == []
    )
    publish_stage(event.actor, stage)
    wait(seconds=1)
    assert len(coach.notices(REMINDER)) == 1


def test_registration_closes_by_the_clock_with_no_worker(club, event, clock, wait):
    regular = club.event(1, name="Last year").coaches[1]
    settings(event, registration=from_now(days=5))
    wait(days=4)
    assert (len(regular.notices(REMINDER)), event.coaches[1].notices(REMINDER)) == (
        1,
        [],
    )
    clock.skip(days=1)
    with pytest.raises(Conflict, match="deadline for registration passed"):
        register(regular.actor, event.tournament, "Late")
    assert "Registration for Open closed" in decisions(club.director)[0]
    extend_deadline(
        club.director.actor,
        deadline_of("registration", event.tournament),
        from_now(days=1),
    )
    assert register(regular.actor, event.tournament, "Late").status == "entered"


def test_rosters_and_waiver_requests_close_to_coaches_but_not_to_officials(
    club, event, clock
):
    coach = event.coaches[1].actor
    settings(event, roster_lock=from_now(days=1), waiver_requests=from_now(days=1))
    figure = add_figure(coach, event[1], "7", uniform="dark")
    clock.skip(days=1)
    with pytest.raises(Conflict, match="roster changes"):
        add_figure(coach, event[1], "8", uniform="dark")
    with pytest.raises(Conflict, match="waiver requests"):
        request_waiver(coach, figure, "weight_g", "4.5", "Old paint")
    add_figure(club.official.actor, event[1], "8", uniform="dark")
    request_waiver(club.official.actor, figure, "weight_g", "4.5", "Old paint")
    assert len(decisions(club.director)) == 2


def test_a_slow_decision_goes_to_the_commissioner_and_a_lapsed_waiver_can_be_renewed(
    club, event, wait
):
    chair, coach = club.committee_chair, event.coaches[1]
    figure = add_figure(coach.actor, event[1], "7", uniform="dark")
    waiver = request_waiver(
        coach.actor, figure, "weight_g", "4.5", "Old", from_now(days=20).date()
    )
    wait(days=2)
    assert "needs a decision" in chair.notices(REMINDER)[0]
    wait(days=1)
    assert "was not decided" in decisions(club.commissioner)[0]
    with pytest.raises(Forbidden):
        extend_deadline(
            chair.actor, deadline_of("waiver_decision", waiver), from_now(days=1)
        )
    decide(chair.actor, waiver, True, "Fine")
    wait(days=14)
    assert "runs out" in coach.notices(REMINDER)[0]
    wait(days=5)
    assert (waiver.state, len(coach.notices(MISSED)), len(decisions(chair))) == (
        "expired",
        1,
        1,
    )
    extend_deadline(
        chair.actor, deadline_of("waiver_expiry", waiver), from_now(days=30)
    )
    waiver.refresh_from_db()
    assert (waiver.state, decisions(chair)) == ("granted", [])


@pytest.mark.parametrize("kept_on", ["report", "sheet"])
def test_an_unconfirmed_score_reminds_the_silent_coach_then_goes_to_the_director(
    club, event, wait, kept_on
):
    event.draw()
    match, winner = event.game(1, 4), event.coaches[1]
    if kept_on == "report":
        event.win(1, 4, by=winner)
    else:
        record_event(
            winner.actor, match, str(uuid4()), "final_score", {"home": 14, "visitor": 7}
        )
        sign_sheet(winner.actor, match)
    wait(days=2)
    assert (winner.notices(REMINDER), len(event.coaches[4].notices(REMINDER))) == (
        [],
        1,
    )
    wait(days=1)
    assert "was not confirmed" in decisions(club.director)[0]
    assert event.game(1, 4).result is None


def test_a_protest_is_filed_inside_its_window(club, event, wait):
    loser = club.member("Playing director", Role.DIRECTOR)
    event.enter(loser)
    event.draw()
    settings(event, protest_hours=2)
    match = event.win(4, 5)
    wait(hours=1)
    assert (len(loser.notices(REMINDER)), event.coaches[4].notices(REMINDER)) == (1, [])
    wait(hours=1)
    with pytest.raises(Conflict, match="filing a protest passed"):
        file_protest(loser.actor, match, "Too late")
    with pytest.raises(Forbidden, match="own case"):
        extend_deadline(loser.actor, deadline_of("protest", match), from_now(hours=1))
    extend_deadline(
        club.director.actor, deadline_of("protest", match), from_now(hours=1)
    )
    file_protest(loser.actor, match, "In time")
    wait(hours=2)
    reset_game(event.actor, match, "Replay")
    assert (
        file_protest(loser.actor, match, "About the replay").text == "About the replay"
    )


def test_the_list_takes_no_more_queries_for_more_games_and_many_tasks_become_one(club):
    counts = []
    for teams in (4, 16):
        event = club.event(teams)
        set_round_play_by(
            event.actor, event.draw(), 1, timezone.now() - timedelta(hours=1)
        )
        pages = club.director.pages
        with CaptureQueriesContext(connection) as queries:
            assert (
                pages.get(f"/tournaments/{event.tournament.id}/deadlines/").text.count(
                    "Passed"
                )
                == teams // 2
            )
        counts.append(len(queries))
    assert counts[0] == counts[1]
    assert "Play-by date: 8 deadlines have passed." in decisions(club.director)
    first = deadline_of("play_by", event.game(1, 16))
    pages.post(f"/deadlines/{first.id}/settle/", {"alike": "all"})
    assert len(decisions(club.director)) == 2


def test_saving_the_settings_unchanged_tells_nobody(club, event):
    settings(event, roster_lock=datetime(2099, 2, 6, 14, 0, 30, tzinfo=UTC))
    address = f"/tournaments/{event.tournament.id}/deadlines/settings/"
    assert (
        club.director.pages.post(
            address, {"roster_lock": "2099-02-06T09:00"}
        ).status_code
        == 302
    )
    assert len(event.coaches[1].notices("deadline_set")) == 1


def test_workers_that_tick_together_tell_each_person_once(transactional_db, event):
    set_round_play_by(event.actor, event.draw(), 1, from_now(hours=-1))
    together = Barrier(4)

    def work(_):
        together.wait()
        tick(timezone.now())
        connection.close()

    with ThreadPoolExecutor(4) as workers:
        list(workers.map(work, range(4)))
    assert [len(coach.notices(MISSED)) for coach in event.coaches.values()] == [1] * 4


def test_the_form_queries_a_date_that_has_passed_and_coaches_hear_of_it_once(
    club, event, wait
):
    address, typed = (
        reverse("deadline_settings", args=[event.tournament.id]),
        {"roster_lock": "2020-03-02T09:00"},
    )
    assert (
        "Mar 2, 2020, 9:00 am EST has already passed"
        in club.director.pages.post(address, typed).text
    )
    assert deadline_of("roster_lock", event.tournament) is None
    assert club.director.pages.post(address, typed | {"meant": "on"}).status_code == 302
    wait(seconds=1)
    assert [
        n.kind
        for n in event.coaches[1].person.notices.filter(kind__startswith="deadline")
    ] == [MISSED]


def test_the_form_queries_a_play_by_date_before_a_kickoff(club, event):
    stage, match = event.draw(), event.game(1, 4)
    answer_proposal(
        event.coaches[4].actor,
        propose_time(event.coaches[1].actor, match, from_now(days=9)),
        True,
    )
    typed = {"round": f"{stage.id}-1", "due_at": f"{from_now(days=5):%Y-%m-%dT%H:%M}"}
    reply = club.director.pages.post(
        reverse("round_play_by", args=[event.tournament.id]), typed
    )
    assert "(T1 vs. T4) is not due to kick off until" in reply.text


def test_a_coach_is_offered_no_protest_once_the_time_is_up(event, clock):
    settings(event, protest_hours=1)
    event.draw()
    match, pages = event.win(1, 4), event.coaches[4].pages
    clock.skip(hours=2)
    assert "File a protest" not in pages.get(match.get_absolute_url()).text
    assert (
        "Ask the director to extend it"
        in pages.get(reverse("protest_file", args=[match.id])).text
    )


def test_a_closed_event_has_no_reminders_or_deadline_tasks(club, event, wait):
    settings(event, protest_hours=48)
    event.draw()
    event.play_out()
    close_event(event.actor, event.tournament)
    wait(hours=30)
    wait(hours=30)
    assert (event.coaches[2].notices(REMINDER), decisions(club.director)) == ([], [])
