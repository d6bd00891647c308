from uuid import uuid4

import pytest

from inspections.services.rosters.rosters import (
    add_figure,
    fill_roster,
    withdraw_figure,
)
from inspections.services.station.inspections import inspect_figure
from league.errors import Conflict
from league.models import Email
from league.services.notices.notices import mark_read


@pytest.fixture
def event(club):
    return club.event(2, inspection_required=True)


def figure(event, kind="player", uniform="dark"):
    return add_figure(event.actor, event[1], "12", kind, uniform)


@pytest.mark.parametrize(
    ("kind", "grams", "status"),
    [
        ("player", "3.35", "passed"),
        ("player", "3.36", "failed"),
        ("thrower", "4.00", "passed"),
        ("kicker", "4.01", "failed"),
    ],
)
def test_a_limit_is_exact_and_inclusive(event, kind, grams, status):
    assert event.weigh(figure(event, kind), grams) == status


def test_a_failure_names_the_rule_and_the_excess(event):
    event.weigh(heavy := figure(event), "3.36")
    assert event.coaches[1].api.get(f"figures/{heavy.id}/")["failures"] == [
        "Weight 3.36 g is 0.01 g over the 3.35 g limit"
    ]


def test_a_failure_stands_until_that_thing_is_measured_again(event):
    tall = figure(event)
    event.weigh(tall, "3.2", height_mm="41")
    assert event.weigh(tall, "3.2") == "failed"
    assert event.weigh(tall, "3.2", height_mm="39") == "passed"


def test_a_good_weight_alone_is_not_a_pass(event):
    assert event.weigh(figure(event), "3.2", attested=False) == "unchecked"


def test_an_inspection_sent_again_counts_once(club, event):
    path, id = f"figures/{figure(event).id}/inspections/", str(uuid4())
    statuses = [
        club.official.api.post(path, id=id, readings={"weight_g": g}).status_code
        for g in ("3.5", "3.50", "3.1")
    ]
    assert (statuses, len(club.official.api.get(path)["results"])) == (
        [201, 201, 409],
        1,
    )


def test_nobody_inspects_their_own_team(club, event):
    own = add_figure(event.actor, event.enter(club.official), "12", uniform="dark")
    assert (
        "your own case"
        in club.official.api.post(
            f"figures/{own.id}/inspections/", id=str(uuid4()), attested=True
        ).json()["detail"]
    )


def test_one_click_gives_the_minimum_and_a_second_adds_nothing(event):
    figure(event)
    assert [len(fill_roster(event.actor, event[1])) for _ in range(2)] == [22, 0]
    assert len({str(each) for each in event[1].figures.all()}) == 23


def test_a_third_thrower_is_refused_until_one_is_taken_off(event):
    first, _ = figure(event, "thrower"), figure(event, "triple_threat")
    with pytest.raises(Conflict, match="at most 2 throwers"):
        figure(event, "thrower")
    withdraw_figure(event.actor, first)
    assert figure(event, "thrower").verdict.status == "unchecked"


def test_a_scale_set_to_another_unit_is_refused(club, event):
    path = f"figures/{figure(event).id}/inspections/"
    refusal = club.official.api.post(
        path, id=uuid4(), readings={"weight_g": "ST,GS,+  2.19 dwt"}
    )
    assert (refusal.status_code, "is in dwt" in refusal.json()["detail"]) == (400, True)


def record(event, item, grams):
    return inspect_figure(event.actor, item, uuid4(), {"weight_g": grams}).client_id


def undo(event, item, id):
    inspect_figure(event.actor, item, uuid4(), {}, undoes=id)


@pytest.mark.parametrize("seen", ["", "read", "mailed"])
def test_an_undone_typo_takes_its_notice_back_and_corrects_one_that_was_seen(
    event, settings, seen
):
    settings.MAIL_ENABLED = True
    coach, item = event.coaches[1], figure(event)
    typo = record(event, item, "3.82")
    assert Email.objects.filter(notice__kind="figure_failed").exists()
    if seen == "read":
        mark_read(coach.actor)
    if seen == "mailed":
        Email.objects.update(attempts=1)
    undo(event, item, typo)
    assert coach.notices("figure_failed") == []
    assert not any("failed" in email.subject_line for email in Email.objects.all())
    assert len(coach.notices("inspection_corrected")) == (1 if seen else 0)


def test_an_undo_keeps_the_notice_of_a_true_failure(event):
    coach, item = event.coaches[1], figure(event)
    record(event, item, "3.41")
    told = coach.notices("figure_failed")
    undo(event, item, record(event, item, "3.82"))
    assert coach.notices("figure_failed") == told

    other = add_figure(event.actor, event[2], "13", uniform="dark")
    typo = record(event, other, "3.82")
    record(event, other, "3.42")
    undo(event, other, typo)
    assert event.coaches[2].notices("figure_failed") == [
        "Dark 13 failed inspection. Weight 3.42 g is 0.07 g over the 3.35 g limit."
    ]
