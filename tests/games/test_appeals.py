import pytest

from boardtime.dashboard.deadlines.services import extend_deadline
from games.queries.sheets.kickoff import readiness
from games.services.protests import protests
from games.services.protests.rulings import rule_on
from inspections.services.rosters.rosters import add_figure
from inspections.services.station.rechecks import disqualify_figure
from inspections.services.waivers import petitions
from inspections.services.waivers.waivers import request_waiver
from league.errors import Conflict, Forbidden
from tests.support.clock import from_now
from tournaments.queries.deadlines import deadline_of
from tournaments.services.deadlines import change_deadline_settings


@pytest.fixture
def event(club):
    event = club.event(1)
    event.coach = event.coaches[1]
    event.figure = add_figure(event.actor, event[1], "12", uniform="dark")
    event.weigh(event.figure, "3.40")
    return event


def status(event):
    return event.coach.api.get(f"figures/{event.figure.id}/")["status"]


def refused(event, by):
    waiver = request_waiver(
        event.coach.actor, event.figure, "weight_g", "3.40", "Vintage"
    )
    return petitions.decide(by.actor, waiver, False, "Trim it")


def test_a_refused_waiver_goes_to_the_commissioner_who_may_grant_it(club, event):
    waiver = refused(event, club.committee_chair)
    appeal = protests.appeal_waiver(event.coach.actor, waiver, "That would spoil it")
    with pytest.raises(Conflict, match="appealed already"):
        protests.appeal_waiver(event.coach.actor, waiver, "Again")
    with pytest.raises(Forbidden):
        rule_on(club.director.actor, appeal, "Fine", "overturn")
    assert "Trim it" in club.commissioner.pages.get(appeal.get_absolute_url()).text
    granted = rule_on(event.actor, appeal, "It would", "overturn")
    assert status(event) == "waived"
    with pytest.raises(Conflict, match="further ruling"):
        petitions.revoke(club.committee_chair.actor, waiver, "I still say no")
    rule_on(event.actor, appeal, "I misread it", "stands", supersedes=granted.id)
    assert status(event) == "failed"


def test_a_commissioner_does_not_hear_an_appeal_against_their_own_refusal(club, event):
    appeal = protests.appeal_waiver(
        event.coach.actor, refused(event, club.commissioner), "Please"
    )
    assert (
        "must appoint a deputy" in event.coach.pages.get(appeal.get_absolute_url()).text
    )
    with pytest.raises(Forbidden, match="your own case"):
        rule_on(event.actor, appeal, "I was right", "stands")
    assert rule_on(club.deputy.actor, appeal, "Fair", "overturn").final


def test_an_inspection_that_is_set_aside_passes_nothing_and_can_be_restored(
    club, event
):
    director = club.director
    appeal = protests.appeal_inspection(
        event.coach.actor, event.figure, "The scale was off"
    )
    assert (appeal.level, appeal.rule) == ("director", "Weight")
    rule_on(director.actor, appeal, "It was", "overturn")
    assert status(event) == "recheck"
    rule_on(event.actor, appeal, "The scale was tested", "stands")
    assert status(event) == "failed"
    assert event.weigh(event.figure, "3.30") == "passed"
    with pytest.raises(Conflict, match="nothing to appeal"):
        protests.appeal_inspection(event.coach.actor, event.figure, "Again")


def test_an_officials_disqualification_can_be_appealed(club, event):
    event.weigh(event.figure, "3.30")
    disqualify_figure(club.official.actor, event.figure, "A magnet")
    rule_on(
        event.actor,
        protests.appeal_inspection(event.coach.actor, event.figure, "No"),
        "None",
        "overturn",
    )
    assert status(event) == "recheck"


def test_a_refused_waiver_can_be_appealed_only_in_time(club, event, clock):
    change_deadline_settings(event.actor, event.tournament, appeal_hours=24)
    waiver = refused(event, club.committee_chair)
    clock.skip(hours=25)
    with pytest.raises(Conflict, match="deadline for filing an appeal passed"):
        protests.appeal_waiver(event.coach.actor, waiver, "Late")
    extend_deadline(
        club.director.actor, deadline_of("appeal", waiver), from_now(hours=1)
    )
    assert protests.appeal_waiver(event.coach.actor, waiver, "Thanks").waiver == waiver


def test_each_ruling_opens_its_own_time_to_appeal(club, clock):
    event, official, director = club.event(2), club.official, club.director
    coach = event.coaches[2]
    change_deadline_settings(event.actor, event.tournament, appeal_hours=24)
    protest = protests.file_protest(
        coach.actor, event.draw().matches.get(), "Tilted board"
    )
    rule_on(official.actor, protest, "It was level", "stands")
    clock.skip(hours=23)
    protests.appeal_ruling(coach.actor, protest, "It was not")
    rule_on(director.actor, protest, "It was", "uphold")
    clock.skip(hours=23)
    assert "Appeal this ruling" in coach.pages.get(protest.get_absolute_url()).text
    clock.skip(hours=2)
    assert "Appeal this ruling" not in coach.pages.get(protest.get_absolute_url()).text
    with pytest.raises(Conflict, match="deadline for filing an appeal passed"):
        protests.appeal_ruling(coach.actor, protest, "Late")


def test_the_referee_sees_a_waiver_though_nobody_typed_that_measurement(club):
    event = club.event(2)
    event.draw()
    event.weigh(
        figure := add_figure(event.actor, event[1], "12", uniform="dark"), "3.30"
    )
    waiver = request_waiver(
        event.coaches[1].actor, figure, "height_mm", "45", "A raised arm"
    )

    def waived():
        return [name for team in readiness(event.game(1, 2)) for name in team["waived"]]

    assert waived() == []
    petitions.decide(event.actor, waiver, True, "Fine")
    assert (figure.verdict.status, waived()) == ("passed", ["Dark 12"])
    petitions.revoke(event.actor, waiver, "Too tall")
    assert waived() == []
