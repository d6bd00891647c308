from datetime import timedelta
from uuid import uuid4

import pytest
from django.urls import reverse
from django.utils import timezone

from inspections.queries.rosters.clearance import clearances
from inspections.services.rosters.rosters import (
    add_figure,
    reuse_roster,
    withdraw_figure,
)
from inspections.services.station.equipment import add_equipment, withdraw_equipment
from inspections.services.waivers.petitions import comment, decide, revoke, withdraw
from inspections.services.waivers.substances import request_substance
from inspections.services.waivers.waivers import request_waiver
from league.errors import Conflict, Forbidden, Invalid
from league.models import Photo
from tests.support.forms import OpenForm
from tests.support.photos import photo
from tournaments.services.entries import attendance
from tournaments.services.scheduling.schedules import place_match


@pytest.fixture
def event(club):
    return club.event(1, inspection_required=True)


def heavy_waiver(event, figure=None, seed=1, **terms):
    figure = figure or add_figure(event.actor, event[seed], "72", uniform="dark")
    event.weigh(figure, "3.40")
    return request_waiver(
        event.coaches[seed].actor, figure, "weight_g", "3.40", "Vintage", **terms
    )


def test_a_team_at_the_minimum_is_cleared_only_once_its_waiver_is_granted(club, event):
    def cleared():
        return clearances([event[1]])[event[1].id].cleared

    waiver = heavy_waiver(event, event.clear(1)[0])
    assert (waiver.figure.verdict.status, cleared()) == ("waiver_pending", False)
    decide(club.committee_chair.actor, waiver, True, "No advantage")
    assert (waiver.figure.verdict.status, cleared()) == ("waived", True)


def test_a_waiver_covers_one_rule_up_to_its_value(club, event):
    figure = decide(
        club.committee_chair.actor, heavy_waiver(event), True, "Fine"
    ).figure
    assert event.weigh(figure, "3.45") == "failed"
    assert event.weigh(figure, "3.40") == "waived"
    assert event.weigh(figure, "3.40", height_mm="41") == "failed"


def test_a_refusal_is_final_and_the_coach_hears_why(club, event):
    waiver = decide(
        club.committee_chair.actor, heavy_waiver(event), False, "Trim the tape"
    )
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
    assert (
        len(chair.notices("waiver_requested")),
        len(deputy.notices("waiver_requested")),
    ) == (0, 1)
    with pytest.raises(Forbidden, match="your own case"):
        decide(chair.actor, waiver, True, "Mine")
    assert decide(deputy.actor, waiver, True, "Fine").status == "granted"


def at_next_event(club, event, days):
    later = club.event(
        inspection_required=True, starts_on=timezone.localdate() + timedelta(days=days)
    )
    [figure] = reuse_roster(later.actor, later.enter(event.coaches[1]))
    status = later.weigh(figure, "3.40")
    [card] = club.official.api.get(f"tournaments/{later.tournament.id}/station/")[
        "teams"
    ][0]["figures"]
    return status, card["notes"]


def test_at_the_next_event_the_inspector_sees_the_expired_waiver_and_the_figure_fails(
    club, event
):
    decide(event.actor, heavy_waiver(event), True, "Fine")
    assert at_next_event(club, event, 30) == (
        "failed",
        [
            "Waiver expired: weight up to 3.40 g, for Open only.",
            "Open: Weight 3.40 g is 0.05 g over the 3.35 g limit. All else in order.",
        ],
    )


@pytest.mark.parametrize(("days", "status"), [(60, "waived"), (61, "failed")])
def test_a_seasons_waiver_lasts_to_its_last_day_with_its_conditions(
    club, event, days, status
):
    waiver = heavy_waiver(event, season_ends=timezone.localdate() + timedelta(days=60))
    decide(event.actor, waiver, True, "Fine", "Not on the line.")
    found, notes = at_next_event(club, event, days)
    assert (found, notes[0].endswith("Not on the line.")) == (status, True)


def test_a_withdrawn_or_revoked_waiver_covers_nothing(event):
    figure = withdraw(event.coaches[1].actor, heavy_waiver(event)).figure
    assert figure.verdict.status == "failed"
    granted = decide(event.actor, heavy_waiver(event, figure), True, "Fine")
    assert (
        revoke(event.actor, granted, "Tape was added").figure.verdict.status == "failed"
    )
    assert "Tape was added" in event.coaches[1].notices("waiver_decided")[0]


def test_a_fault_can_be_waived_before_the_event(event):
    figure = add_figure(event.actor, event[1], "72", uniform="dark")
    decide(
        event.actor,
        request_waiver(event.coaches[1].actor, figure, "feet", "", "Diving"),
        True,
        "Fine",
    )
    found = {"readings": {"weight_g": "3.3"}, "faults": ["feet"], "attested": True}
    event.club.official.api.post(
        f"figures/{figure.id}/inspections/", id=uuid4(), **found
    )
    assert figure.verdict.status == "waived"


def test_the_chair_sees_the_soonest_kickoff_first(club):
    event = club.event(4)
    event.draw()
    for pair, hours in (((1, 4), 5), ((2, 3), 1)):
        place_match(
            event.actor,
            event.game(*pair),
            starts_at=timezone.now() + timedelta(hours=hours),
        )
    later, sooner = heavy_waiver(event, seed=1), heavy_waiver(event, seed=2)
    for address in ("/", f"/tournaments/{event.tournament.id}/waivers/"):
        page = club.committee_chair.pages.get(address).text
        assert page.index(sooner.id) < page.index(later.id)


def test_the_committee_talks_without_the_coach(club, event):
    chair, waiver = club.committee_chair, heavy_waiver(event)
    comment(club.committee.actor, waiver, "<b>Doubtful</b>")
    assert "&lt;b&gt;Doubtful" in chair.pages.get(waiver.get_absolute_url()).text
    assert "Doubtful" not in event.coaches[1].pages.get(waiver.get_absolute_url()).text
    assert (len(chair.notices("comment")), event.coaches[1].notices("comment")) == (
        1,
        [],
    )


def test_a_photo_is_served_only_under_its_own_request(event):
    coach, other = event.coaches[1].pages, heavy_waiver(event)
    asked = {
        "rule": "height_mm",
        "value": "40",
        "reason": "Tall",
        "photos": [photo(), photo()],
    }
    address = coach.post(f"/figures/{other.figure_id}/waiver/", asked)["Location"]
    first, _ = Photo.objects.all()
    reply = coach.get(f"{address}photos/{first.id}/")
    assert (reply["Content-Type"], reply.getvalue()[:2]) == ("image/jpeg", b"\xff\xd8")
    assert coach.get(f"{other.get_absolute_url()}photos/{first.id}/").status_code == 404


def test_an_approved_substance_is_on_every_events_list_until_revoked(club, event):
    def seen():
        return club.official.api.get(f"tournaments/{later.id}/station/")["substances"]

    later = club.event().tournament
    putty = request_substance(
        event.coaches[1].actor, event.tournament, "Tungsten putty", "Clean"
    )
    assert seen() == []
    decide(club.committee_chair.actor, putty, True, "Tested", "Under the base")
    assert seen() == ["Tungsten putty (Under the base)"]
    with pytest.raises(Conflict, match="already granted"):
        request_substance(event.actor, later, "tungsten  putty", "Again")
    revoke(event.actor, putty, "It stains")
    assert seen() == []


def test_the_list_calls_a_substance_a_substance(event):
    request_substance(
        event.coaches[1].actor, event.tournament, "Wax", "To seat a platform"
    )
    page = (
        event.coaches[1].pages.get(reverse("waivers", args=[event.tournament.id])).text
    )
    assert '"small quiet">Substance<' in page


@pytest.mark.parametrize("slip", [{"reason": ""}, {"value": "0.05"}])
def test_a_form_that_comes_back_says_that_its_photo_is_gone(event, slip):
    figure = add_figure(event.actor, event[1], "72", uniform="dark")
    address, pages = reverse("figure_waiver", args=[figure.id]), event.coaches[1].pages
    asked = {"rule": "weight_g", "value": "340", "reason": "Vintage"}
    page = pages.post(address, asked | slip | {"photos": photo()}).text
    assert "Choose them again" in page
    assert "The whole measurement to allow, such as 3.40" in page
    pages.post(address, asked)
    assert figure.waivers.get().value == 3400


def test_the_chair_can_grant_less_than_was_asked(club, event):
    waiver = heavy_waiver(event)
    decision = {"grant": True, "value": "3.38", "reason": "Trim it"}
    reply = club.committee_chair.api.post(
        f"waivers/{waiver.id}/decision/", **decision
    ).json()
    warning = "This is not enough to pass Dark 72: it was measured at 3.40 g."
    assert (reply["value"], reply["asked_value"], reply["warnings"]) == (
        "3.38",
        "3.40",
        [warning],
    )
    assert (
        f"up to 3.38 g. {warning} The request was for"
        in event.coaches[1].notices("waiver_decided")[0]
    )
    assert [event.weigh(waiver.figure, grams) for grams in ("3.39", "3.38")] == [
        "failed",
        "waived",
    ]


@pytest.mark.parametrize(
    ("rule", "value", "cause"),
    [
        ("weight_g", "3.41", "no more than was asked"),
        ("weight_g", "3.35", "needs no waiver"),
        ("weight_g", "some", "not a measurement"),
        ("feet", "1", "A fault has no measurement"),
    ],
)
def test_a_value_that_cannot_be_granted_is_refused(event, rule, value, cause):
    waiver = request_waiver(
        event.actor,
        add_figure(event.actor, event[1], "7", "kicker"),
        "feet",
        "",
        "Diving",
    )
    if rule == "weight_g":
        waiver = heavy_waiver(event)
    with pytest.raises(Invalid, match=cause):
        decide(event.actor, waiver, True, "Fine", value=value)


def test_the_chair_is_warned_of_a_grant_that_would_not_pass_the_figure(club, event):
    waiver = heavy_waiver(event)
    event.weigh(waiver.figure, "3.41")
    form = OpenForm(club.committee_chair, waiver.get_absolute_url())
    assert "not enough to pass Dark 72: it was measured at 3.41 g" in form.reply.text
    again = form.send(grant="yes", reason="Fine", value="338")
    assert (
        again.errors
        == "Dark 72 was measured at 3.41 g, so it would still fail with 3.38 g."
    )
    assert again.send(grant="yes", sure="on") is None
    page = event.coaches[1].pages.get(waiver.get_absolute_url()).text
    assert "Weight up to 3.40 g" in page
    assert "<dt>Granted</dt><dd>Weight up to 3.38 g" in page


def test_a_request_goes_with_its_figure_or_equipment(club, event):
    for_figure = heavy_waiver(event)
    balls = add_equipment(event.actor, event.tournament, "ball", "Foam balls", event[1])
    request_waiver(event.actor, balls, "length_mm", "13", "Long")
    withdraw_figure(event.coaches[1].actor, for_figure.figure)
    withdraw_equipment(event.coaches[1].actor, balls)
    listed = club.committee_chair.api.get(
        f"tournaments/{event.tournament.id}/waivers/"
    )["results"]
    assert [waiver["status"] for waiver in listed] == ["withdrawn", "withdrawn"]


def test_an_inspector_sees_conditions_on_the_form_and_on_paper(club, event):
    putty = request_substance(
        event.coaches[1].actor, event.tournament, "Tungsten putty", "Clean"
    )
    decide(event.actor, putty, True, "Tested", "Under the base")
    figure = decide(
        event.actor, heavy_waiver(event), True, "Fine", "No more tape."
    ).figure
    form = f"{figure.get_absolute_url()}inspect/"
    for address in (
        form,
        f"/teams/{event[1].id}/inspect/",
        f"/tournaments/{event.tournament.id}/pack/",
    ):
        assert (
            "Tungsten putty (Under the base)" in club.director.pages.get(address).text
        )
    assert "up to 3.40 g. No more tape." in club.director.pages.get(form).text


def test_a_request_leaves_with_its_team_and_comes_back_with_it(club, event):
    waiver, chair = heavy_waiver(event), club.committee_chair

    def seen():
        todos = [task["text"] for task in chair.api.get("tasks/")["results"]]
        status = chair.api.get(f"waivers/{waiver.id}/")["status"]
        return status, any("Waiver request" in text for text in todos)

    assert seen() == ("pending", True)
    attendance.withdraw(event.actor, event[1])
    assert seen() == ("withdrawn", False)
    with pytest.raises(Conflict, match="along with its team"):
        decide(chair.actor, waiver, True, "Yes")
    attendance.admit(event.actor, event[1])
    assert seen() == ("pending", True)
