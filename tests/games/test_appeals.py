import pytest

from games.services import protests
from games.services.rulings import rule_on
from inspections.services import petitions
from inspections.services.rechecks import disqualify_figure
from inspections.services.rosters import add_figure
from inspections.services.waivers import request_waiver
from league.errors import Conflict, Forbidden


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
    waiver = request_waiver(event.coach.actor, event.figure, "weight_g", "3.40", "Vintage")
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
    appeal = protests.appeal_waiver(event.coach.actor, refused(event, club.commissioner), "Please")
    assert "must appoint a deputy" in event.coach.pages.get(appeal.get_absolute_url()).text
    with pytest.raises(Forbidden, match="your own case"):
        rule_on(event.actor, appeal, "I was right", "stands")
    assert rule_on(club.deputy.actor, appeal, "Fair", "overturn").final


def test_an_inspection_that_is_set_aside_passes_nothing_and_can_be_restored(club, event):
    director = club.director
    appeal = protests.appeal_inspection(event.coach.actor, event.figure, "The scale was off")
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
        event.actor, protests.appeal_inspection(event.coach.actor, event.figure, "No"), "None", "overturn"
    )
    assert status(event) == "recheck"
