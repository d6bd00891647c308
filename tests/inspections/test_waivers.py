import pytest

from inspections.services.clearance import clearances
from inspections.services.petitions import decide
from inspections.services.rosters import add_figure
from inspections.services.waivers import request_waiver
from league.errors import Conflict, Forbidden, Invalid


@pytest.fixture
def event(club):
    return club.event(1, inspection_required=True)


def heavy_waiver(event, figure=None, seed=1):
    figure = figure or add_figure(event.actor, event[seed], "72", uniform="dark")
    event.weigh(figure, "3.40")
    return request_waiver(event.coaches[seed].actor, figure, "weight_g", "3.40", "Vintage")


def test_a_team_at_the_minimum_is_cleared_only_once_its_waiver_is_granted(club, event):
    def cleared():
        return clearances([event[1]])[event[1].id].cleared

    waiver = heavy_waiver(event, event.clear(1)[0])
    assert (waiver.figure.verdict.status, cleared()) == ("waiver_pending", False)
    decide(club.committee_chair.actor, waiver, True, "No advantage")
    assert (waiver.figure.verdict.status, cleared()) == ("waived", True)


def test_a_waiver_covers_one_rule_up_to_its_value(club, event):
    figure = decide(club.committee_chair.actor, heavy_waiver(event), True, "Fine").figure
    assert event.weigh(figure, "3.45") == "failed"
    assert event.weigh(figure, "3.40") == "waived"
    assert event.weigh(figure, "3.40", height_mm="41") == "failed"


def test_a_refusal_is_final_and_the_coach_hears_why(club, event):
    waiver = decide(club.committee_chair.actor, heavy_waiver(event), False, "Trim the tape")
    assert waiver.figure.verdict.status == "failed"
    assert "Trim the tape" in event.coaches[1].notices("waiver_decided")[0]
    with pytest.raises(Conflict, match="already refused"):
        decide(club.commissioner.actor, waiver, True, "Go on")


def test_a_needless_or_repeated_request_is_refused(event):
    figure = heavy_waiver(event).figure
    with pytest.raises(Invalid, match=r"at most 3\.35 g"):
        request_waiver(event.actor, figure, "weight_g", "3.35", "Why not")
    with pytest.raises(Conflict, match="already waiting"):
        request_waiver(event.actor, figure, "weight_g", "3.50", "Again")


def test_the_chairs_own_waiver_goes_to_the_deputy(club, event):
    chair, deputy = club.committee_chair, club.deputy
    event.enter(chair)
    waiver = heavy_waiver(event, seed=2)
    assert (len(chair.notices("waiver_requested")), len(deputy.notices("waiver_requested"))) == (0, 1)
    with pytest.raises(Forbidden, match="your own case"):
        decide(chair.actor, waiver, True, "Mine")
    assert decide(deputy.actor, waiver, True, "Fine").status == "granted"
