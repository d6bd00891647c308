"""An event that uses the detector clears a figure only once it has been past it."""

from importlib import import_module
from types import SimpleNamespace
from uuid import uuid4

import pytest
from django.apps import apps
from django.db import connection

from inspections.models import Figure, MetalCheck, QueuePlace
from inspections.queries.rosters.clearance import uncleared
from inspections.queries.station.queue import team_progress
from inspections.services.rosters.rosters import add_figure
from inspections.services.station.metal import record_metal
from inspections.services.station.queue import join_queue
from inspections.services.station.rechecks import recall_figure, report_alteration
from tests.support.forms import OpenForm


@pytest.fixture
def event(club):
    event = club.event(1, inspection_required=True)
    event.tournament.save_checked(metal_check=True)
    return event


def weighed(event, number):
    figure = add_figure(event.actor, event[1], number, uniform="dark")
    event.weigh(figure, "3.30")
    return figure


def sweep(event, metal=(), **options):
    for step, note in (("declared", "Lead tape"), ("detected", "")):
        record_metal(
            event.actor, event[1], uuid4(), step, [f.id for f in metal], note, **options
        )


def labels():
    return [figure.verdict.label for figure in Figure.objects.all()]


def test_a_team_is_cleared_only_after_the_detector_and_is_told_why(event):
    figure = event.clear(1)[0]
    coach = event.coaches[1]
    assert (
        "23 figures need only the metal check"
        in uncleared(event.tournament, [event[1]])[0]
    )
    assert (
        "23 figures will pass once" in coach.pages.get(event[1].get_absolute_url()).text
    )
    assert (
        "cannot pass until the detector"
        in coach.pages.get(figure.get_absolute_url()).text
    )
    reply = coach.api.get(f"figures/{figure.id}/")
    assert (reply["status"], reply["needs_metal_check"]) == ("unchecked", True)

    record_metal(
        event.actor, join_queue(event.actor, event[1]), uuid4(), "declared", []
    )
    assert not team_progress(event.tournament)[0].cleared
    record_metal(event.actor, event[1], uuid4(), "detected", [])
    assert team_progress(event.tournament)[0].cleared
    assert uncleared(event.tournament, [event[1]]) == []
    assert not QueuePlace.objects.exists()


def test_a_figure_added_after_the_check_needs_one_of_its_own(club, event):
    sweep(event, [weighed(event, "1")])
    late = weighed(event, "2")
    assert labels() == ["passed", "needs metal check"]
    assert (
        "Not yet past the detector: Dark 2."
        in club.official.pages.get(event[1].get_absolute_url()).text
    )
    assert (
        "No metal check is recorded"
        in club.official.pages.get(late.get_absolute_url()).text
    )
    sweep(event, covers=[late.id])
    assert labels() == ["passed", "passed"]
    assert (
        str(MetalCheck.objects.last())
        == "The detector found no metal (only Dark 2 checked)."
    )
    # The first figure's declaration still stands.
    record_metal(
        event.actor, event[1], uuid4(), "detected", [Figure.objects.first().id]
    )
    assert (labels(), event.coaches[1].notices("metal_mismatch")) == (
        ["passed", "passed"],
        [],
    )


def test_a_change_needs_another_check_and_a_spot_check_does_not(event):
    changed, called = weighed(event, "1"), weighed(event, "2")
    sweep(event)
    report_alteration(event.coaches[1].actor, changed, "New base")
    recall_figure(event.actor, called, "At random")
    assert [event.weigh(figure, "3.30") for figure in (changed, called)] == [
        "unchecked",
        "passed",
    ]


def test_a_check_sent_late_does_not_count_for_what_was_added_or_changed_meanwhile(
    club, event
):
    same, changed = weighed(event, "1"), weighed(event, "2")
    report_alteration(event.coaches[1].actor, changed, "New base")
    event.weigh(changed, "3.30")
    weighed(event, "3")
    for step in ("declared", "detected"):
        body = {
            "id": uuid4(),
            "step": step,
            "covers": [same.id, changed.id],
            "knew_of": [],
        }
        assert (
            club.official.api.post(
                f"entries/{event[1].id}/station/metal/", **body
            ).status_code
            == 201
        )
    assert labels() == ["passed", "needs metal check", "needs metal check"]


def test_a_queued_check_that_names_no_figures_covers_the_roster(club, event):
    weighed(event, "1")
    for step in ("declared", "detected"):
        body = {"id": uuid4(), "step": step, "figures": [], "note": ""}
        receipt = club.official.api.post(
            f"entries/{event[1].id}/station/metal/", **body
        ).json()
    assert [card["status"] for card in receipt["figures"]] == ["passed"]


def test_paper_says_that_the_check_is_needed_and_records_it(club, event):
    weighed(event, "1")
    sheet = OpenForm(club.official, f"/teams/{event[1].id}/inspect/")
    pack = club.director.pages.get(
        f"/tournaments/{event.tournament.id}/pack/?part=inspections"
    )
    for page in (sheet.reply, pack):
        assert "Every figure needs the metal check" in page.text
    assert sheet.send(metal="on") is None
    assert labels() == ["passed"]


def test_an_event_with_no_detector_does_not_wait_for_it(event):
    weighed(event, "1")
    assert team_progress(event.tournament)[0].eligible == 0
    event.tournament.save_checked(metal_check=False)
    assert (labels(), team_progress(event.tournament)[0].eligible) == (["passed"], 1)


def test_checks_stored_without_their_figures_cover_those_that_were_there(event):
    weighed(event, "1")
    changed = weighed(event, "2")
    sweep(event)
    report_alteration(event.actor, changed, "New base")
    weighed(event, "3")
    MetalCheck.covers.through.objects.all().delete()
    Figure.objects.update(swept=False)
    migration = import_module(
        "inspections.migrations.0002_metal_coverage_numbers_and_grants"
    )
    migration.cover_earlier_checks(apps, SimpleNamespace(connection=connection))
    found = [
        (figure.metal_checks.count(), figure.swept) for figure in Figure.objects.all()
    ]
    assert found == [(2, True), (2, False), (0, False)]
