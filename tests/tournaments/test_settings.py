"""A tournament's settings: rulebook, metal check, first day and time zone."""

from datetime import date, datetime
from zoneinfo import ZoneInfo

import pytest

from league.errors import Conflict
from league.models import Notice
from tests.support.forms import OpenForm
from tournaments.models import Move, Timetable
from tournaments.queries.deadlines import deadline_settings, play_by_dates
from tournaments.services.copying import copy_tournament
from tournaments.services.deadlines import change_deadline_settings
from tournaments.services.play_by import set_play_by
from tournaments.services.scheduling.boards import add_boards
from tournaments.services.scheduling.drafts import move_in_draft
from tournaments.services.scheduling.timetables import plan_schedule
from tournaments.services.scheduling.windows import add_window
from tournaments.services.tournaments import update_tournament

NEW_YORK, DENVER = ZoneInfo("America/New_York"), ZoneInfo("America/Denver")
# The clocks go forward between these two Saturdays.
FIRST_DAY, A_WEEK_ON = date(2127, 3, 8), date(2127, 3, 15)


def march(day, hour, zone=NEW_YORK):
    return datetime(2127, 3, day, hour, tzinfo=zone)


def settings_form(event):
    return OpenForm(
        event.club.commissioner, f"/tournaments/{event.tournament.id}/settings/"
    )


def patch(event, **changes):
    return event.club.commissioner.api.patch(
        f"tournaments/{event.tournament.id}/", **changes
    )


def kickoffs(event):
    return [match.starts_at for match in event.matches()]


@pytest.fixture
def planned(club):
    """Semifinals at 9 and the final at 10."""
    event = club.event(4, starts_on=FIRST_DAY, game_minutes=60)
    event.draw()
    add_boards(event.actor, event.tournament, 2)
    add_window(event.actor, event.tournament, "hours", march(8, 9), march(8, 17))
    plan_schedule(event.actor, event.tournament, march(8, 9), publish=True)
    Notice.objects.all().delete()
    return event


def test_the_schedule_follows_a_new_first_day_across_daylight_saving(planned):
    actor, tournament = planned.actor, planned.tournament
    played, semifinal, final = planned.matches()
    for match in (played, semifinal):
        set_play_by(actor, match, march(8, 20))
    planned.win(1, 4)
    add_window(actor, tournament, "break", march(8, 12), march(8, 13))
    add_window(actor, tournament, "away", march(8, 14), march(8, 15), entry=planned[2])
    move_in_draft(actor, final, starts_at=march(8, 11))
    change_deadline_settings(actor, tournament, roster_lock=march(7, 18))

    assert patch(planned, starts_on=A_WEEK_ON, move_schedule=True).status_code == 200

    assert kickoffs(planned) == [march(8, 9), march(15, 9), march(15, 10)]
    assert planned.game(2, 3).ends_at == march(15, 10)
    assert {
        window.kind: (window.starts_at, window.ends_at)
        for window in tournament.windows.all()
    } == {
        "hours": (march(15, 9), march(15, 17)),
        "break": (march(15, 12), march(15, 13)),
        "away": (march(8, 14), march(8, 15)),
    }
    assert (Move.objects.get().starts_at, Timetable.of(tournament).starts_at) == (
        march(15, 11),
        march(15, 9),
    )
    assert play_by_dates([played, semifinal]) == {
        played.id: march(8, 20),
        semifinal.id: march(15, 20),
    }
    assert deadline_settings(tournament)["roster_lock"] == march(14, 18)
    coach = planned.coaches[2]
    assert coach.notices("first_day_changed") == [
        "Open now begins on Mar 15, 2127, not Mar 8, 2127."
    ]
    assert "Mar 15, 2127, 9:00 am EDT" in coach.notices("game_moved")[0]


def test_a_new_zone_keeps_the_times_on_the_halls_clock(planned):
    patch(planned, time_zone="America/Denver", move_schedule=True)
    assert kickoffs(planned) == [
        march(8, 9, DENVER),
        march(8, 9, DENVER),
        march(8, 10, DENVER),
    ]


def test_without_the_flag_the_games_stay_and_the_coaches_still_hear_of_the_new_day(
    planned,
):
    before = kickoffs(planned)
    patch(planned, starts_on=A_WEEK_ON)
    coach = planned.coaches[1]
    assert kickoffs(planned) == before
    assert (len(coach.notices("first_day_changed")), coach.notices("game_moved")) == (
        1,
        [],
    )


def test_the_page_shows_what_would_move_and_asks_again_if_that_changes(planned):
    before = kickoffs(planned)
    asked = settings_form(planned).send(starts_on="2127-03-22")
    assert (
        "3 games, the first from Sat Mar 8, 2127, 9:00 am EST to Sat Mar 22, 2127"
        in asked.reply.text
    )
    unanswered = asked.send()
    again = unanswered.send(starts_on="2127-03-15", move_schedule="yes")
    assert "to Sat Mar 15, 2127" in again.reply.text
    assert kickoffs(planned) == before
    assert again.send() is None
    assert kickoffs(planned)[0] == march(15, 9)


def test_the_page_can_leave_the_schedule_and_asks_nothing_when_there_is_none(
    planned, club
):
    before = kickoffs(planned)
    assert (
        settings_form(planned).send(starts_on="2127-03-01").send(move_schedule="no")
        is None
    )
    assert kickoffs(planned) == before
    assert (
        settings_form(club.event(starts_on=FIRST_DAY)).send(starts_on="2127-03-15")
        is None
    )


def test_a_first_day_in_the_year_27_is_refused(club):
    event, api, slip = (
        club.event(),
        club.commissioner.api,
        {"name": "Cup", "starts_on": "0027-02-06"},
    )
    replies = (
        api.post(f"leagues/{club.league.id}/tournaments/", **slip),
        api.post(f"tournaments/{event.tournament.id}/copies/", **slip),
        patch(event, **slip),
    )
    assert [
        (reply.status_code, "year 27" in reply.json()["detail"]) for reply in replies
    ] == [(400, True)] * 3


def test_mending_a_year_27_that_was_saved_earlier_moves_nothing(planned):
    before = kickoffs(planned)
    planned.tournament.save_checked(starts_on=date(27, 3, 8))
    assert settings_form(planned).send(starts_on="2127-03-08") is None
    assert kickoffs(planned) == before


def test_the_rulebook_can_be_changed_until_play_begins(club):
    event = club.event(2, inspection_required=True)
    event.draw()
    opened_before_play = settings_form(event)
    changed = patch(event, rulebook="football_strategy").json()
    assert (changed["rulebook"], changed["inspection_required"]) == (
        "football_strategy",
        False,
    )
    assert (
        "played under Football Strategy rules"
        in event.coaches[1].notices("announcement")[0]
    )

    event.win(1, 2)
    with pytest.raises(Conflict, match="play in Game 1"):
        update_tournament(event.actor, event.tournament, rulebook="advanced")
    assert (
        "play in Game 1" in opened_before_play.send().send(rulebook="advanced").errors
    )
    assert "rulebook" not in settings_form(event).values
    assert settings_form(event).send(name="Renamed") is None


def test_the_metal_check_is_offered_checked_and_needs_inspection(club):
    def create(name, **typed):
        OpenForm(club.commissioner, f"/leagues/{club.league.id}/tournaments/new/").send(
            name=name, **typed
        )
        return club.league.tournaments.get(name=name)

    usual = create("Usual")
    assert usual.metal_check
    assert copy_tournament(club.commissioner.actor, usual, "Again").metal_check
    assert not create("No detector", metal_check=None).metal_check
    assert not create("No scale", weighing="no").metal_check
    assert not create("Online", rulebook="football_strategy").metal_check
    made = club.commissioner.api.post(
        f"leagues/{club.league.id}/tournaments/", name="By program"
    )
    assert made.json()["metal_check"] is False


def test_saving_the_settings_turns_the_metal_check_on_only_with_inspection(club):
    inspected, casual = club.event(inspection_required=True), club.event()

    def after_saving(event, **typed):
        settings_form(event).send(**typed)
        event.tournament.refresh_from_db()
        return event.tournament.metal_check

    assert [after_saving(inspected), after_saving(casual)] == [False, False]
    assert after_saving(casual, inspection_required="on")
